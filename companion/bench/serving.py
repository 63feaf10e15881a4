"""A real `serve` process on a file camera: its memory, its idle load, and how soon it notices a camera fault."""

import json
import os
import signal
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import cv2

from companion.bench import Advance, row
from companion.bench.footprint import children, usage
from companion.bench.processes import Served, running, served
from companion.store.calibration import save_calibration
from companion.validation import Json
from vision.calibration import Calibration, CameraSetup
from vision.calibration.landmarks import learn_landmarks
from vision.simulator import Stage, Tabletop

BUILDS = {"pod": "pod", "table": "glass table", "overhead": "table under a camera"}
_MODULE_3 = (2304, 1296)
_SETTLE_S = 8
_PATIENCE_S = 60
_BARE = "import cv2, flask, gpiozero, time, tornado.tcpserver; print(flush=True); time.sleep(3600)"
_KEYS = """
import sys, time
from hardware import keys, mock_pad, pins
try:
    factory = pins.open_pins() if sys.argv[1] == "real" else mock_pad.MockPad(pins.PinMap()).factory
    pad = keys.Keys(pins.PinMap(), factory, print, print)
except pins.PinError:
    sys.exit()
print("ready", flush=True)
time.sleep(3600)
"""


@contextmanager
def _serving(build: str) -> Iterator[tuple[Served, Path]]:
    """A calibrated table with a cup on each window, and its camera's picture."""
    stage = Stage("table", 1, 6) if build == "table" else Stage("pod", 1)
    empty = stage.frame()
    for window in range(len(stage.windows)):
        stage.put(window, stage.throw([1, 2, 3, 4, 5]))
    landmarks = learn_landmarks(empty, [window.circle for window in stage.windows if window.circle])
    calibration = Calibration(tuple(stage.windows), (CameraSetup((empty.shape[1], empty.shape[0]), {}, landmarks),))
    with tempfile.TemporaryDirectory() as folder:
        picture = Path(folder, "cups.png")
        cv2.imwrite(str(picture), [stage.frame() for _ in range(5)][-1])
        save_calibration(Path(folder, "calibration.json"), calibration)
        with served(Path(folder), f"build = '{build}'\ncameras = 'file:{picture}'") as table:
            yield table, picture


@contextmanager
def _serving_from_above() -> Iterator[tuple[Served, Path]]:
    """The same for an overhead camera, in a game's second round, so that the reader has been at work."""
    top, hands = Tabletop(1, 6), [[1, 2, 3, 4, 5]] * 6
    with tempfile.TemporaryDirectory() as folder:
        picture = Path(folder, "table.bmp")

        def film() -> None:
            cv2.imwrite(str(draft := Path(folder, "draft.bmp")), cv2.resize(top.scene().frame, _MODULE_3))
            draft.replace(picture)
            time.sleep(3)

        top.throw(hands)
        film()
        with served(Path(folder), f"build = 'overhead'\ncameras = 'file:{picture}'") as table:
            table.do("setup", seats=[{"name": f"Player {seat}", "cup": "camera"} for seat in range(6)])
            table.do("start")
            table.do("opener", seat=0)
            table.do("bid", seat=0, count=9, face=4)
            film()
            table.do("liar", seat=1)
            top.lift(*range(6))
            film()
            top.throw(hands)
            film()
            yield table, picture


def _at_rest(pid: int, seconds: int, advance: Advance) -> dict[str, float]:
    """A process's and its children's load, as a percentage of a core, and then their RSS and PSS in MB."""
    before, began = usage(pid), time.monotonic()
    for _ in range(seconds):
        time.sleep(1)
        advance()
    after, ticks = usage(pid), (time.monotonic() - began) * os.sysconf("SC_CLK_TCK")
    memory = {kind.upper(): after[kind] * 1024 / 1e6 for kind in ("Rss", "Pss")}
    return {"load": 100 * (after["ticks"] - before["ticks"]) / ticks, **memory}


def idle(seconds: int, advance: Advance) -> list[Json]:
    if sys.platform != "linux":
        return []
    # One at a time, or the baseline would take a share of the table's libraries off its PSS.
    with running("-c", _BARE) as (pid, _):
        bare = _at_rest(pid, 1, lambda: None)
    rows = []
    for build, name in BUILDS.items():
        with _serving_from_above() if build == "overhead" else _serving(build) as (table, _):
            time.sleep(_SETTLE_S)
            ours = _at_rest(table.pid, seconds, advance)
        rows.append(row(f"load of an idle {name}", ours["load"], "% of a core", bare["load"], "its libraries alone"))
        rows += [
            row(f"memory of a {name}, {kind}", ours[kind], "MB", bare[kind], "its libraries alone")
            for kind in ("RSS", "PSS")
        ]
    return rows + _idle_keys(seconds)


def _idle_keys(seconds: int) -> list[Json]:
    """The tables above have mock pins. lgpio polls real ones all the time, so where they are free, that is added."""
    loads = []
    for kind in ("real", "mock"):
        with running("-c", _KEYS, kind) as (pid, ready):
            if not ready:
                return []
            loads.append(_at_rest(pid, seconds, lambda: None)["load"])
    return [row("load that idle wired keys add", loads[0], "% of a core", loads[1], "the same on mock pins")]


def _seconds_until(table: Served, lacking: bool) -> float:
    began = time.monotonic()
    while time.monotonic() < began + _PATIENCE_S:
        if bool(json.loads(table.ask("/api/state"))["table"]["lacks"]) == lacking:
            break
        time.sleep(0.02)
    return time.monotonic() - began


def camera_faults(times: int, advance: Advance) -> list[Json]:
    """The worst of several, beside the time that the whole table takes to start."""
    if sys.platform != "linux":
        return []
    taken = []
    with _serving("pod") as (table, picture):
        began = float(Path(f"/proc/{table.pid}/stat").read_text().split()[21]) / os.sysconf("SC_CLK_TCK")
        restart = time.clock_gettime(time.CLOCK_BOOTTIME) - began
        time.sleep(_SETTLE_S)
        for _ in range(times):
            away = picture.rename(picture.with_name("away"))
            unplugged = _seconds_until(table, lacking=True)
            away.rename(picture)
            plugged = _seconds_until(table, lacking=False)
            os.kill(children(table.pid)[0], signal.SIGSTOP)
            hung = _seconds_until(table, lacking=True)
            taken.append((unplugged, plugged, hung, _seconds_until(table, lacking=False)))
            advance()
    names = ("unplugged camera noticed", "replugged camera back", "hung camera noticed", "hung camera then replaced")
    worst = map(max, zip(*taken, strict=True))
    return [row(name, value, "s", restart, "starting the table") for name, value in zip(names, worst, strict=True)]
