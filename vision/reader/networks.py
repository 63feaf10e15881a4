"""Runs the small networks that `training/` makes."""

import threading
import time
from collections.abc import Callable
from importlib.resources import files
from typing import Any, TypeVar

import cv2
import numpy as np

from vision.frames import Array

T = TypeVar("T")
MODELS = files("vision.reader") / "models"


class Network:
    def __init__(self, onnx: bytes) -> None:
        self._net = cv2.dnn.readNetFromONNX(np.frombuffer(onnx, np.uint8))
        self._lock = threading.Lock()

    def __call__(self, batch: Array, *outputs: str) -> list[Array]:
        """`batch` is pictures, channels, rows, columns, of float32."""
        with self._lock:  # A network keeps its input and its outputs in itself.
            self._net.setInput(batch)
            return [np.array(output) for output in self._net.forward(outputs)]


_loaded: dict[str, tuple[Any, float]] = {}
"""Each with the time when it was last wanted."""


def loaded(file: str, load: Callable[[bytes], T]) -> T:
    found: T = (_loaded.get(file) or (load((MODELS / file).read_bytes()), 0))[0]
    _loaded[file] = found, time.monotonic()
    return found


def network(name: str) -> Network:
    return loaded(f"{name}.onnx", Network)


def unload(unused_s: float = 0) -> None:
    """Each holds on to megabytes, or tens of them after a whole table, and loads again in a moment."""
    for name, (_, wanted_at) in _loaded.copy().items():
        if time.monotonic() >= wanted_at + unused_s:
            _loaded.pop(name, None)


def folded(batch: Array) -> Array:
    """Frames each picture with a line of zeros, and makes four channels of every block of two by two pixels.

    A filter of 6 by 6 then becomes one of 3 by 3, for which OpenCV has quicker code.
    """
    pictures, channels, rows, columns = batch.shape
    blocks = np.zeros((pictures, channels, 2, 2, rows // 2 + 1, columns // 2 + 1), np.float32)
    blocks[:, :, 0, 0, 1:, 1:], blocks[:, :, 0, 1, 1:, :-1] = batch[..., 1::2, 1::2], batch[..., 1::2, ::2]
    blocks[:, :, 1, 0, :-1, 1:], blocks[:, :, 1, 1, :-1, :-1] = batch[..., ::2, 1::2], batch[..., ::2, ::2]
    return blocks.reshape(pictures, -1, *blocks.shape[-2:])


def unfolded(maps: Array) -> Array:
    """A network gives four cells of a map for each of its own, which costs a quarter as much."""
    rows, columns = maps.shape[-2:]
    return maps.reshape(-1, 2, 2, rows, columns).transpose(0, 3, 1, 4, 2).reshape(-1, 2 * rows, 2 * columns)


def chances_of(log_odds: Array) -> Array:
    chances: Array = 0.5 + 0.5 * np.tanh(0.5 * log_odds)
    return chances


def shares_of(log_odds: Array) -> Array:
    """The chances along the last axis, of which none is quite 0."""
    chances: Array = np.exp(log_odds - log_odds.max(axis=-1, keepdims=True)) + 1e-9
    chances /= chances.sum(axis=-1, keepdims=True)
    return chances
