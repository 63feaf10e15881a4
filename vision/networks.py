"""Runs the three small networks that `training/` makes."""

import threading
from functools import cache
from importlib.resources import files

import cv2
import numpy as np

from vision.frames import Array


class Network:
    def __init__(self, onnx: bytes) -> None:
        self._net = cv2.dnn.readNetFromONNX(np.frombuffer(onnx, np.uint8))
        self._lock = threading.Lock()

    def __call__(self, batch: Array, *outputs: str) -> list[Array]:
        """`batch` is pictures, channels, rows, columns."""
        blob = np.ascontiguousarray(batch, np.float32)
        with self._lock:  # A network keeps its input and its outputs in itself.
            self._net.setInput(blob)
            return [np.array(output) for output in self._net.forward(outputs)]


@cache
def network(name: str) -> Network:
    return Network((files("vision") / "models" / f"{name}.onnx").read_bytes())


def unfolded(maps: Array) -> Array:
    """A network gives four cells of a map for each of its own, which costs a quarter as much."""
    count, _, rows, columns = maps.shape
    return (
        maps.reshape(count, -1, 2, 2, rows, columns)
        .transpose(0, 1, 4, 2, 5, 3)
        .reshape(count, -1, 2 * rows, 2 * columns)
    )


def sigmoid(logits: Array) -> Array:
    chances: Array = 1 / (1 + np.exp(-np.clip(logits, -30, 30)))
    return chances
