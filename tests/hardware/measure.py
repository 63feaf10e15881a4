"""The camera figures in docs/pi.md: python -m tests.hardware.measure. Linux only, and no part of the tests."""

import os
import signal
import tempfile
import time
from pathlib import Path

from tests.hardware.rigs import FileRig, capture_processes
from tests.hardware.scenes import scene
from tests.tables import Process, until
from vision.calibration import Calibration, CameraSetup, save_calibration
from vision.landmarks import learn_landmarks

IDLE_SECONDS = 20


def cpu_seconds(pids):
    fields = [Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids]
    return sum(int(each[11]) + int(each[12]) for each in fields) / os.sysconf("SC_CLK_TCK")


def megabytes(pids, kind):
    lines = [line.split() for pid in pids for line in Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()]
    return sum(int(line[1]) for line in lines if line[0] == f"{kind}:") * 1024 / 1e6


def seconds_until(condition):
    began = time.monotonic()
    until(condition)
    return time.monotonic() - began


def measure(build, folder):
    rig, seen = FileRig(folder / "now.bmp"), scene("table" if build == "table" else "pod")
    rig.show(seen.cup)
    (folder / "settings.toml").write_text(f'build = "{build}"\ncameras = "{rig.source}"')
    setup = CameraSetup(seen.empty.shape[1::-1], {}, learn_landmarks(seen.empty, [w.circle for w in seen.windows]))
    save_calibration(folder / "calibration.json", Calibration(tuple(seen.windows), (setup,)))
    with Process("serve", folder, "--mock-pins") as table:
        time.sleep(8)
        pids = [table.process.pid, *capture_processes(table.process.pid)]
        before = cpu_seconds(pids)
        time.sleep(IDLE_SECONDS)
        idle = (cpu_seconds(pids) - before) / IDLE_SECONDS
        print(
            f"{build}: idle {idle:.1%} of a core, {megabytes(pids, 'Rss'):.0f} MB RSS, {megabytes(pids, 'Pss'):.0f} PSS"
        )
        if build != "pod":
            return

        def lacking():
            return table.view["table"]["lacks"]

        rig.plug(False)
        print(f"unplugged: noticed in {seconds_until(lacking):.1f} s")
        rig.plug(True)
        print(f"plugged in: back in {seconds_until(lambda: not lacking()):.1f} s")
        os.kill(pids[1], signal.SIGSTOP)
        print(
            f"hung: noticed in {seconds_until(lacking):.1f} s, back {seconds_until(lambda: not lacking()):.1f} s later"
        )
        os.kill(capture_processes(table.process.pid)[0], signal.SIGSTOP)
        table.process.terminate()
        print(f"hung: the table stops in {seconds_until(lambda: table.process.poll() is not None):.1f} s")


if __name__ == "__main__":
    for name in ("none", "pod", "table"):
        with tempfile.TemporaryDirectory() as scratch:
            measure(name, Path(scratch))
