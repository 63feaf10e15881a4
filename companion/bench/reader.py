"""Measures the reader and the gate on fresh simulator frames, beside a plain blob counter."""

import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any

import cv2
import numpy as np

from vision.area import Area
from vision.calibration import Window
from vision.frames import Frame
from vision.gate import Change, Thumbnail
from vision.reader import read_cup
from vision.simulator.capture import rig_scene

_TIMED = 300
"""The blob counter and the gate run on this many frames at most, since more would only make a long run longer."""


def count_blobs(frame: Frame, window: Window, die_px: float) -> list[int]:
    """The usual way to read dice: round blobs of a pip's size, joined into a die where they lie close. From below."""
    settings = cv2.SimpleBlobDetector_Params()  # type: ignore[attr-defined]
    settings.minArea, settings.maxArea = 0.01 * die_px**2, 0.16 * die_px**2
    settings.filterByColor, settings.filterByCircularity, settings.minCircularity = False, True, 0.7
    grey = cv2.cvtColor(Area.of(frame, window.circle).picture, cv2.COLOR_BGR2GRAY)
    blobs = cv2.SimpleBlobDetector.create(settings).detect(cv2.medianBlur(grey, 3))
    dice: list[list[complex]] = []
    for pip in (complex(*blob.pt) for blob in blobs):
        near = [die for die in dice if any(abs(pip - other) < 0.62 * die_px for other in die)]
        dice = [die for die in dice if die not in near] + [[pip, *(other for die in near for other in die)]]
    return sorted(7 - len(die) for die in dice if len(die) <= 6)


def measure(progress: Callable[[], None], frames: int, seed: int = 12) -> list[dict[str, Any]]:
    """Rows of figure, value, unit, baseline and baseline_is. `progress` is called after each frame.

    Times are medians of this thread's processor time, with OpenCV held to that one thread.
    """
    if frames < 1:
        raise ValueError(f"at least one frame is needed, not {frames}")
    times: dict[str, list[float]] = defaultdict(list)
    tally: Counter[str] = Counter()

    def timed(name: str, work: Callable[..., Any], *arguments: Any) -> Any:
        start = time.thread_time()
        result = work(*arguments)
        times[name].append(1000 * (time.thread_time() - start))
        return result

    threads = cv2.getNumThreads()
    cv2.setNumThreads(1)
    try:
        for number in range(frames):
            scene = rig_scene(np.random.default_rng([seed, number]))
            window = Window(0, scene.circle, scene.die_px)
            reading = timed("reader", read_cup, scene.frame, "below", len(scene.marks), scene.circle, scene.die_px)
            right = reading.status == "ok" and reading.values == scene.values
            tally["right" if right else "asked" if reading.status == "unsure" else "wrong"] += 1
            if number < _TIMED:
                tally["blobs right"] += timed("blobs", count_blobs, scene.frame, window, scene.die_px) == scene.values
                timed("gate", _gate, Thumbnail.of(scene.frame, window), scene.frame, window)
            progress()
    finally:
        cv2.setNumThreads(threads)

    ms = {name: round(statistics.median(taken), 3) for name, taken in times.items()}
    blobs_right = 100 * tally["blobs right"] / min(frames, _TIMED)
    rows = [
        ("reader time", ms["reader"], "ms", ms["blobs"], "blob counter"),
        ("gate time", ms["gate"], "ms", ms["blobs"], "blob counter"),
        ("cups read right", round(100 * tally["right"] / frames, 3), "%", round(blobs_right, 1), "blob counter"),
        ("cups asked about", round(100 * tally["asked"] / frames, 3), "%", 0, "blob counter"),
        (
            "cups wrong while sure",
            round(100 * tally["wrong"] / frames, 3),
            "%",
            round(100 - blobs_right, 1),
            "blob counter",
        ),
    ]
    return [dict(zip(("figure", "value", "unit", "baseline", "baseline_is"), row, strict=True)) for row in rows]


def _gate(before: Thumbnail, frame: Frame, window: Window) -> bool:
    return bool(Change.between(before, Thumbnail.of(frame, window)))
