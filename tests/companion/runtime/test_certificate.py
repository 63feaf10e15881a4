import socket
import ssl
import stat
import time
from contextlib import closing
from datetime import UTC

import pytest
from cryptography import x509

from companion.runtime import ports
from companion.runtime.certificate import DAY_S, Certificate
from companion.settings import Settings
from tests.tables import Client, Process, Served, until


def read(path):
    return x509.load_pem_x509_certificate(path.read_bytes())


def names(path):
    return {
        str(each.value) for each in read(path).extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    }


def dates(path):
    made = read(path)
    ends = (getattr(made, f"{end}_utc", None) or getattr(made, end) for end in ("not_valid_before", "not_valid_after"))
    return [each.replace(tzinfo=UTC).timestamp() for each in ends]


def test_serve_makes_one_that_apple_would_take_and_keeps_it_across_a_restart(tmp_path):
    path, kept = tmp_path / "certificate.pem", []
    for _ in range(2):
        with Process("serve", tmp_path) as table:
            scheme, port = table.view["table"]["secure_url"].rstrip("/").split("://127.0.0.1:")
            secure = Client(int(port), tls=ssl.create_default_context(cafile=path))
            assert scheme == "https" and secure.view == table.view
            kept.append(path.read_bytes())
    starts, ends = dates(path)
    assert kept[0] == kept[1] and stat.S_IMODE(path.stat().st_mode) == 0o600
    assert ends - starts <= 825 * DAY_S and read(path).signature_hash_algorithm.name == "sha256"
    usage = read(path).extensions.get_extension_for_class(x509.ExtendedKeyUsage).value
    assert list(usage) == [x509.oid.ExtendedKeyUsageOID.SERVER_AUTH] and "localhost" in names(path)


def test_a_clock_that_says_1970_neither_dates_it_nor_replaces_it(tmp_path, monkeypatch):
    path = tmp_path / "certificate.pem"

    def started_at(now):
        monkeypatch.setattr(time, "time", lambda: now)
        Certificate(path, ["10.42.0.1"])
        return read(path).serial_number

    first = started_at(60)
    starts, ends = dates(path)
    assert starts > 1_780_000_000 and started_at(starts + 100 * DAY_S) == started_at(5) == first
    assert started_at(ends + 1) != first and dates(path)[0] < ends < dates(path)[1]


@pytest.mark.parametrize("damage", [lambda whole: b"", lambda whole: whole[:-200]])
def test_a_damaged_one_is_made_again(tmp_path, damage):
    Certificate(path := tmp_path / "certificate.pem", ["10.42.0.1"])
    path.write_bytes(damage(path.read_bytes()))
    assert Certificate(path, ["10.42.0.1"]).covers("10.42.0.1") and names(path) == {"10.42.0.1"}


def test_a_running_table_adds_a_new_address_and_keeps_the_old(tmp_path, monkeypatch):
    monkeypatch.setattr(ports, "addresses", lambda: ["192.168.1.9"])
    with closing(ports.Ports(Settings(listen="127.0.0.1", port=0, https_port=0))) as opened:
        opened.everywhere = True
        opened.open_secure(tmp_path)
        monkeypatch.setattr(ports, "addresses", lambda: ["10.42.0.1"])
        assert opened.links("").secure_url == f"https://10.42.0.1:{opened.https_port}/"
        until(lambda: {"10.42.0.1", "192.168.1.9"} <= names(tmp_path / "certificate.pem"))


def test_a_silent_or_plain_client_does_not_hold_up_the_secure_port(tmp_path, caplog):
    with (
        Served(tmp_path, secure=True) as table,
        Client(table.https_port).socket(),
        Client(table.https_port).socket() as plain,
    ):
        plain.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
        tls = ssl.create_default_context(cafile=tmp_path / "certificate.pem")
        assert Client(table.https_port, tls=tls).view == table.view
        with pytest.raises(ssl.SSLCertVerificationError):
            Client(table.https_port, tls=ssl.create_default_context()).socket()
        assert Client(table.https_port, tls=tls).view == table.view
    assert not caplog.records


def test_without_its_port_the_table_says_so_and_plays_on(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with Process("serve", tmp_path, "--https-port", port) as table:
            assert table.view["table"]["secure_url"] is None and table.do("sound", on=False)
            assert any(f"port {port}" in each and "in use" in each for each in table.view["table"]["lacks"])
