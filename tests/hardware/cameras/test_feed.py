"""A feed outlives whatever its capture process does, and the process does not outlive the table."""

import os
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

import pytest

from hardware.cameras import feed
from hardware.cameras.feed import CameraFeed
from hardware.cameras.sources import FIRST_ATTACHED
from tests.hardware.rigs import PATIENCE, RED, FileRig, Listener, capture_processes, pi_rig, shows, usb_rig

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="looks at processes through /proc")

TABLE = """
import sys, time
from hardware.cameras.feed import CameraFeed
CameraFeed(sys.argv[1], lambda *_: None, lambda fault: fault or print(flush=True)).start()
time.sleep(60)
"""


def running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def test_a_hung_or_killed_process_is_replaced_and_never_holds_up_closing(tmp_path, monkeypatch):
    rig = pi_rig(tmp_path, monkeypatch)
    with Listener(rig.source) as camera:
        camera.next_frame()
        (hung,) = capture_processes()
        with monkeypatch.context() as hurry:
            hurry.setattr(feed, "STALL_SECONDS", 0.3)
            hurry.setattr(feed, "WEDGED_SECONDS", 0.6)
            rig.fault("wedged")
            assert camera.trouble() == feed.STALLED.detail
            rig.fault("wedged", False)
            assert shows(camera.next_frame(), RED)
        (killed,) = capture_processes()
        os.kill(killed, signal.SIGKILL)
        assert camera.trouble() == feed.STALLED.detail
        camera.next_frame()
        (last,) = capture_processes()
        os.kill(last, signal.SIGSTOP)
    assert len({hung, killed, last}) == 3
    assert not any(map(running, (hung, killed, last)))


def test_the_process_has_none_of_our_sockets_and_no_word_with_systemd(tmp_path, monkeypatch):
    monkeypatch.setenv("NOTIFY_SOCKET", str(tmp_path / "notify"))
    with socket.socket() as ours, (tmp_path / "lock").open("w") as lock:
        os.set_inheritable(ours.fileno(), True)
        os.set_inheritable(lock.fileno(), True)
        with Listener(FileRig(tmp_path / "now.png").source) as camera:
            camera.next_frame()
            child = Path(f"/proc/{capture_processes()[0]}")
            theirs = {entry.readlink() for entry in (child / "fd").iterdir()}
            assert not theirs & {Path(f"/proc/self/fd/{held.fileno()}").readlink() for held in (ours, lock)}
            assert b"NOTIFY_SOCKET" not in (child / "environ").read_bytes()


def test_even_a_hung_process_dies_with_a_table_that_is_killed(tmp_path):
    source = FileRig(tmp_path / "now.png").source
    with subprocess.Popen([sys.executable, "-c", TABLE, source], stdout=subprocess.PIPE) as table:
        table.stdout.readline()
        (child,) = capture_processes(table.pid)
        os.kill(child, signal.SIGSTOP)
        table.kill()
    deadline = time.monotonic() + PATIENCE
    while running(child) and time.monotonic() < deadline:
        time.sleep(0.02)
    assert not running(child)


def test_a_camera_that_is_absent_at_the_start_joins_later_and_survives_a_failing_listener(tmp_path):
    with Listener(f"file:{tmp_path / 'now.png'}") as camera:
        assert "No such file" in camera.trouble()
        frames, camera.times = camera.frames, None  # Now the listener raises at every frame.
        FileRig(tmp_path / "now.png")
        deadline = time.monotonic() + PATIENCE
        while len(frames) < 3 and time.monotonic() < deadline:
            time.sleep(0.02)
    assert len(frames) >= 3


def test_the_first_attached_camera_is_looked_for_until_there_is_one(tmp_path, monkeypatch):
    usb_rig(tmp_path, monkeypatch)
    with Listener(FIRST_ATTACHED) as camera:
        assert camera.trouble() == "No camera is attached."
        (tmp_path / "platform-usb-0:1-video-index0").touch()
        assert shows(camera.next_frame(), RED)


def test_damaged_controls_leave_the_camera_automatic_and_say_so(caplog):
    assert CameraFeed("pi", controls={"build": "table", "focus": "near"}).controls == {"build": "table"}
    assert "Calibrate it again" in caplog.text


def test_a_change_of_build_reopens_the_camera_at_its_size(tmp_path, monkeypatch):
    with Listener(pi_rig(tmp_path, monkeypatch).source) as camera:
        assert camera.next_frame().shape[1] == 768
        camera.feed.adjust({"build": "table"})
        assert camera.next_frame().shape[1] == 1536


def test_a_feed_that_never_started_closes():
    statuses = []
    CameraFeed("pi", print, statuses.append).close()
    assert statuses == []


def test_a_snapshot_does_not_wait_for_a_slow_reader(tmp_path):
    rig, reading, done = FileRig(tmp_path / "now.bmp"), threading.Event(), threading.Event()

    def read(frame, taken_at):
        reading.set()
        done.wait(60)  # Longer than a snapshot waits.

    with closing(CameraFeed(rig.source, read)) as camera:
        camera.start()
        assert reading.wait(PATIENCE)
        assert shows(camera.snapshot(), RED)
        done.set()
