"""Runs of frames that the stage does not make: a shaking camera, a filmed throw, and a cup tilted for a peek."""

import math
from dataclasses import replace

import cv2
import numpy as np

from tests.vision.scenes import drawn_dice
from vision.calibration import Window
from vision.simulator import cups, flaws, kinds, paint
from vision.simulator.layout import Piece, scatter
from vision.simulator.lens import Lens, rotation
from vision.simulator.light import random_light
from vision.simulator.shading import draw_dice


def moved(frame, x, y, degrees=0):
    height, width = frame.shape[:2]
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), degrees, 1) + np.array([[0, 0, x], [0, 0, y]])
    return cv2.warpAffine(frame, matrix, (width, height), borderMode=cv2.BORDER_REFLECT)


def shaken(frames, pixels, seed=1, smear=0):
    """Each frame moved by up to so many pixels, turned to match, and smeared by `smear` pixels."""
    rng = np.random.default_rng(seed)
    for frame in frames:
        x, y, turn = rng.uniform(-pixels, pixels, 3)
        frame = moved(frame, x, y, math.degrees(turn / max(frame.shape)))
        yield flaws.grain(rng, flaws.smear(frame, smear, rng.uniform(0, math.tau)) if smear else frame, 2)


def thrown(values):
    """Nine frames: three of a bare table, one of tumbling dice, and five of dice at rest."""
    dice = drawn_dice(values)
    return [np.full_like(dice, dice[0, 0])] * 3 + [flaws.smear(moved(dice, -40, 30, 8), 50, 1)] + [dice] * 5


def film(path, frames):
    """Saves them at ten frames a second."""
    codec = cv2.VideoWriter_fourcc(*{".mp4": "mp4v", ".mov": "mp4v"}.get(path.suffix, "MJPG"))
    video = cv2.VideoWriter(str(path), cv2.CAP_FFMPEG, codec, 10, frames[0].shape[1::-1])
    for frame in frames:
        video.write(frame)
    video.release()


class Peek:
    """Five dice under an opaque cup, seen from below. The cup hinges on its far rim, towards a lit room and a hand.

    `glare`, from 0 to 1, adds a lamp that shines straight in, burns the ceiling out and washes the dice pale.
    """

    def __init__(self, seed, build="pod", kind="white", glare=0):
        rng = self._rng = np.random.default_rng(seed)
        height, px_per_mm = {"pod": (110, 4.5), "table": (290, 2.45)}[build]
        side = round(110 * px_per_mm)
        self.window = Window(0, (side / 2, side / 2, 50 * px_per_mm), 16 * px_per_mm)
        self._lens = Lens.aimed(np.array([0, 0, -height]), rotation(), px_per_mm, np.full(2, side / 2))
        kind = replace(kinds.random_kind(rng, kind, 16), wear=0)
        self.pieces = []
        while len(self.pieces) < 5:
            self.pieces = scatter(rng, [Piece(kind, int(n), "below", 0, 0, 0) for n in rng.integers(1, 7, 5)], 39)
        self._cup, self._light = cups.random_cup(rng, 41), random_light(rng, 2, 40, 55)
        self._hinge = paint.heading(rng.uniform(0, math.tau))
        self._room = cv2.convertScaleAbs(cups.room(rng, (side, side)), alpha=rng.uniform(1, 2.5))
        self._skin, self._daylight = paint.colour(rng, (0.02, 0.08), (0.3, 0.6), (0.3, 0.9)), rng.uniform(0.2, 1)
        self._lamp, self._glare = rng.uniform(0.2, 0.8, 2) * side, glare

    @property
    def values(self):
        return sorted(7 - piece.shown for piece in self.pieces)

    def frames(self, degrees, count=1):
        picture = self._picture(math.radians(degrees))
        return [flaws.grain(self._rng, picture, 2) for _ in range(count)]

    def _picture(self, tilt):
        cup, picture, let_in = self._cup, self._room.copy(), self._daylight * min(2 * tilt, 1)
        picture = cv2.convertScaleAbs(picture, beta=200 * self._glare)
        along = np.array([-self._hinge[1], self._hinge[0]])
        for finger in (-27, -9, 9, 27):
            ends = [[*(finger * along - self._hinge * reach), 30 + 20 * tilt] for reach in (15 + 10 * tilt, 90)]
            paint.stroke(picture, self._lens.project(np.array(ends)), self._skin, 0.7 * self.window.die_px)
        mouth, lip = self._ring(tilt, cup.radius, 0), self._ring(tilt, cup.radius + cup.wall, 0)
        paint.fill(picture, paint.hull(np.vstack([lip, self._ring(tilt, cup.radius, cup.height)])), cup.rim * 0.7)
        paint.fill(picture, lip, cup.rim)
        paint.fill(picture, mouth, np.minimum(cup.lining * cup.fade**0.5 * (1 + let_in), 255))
        picture = paint.soften(picture, 0.6 + 2 * tilt)
        light = replace(self._light, ambient=self._light.ambient + 0.3 * let_in, sides=self._light.sides * (1 + let_in))
        draw_dice(picture, self.pieces, self._lens, light)
        x, y, radius = self.window.circle
        rows, columns = np.ogrid[: len(picture), : len(picture)]
        halo = np.exp(-((np.hypot(columns - self._lamp[0], rows - self._lamp[1]) / radius * 2) ** 2))
        veil = 30 * let_in + self._glare * min(2 * tilt, 1) * (60 + 110 * halo)  # Stray light in the plate and lens.
        picture = cv2.add(paint.soften(picture, 0.6), cv2.cvtColor(veil.astype(np.uint8), cv2.COLOR_GRAY2BGR))
        picture[np.hypot(columns - x, rows - y) > radius] = cups.DECK
        return picture

    def _ring(self, tilt, radius, height):
        hinge = np.append(self._hinge * (self._cup.radius + self._cup.wall), 0)
        ring = np.column_stack([radius * paint.RING, np.full(len(paint.RING), height)])
        turn = rotation(-tilt * self._hinge[1], tilt * self._hinge[0])
        return self._lens.project((ring - hinge) @ turn.T + hinge)
