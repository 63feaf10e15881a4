"""Measures the reader on whole simulated tables, and its memory on large photographs, beside the blob counter."""

import math
import re
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from companion.bench import row
from companion.bench.blobs import count_blobs
from companion.bench.stopwatch import Stopwatch, one_thread
from vision import Reading, read_cup
from vision.pictures.decoding import decode_picture
from vision.simulator import table_picture
from vision.simulator.truth import Scene

_SEATS, _DICE, _BLOBS = 6, 5, "blob counter"
_MEGAPIXELS = (12, 48)


def outcome(reading: Reading, values: list[int]) -> str:
    return "asked" if reading.status == "unsure" else "right" if reading.values == values else "wrong"


def shares(things: str, tally: Counter[str], blobs_right: float) -> list[dict[str, Any]]:
    """Rows for a tally of outcomes. The blob counter, which never asks, has this share right."""
    figures = {"right": "read right", "asked": "asked about", "wrong": "wrong while sure"}
    baselines = {"right": 100 * blobs_right, "asked": 0, "wrong": 100 * (1 - blobs_right)}
    return [
        row(f"{things} {figure}", 100 * tally[key] / tally.total(), "%", baselines[key], _BLOBS)
        for key, figure in figures.items()
    ]


def whole_tables(count: int, seed: int) -> list[dict[str, Any]]:
    """Tables of 30 dice on any cloth, from overhead and by phone in turn. Every third has a logo."""
    alone, together, tally, blobs_right = Stopwatch(), Stopwatch(time.perf_counter), Counter[str](), 0
    for number in range(count):
        logo = 1 if number % 3 == 2 else None
        scene = _table(seed * 10**6 + number, logo, rough=True)
        with one_thread():
            reading = alone.time("reader", read_cup, scene.frame, expect=_SEATS * _DICE, logo=logo)
            blobs_right += alone.time("blobs", count_blobs, scene.frame, scene.die_px) == scene.values
        together.time("reader", read_cup, scene.frame, expect=_SEATS * _DICE, logo=logo)
        together.time("blobs", count_blobs, scene.frame, scene.die_px)
        tally[outcome(reading, scene.values)] += 1
    watches = {"one thread": alone, "all threads": together}
    return [
        row(f"table of 30 dice, {threads}", watch.median_ms("reader"), "ms", watch.median_ms("blobs"), _BLOBS)
        for threads, watch in watches.items()
    ] + shares("tables", tally, blobs_right / count)


def peak_memory(seed: int) -> list[dict[str, Any]]:
    """Of a new process that decodes a JPEG at its full size and reads it. It needs Linux."""
    scene, rows = _table(seed | 1, None, rough=False), []
    for megapixels in _MEGAPIXELS:
        times = math.sqrt(megapixels * 10**6 / scene.frame[..., 0].size)
        jpeg = cv2.imencode(".jpg", cv2.resize(scene.frame, None, fx=times, fy=times))[1].tobytes()
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            peak, decoded = process.submit(_peaks_mb, jpeg).result()
        rows.append(row(f"peak memory, {megapixels} megapixel photograph", peak, "MB", decoded, "decoding alone"))
    return rows


def _table(seed: int, logo: int | None, rough: bool) -> Scene:
    hands = np.random.default_rng(seed).integers(1, 7, (_SEATS, _DICE)).tolist()
    return table_picture(hands, seed, camera="phone" if seed % 2 else "overhead", logo=logo, rough=rough)


def _peaks_mb(jpeg: bytes) -> tuple[float, float]:
    def peak() -> float:
        # getrusage would give the parent's peak, which a new process inherits.
        return int(re.findall(r"VmHWM:\s+(\d+)", Path("/proc/self/status").read_text())[0]) / 1024

    frame, decoded = decode_picture(jpeg), peak()
    read_cup(frame, expect=_SEATS * _DICE)
    return peak(), decoded
