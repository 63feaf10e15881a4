"""Frames in, readings out. Knows no game.

`read_cup` and the `Reading` that it returns are the public surface; the modules beneath may change in any release.
"""

from vision.frames import Frame
from vision.reader import read_cup
from vision.reading import Die, Reading

__all__ = ["Die", "Frame", "Reading", "read_cup"]
