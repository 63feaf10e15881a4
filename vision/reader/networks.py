"""Runs the small networks that `training/` makes, and says what they are given and what they answer."""

import threading
from functools import cache
from importlib.resources import files
from typing import Literal

import cv2
import numpy as np

from vision.frames import Array

Name = Literal["finder", "quick", "careful"]

LEVELS = (np.log(np.arange(256, dtype=np.float32) + 12) - 4.5) * 1.4
"""What a network is given for each level of a colour. In logarithms, a dim die has the contrast of a bright one."""
OUTSIDE = 128
"""The grey that a network is shown beyond the picture's edge."""

CELL, MAPS = 4, 6
"""For each cell of so many pixels, the finder gives the log odds that a face's middle is there, and that face's
dx and dy in cells, log size, and the cosine and sine of four times its turn."""
FOUND_PX, BEST_PX = (8, 28), 16
"""The edges that the finder is taught. They span more than an octave, so halving the picture skips no size."""

CROP, DIE = 48, 28
"""The side of the crop that a face network is shown, and a die's edge in it. The margin shows the die's sides."""
MIDDLE, FLATTEST = slice(8, -8), 4
"""The part of a crop by which its contrast is evened out, and the spread in levels that is mere noise."""
FAULTS = ("blur", "leaning", "glare", "dirty")
IS_DIE, FACES, FAULTY = 0, slice(1, 8), slice(8, 12)
"""A face network's answers begin with the log odds of a die, of one to six pips and a picture, and of each fault."""
SHAPE, FAR, FAR_ERROR, ANSWERS = slice(12, 17), slice(17, 19), 19, 20
"""Then, in edges: the face's shape as the finder gives it, where the far face lies, and that one's log error."""

SLANT = 0.165
"""Scales the way to the lens's axis, in edges, to about 1 at the rim of a glass table."""


class Network:
    def __init__(self, onnx: bytes) -> None:
        self._net = cv2.dnn.readNetFromONNX(np.frombuffer(onnx, np.uint8))
        self._lock = threading.Lock()

    def __call__(self, batch: Array) -> Array:
        """`batch` is pictures, channels, rows, columns, of float32."""
        with self._lock:  # A network keeps its input and its output in itself.
            self._net.setInput(batch)
            return np.array(self._net.forward())


@cache
def network(name: Name) -> Network:
    return Network((files("vision.reader") / "models" / f"{name}.onnx").read_bytes())


def folded(pictures: Array, block: int) -> Array:
    """Makes channels of each square block of pixels, since OpenCV is far quicker with many channels than with three.

    Takes pictures, rows, columns, colours, and gives pictures, colours, a block's pixels, rows, columns.
    """
    count, rows, columns, colours = pictures.shape
    blocks = pictures.reshape(count, rows // block, block, columns // block, block, colours)
    return blocks.transpose(0, 5, 2, 4, 1, 3).reshape(count, colours, block**2, rows // block, columns // block)
