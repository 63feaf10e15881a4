"""One window in the stage's opaque deck, and the pictures that are to pass through it."""

import math
from collections import deque

import cv2
import numpy as np
from numpy.random import Generator

from vision.frames import Array, Frame
from vision.simulator import flaws, paint
from vision.simulator.lens import Lens


class Port:
    """Its pictures are of the square round the window, which `lens` sees. `centre` is its place on the plate, in mm."""

    def __init__(self, rng: Generator, lens: Lens, centre: Array, radius: int) -> None:
        left, top = np.rint(lens.project(np.append(centre, 0)) - radius).astype(int)
        shape = (2 * radius, 2 * radius)
        self.lens, self.centre = lens.cut(left, top), centre
        self.bare = self._resting = paint.flat(shape, np.array([88, 96, 104]))
        paint.dim(self.bare, 1 + 0.08 * paint.clouds(rng, shape, radius))
        self._rng, self._square = rng, np.s_[top : top + shape[0], left : left + shape[1]]
        self._hole = (paint.mask_of(shape, [paint.oval(np.full(2, radius), radius - 1)]) > 0.5).astype(np.uint8)
        self._coming = deque([self.bare], maxlen=16)  # If nobody takes frames, the oldest pictures are dropped.

    def arrive(self, picture: Frame) -> None:
        self._resting = picture
        self._coming.extend([*self._sliding(0.5, 0.25, 0.08), picture])

    def leave(self) -> None:
        if self._resting is not self.bare:
            self._coming.extend([*self._sliding(0.15, 0.5), self.bare])
            self._resting = self.bare

    def wave(self) -> None:
        side = len(self.bare)
        for x in (0.15, 0.38, 0.62, 0.85):
            picture = self._resting.copy()
            paint.stroke(picture, np.array([[x, 0.4], [x + 0.1, 1.2]]) * side, np.array([105, 130, 185]), 0.35 * side)
            self._coming.append(paint.soften(picture, side / 150))
        self._coming.append(self._resting)

    def show_next(self, canvas: Frame) -> None:
        if self._coming:
            cv2.copyTo(self._coming.popleft(), self._hole, canvas[self._square])

    def _sliding(self, *distances: float) -> list[Frame]:
        """The cup on its way, these shares of the window from its place. Being blurred, it is made small."""
        way, small = self._rng.uniform(0, math.tau), cv2.resize(self._resting, None, fx=0.25, fy=0.25)
        steps = []
        for distance in distances:
            move = np.column_stack([np.eye(2), paint.heading(way) * distance * len(small)])
            moved = cv2.warpAffine(small, move, small.shape[:2], borderMode=cv2.BORDER_REPLICATE)
            smeared = flaws.smear(np.asarray(moved), 0.09 * len(small), way)
            steps.append(np.asarray(cv2.resize(smeared, self.bare.shape[:2]), np.uint8))
        return steps
