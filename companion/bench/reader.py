"""Measures the reader and the gate on fresh simulator frames, beside a plain blob counter."""

import math
import sys
from collections import Counter
from collections.abc import Callable
from typing import Any

import numpy as np

from companion.bench import row
from companion.bench.blobs import count_blobs
from companion.bench.stopwatch import Stopwatch, one_thread
from companion.bench.tables import outcome, peak_memory, shares, whole_tables
from vision.calibration import Window
from vision.frames import Frame
from vision.reader import read_cup
from vision.simulator.capture import rig_scene
from vision.watching.gate import Difference, Thumbnail

_TIMED = 300
"""The blob counter and the gate run on this many frames at most, since more would only make a long run longer."""
_CUPS_A_TABLE = 20


def measure(progress: Callable[[], None], frames: int, seed: int = 12) -> list[dict[str, Any]]:
    """Rows for this many cups, with `progress` called after each, and then for a twentieth as many whole tables."""
    if frames < 1:
        raise ValueError(f"at least one frame is needed, not {frames}")
    with one_thread():
        rows = _cups(progress, frames, seed)
    rows += whole_tables(math.ceil(frames / _CUPS_A_TABLE), seed)
    return rows + (peak_memory(seed) if sys.platform == "linux" else [])


def _cups(progress: Callable[[], None], frames: int, seed: int) -> list[dict[str, Any]]:
    watch, tally, blobs_right = Stopwatch(), Counter[str](), 0
    for number in range(frames):
        scene = rig_scene(np.random.default_rng([seed, number]))
        reading = watch.time("reader", read_cup, scene.frame, "below", len(scene.marks), scene.circle, scene.die_px)
        tally[outcome(reading, scene.values)] += 1
        if number < _TIMED:
            seen = watch.time("blobs", count_blobs, scene.frame, scene.die_px, scene.circle)
            blobs_right += seen == sorted(mark.shown for mark in scene.marks)
            window = Window(0, scene.circle, scene.die_px)
            watch.time("gate", _gate, Thumbnail.of(scene.frame, window), scene.frame, window)
        progress()
    times = [
        row(f"{name} time", watch.median_ms(name), "ms", watch.median_ms("blobs"), "blob counter")
        for name in ("reader", "gate")
    ]
    return times + shares("cups", tally, blobs_right / min(frames, _TIMED))


def _gate(before: Thumbnail, frame: Frame, window: Window) -> bool:
    return bool(Difference.between(before, Thumbnail.of(frame, window)))
