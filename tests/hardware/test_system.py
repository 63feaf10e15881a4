import socket

import pytest

from hardware import system


def test_systemd_hears_us_and_a_full_or_missing_socket_holds_nothing_up(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("NOTIFY_SOCKET", "notify")
    system.notify("WATCHDOG=1")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind("notify")
        system.notify("READY=1")
        for _ in range(2000):
            system.notify("WATCHDOG=1")
        assert [systemd.recv(99), systemd.recv(99)] == [b"READY=1", b"WATCHDOG=1"]


@pytest.fixture
def systemctl(tmp_path, monkeypatch):
    """The only program on the path is a stand-in, so that nothing can really switch off."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(system, "MODEL", tmp_path / "model")
    (tmp_path / "model").write_text("Raspberry Pi 4 Model B Rev 1.5\0")
    program = tmp_path / "systemctl"
    program.write_text(f'#!/bin/sh\necho "$@" >"{tmp_path}/asked"\n')
    program.chmod(0o755)
    return program


def test_a_pi_is_shut_down_through_systemd(systemctl, tmp_path):
    assert system.power_off()
    assert (tmp_path / "asked").read_text().split()[-1] == "poweroff"


def test_no_other_machine_is_shut_down(systemctl, tmp_path):
    (tmp_path / "model").unlink()
    assert not system.power_off()
    assert not (tmp_path / "asked").exists()


def test_a_refusal_is_logged_with_its_cause(systemctl, caplog):
    systemctl.write_text("#!/bin/sh\necho Access denied >&2; exit 1\n")
    assert not system.power_off()
    assert "Access denied" in caplog.text
