"""Reads simulated cups through the optics that the CAD gives: python -m tests.hardware.kit.frames CUPS"""

import math
import sys
from collections import Counter
from dataclasses import replace

import cv2
import numpy as np

from hardware.kit.scad import figures
from vision import read_cup
from vision.simulator import cups, kinds, paint
from vision.simulator.capture import capture
from vision.simulator.layout import Piece, scatter
from vision.simulator.lens import Lens, rotation
from vision.simulator.light import random_light
from vision.simulator.truth import Scene, mark_of

DIE = 16
# The front of a 3 mm glass mirror adds a faint second picture, this strong and this many millimetres towards the lens.
GHOST, GHOST_MM = 0.07, 3


def read_one(rng, build, window):
    """Throws five dice of any common kind on this window. Gives "right", "asked" or "wrong"."""
    scale, width, (across, down) = build["die_px"] / DIE, build["picture_width"], build["half_view"]
    frame = paint.flat((round(width * down / across), width), cups.DECK)
    position = np.array([0, 0, -build["dice_distance"]])
    whole = Lens.aimed(position, rotation(*rng.uniform(-0.02, 0.02, 2)), scale, np.array(frame.shape[1::-1]) / 2)
    x, y = whole.project(np.append(window, 0)).tolist()
    radius = build["window_radius"] * scale
    left, top = max(int(x - 1.1 * radius), 0), max(int(y - 1.1 * radius), 0)
    part, lens = frame[top : int(y + 1.1 * radius), left : int(x + 1.1 * radius)], whole.cut(left, top)

    cup = cups.random_cup(rng, rng.uniform(33.5, 42.5))
    at = window + paint.heading(rng.uniform(0, math.tau)) * rng.uniform(0, build["window_radius"] - 42.5)
    thrown = [
        Piece(kind, int(rng.integers(1, 7)), "below", 0, 0, 0) for kind in kinds.random_set(rng, 5, DIE, kinds.COMMON)
    ]
    pieces = [piece.carried(0, at) for piece in scatter(rng, thrown, cup.radius)]
    picture = cups.room(rng, part.shape)
    cups.draw_cup(rng, picture, cup, at, pieces, lens, _light(rng, build["lamps"], window))
    paint.blend(picture, part, 1 - paint.mask_of(part.shape, [cups.circle_at(lens, window, build["window_radius"])]))
    if build["folded"]:
        shift = np.column_stack([np.eye(2), -window / np.linalg.norm(window) * GHOST_MM * scale])
        picture = cv2.addWeighted(picture, 1 - GHOST, cv2.warpAffine(picture, shift, part.shape[1::-1]), GHOST, 0)
    scene = capture(rng, Scene(picture, [mark_of(piece, lens) for piece in pieces], "below", build["die_px"]))
    part[:] = scene.frame
    if build["folded"]:
        frame, x = cv2.flip(frame, 1), width - 1 - x

    reading = read_cup(frame, "below", len(pieces), (x, y, radius), build["die_px"])
    return "asked" if reading.status == "unsure" else "right" if reading.values == scene.values else "wrong"


def _light(rng, lamps, window):
    """The two strips that are nearest to the window, each from where it really lies."""
    ways = sorted((np.array([x, y, -depth]) - [*window, 0] for x, _, depth, y, _ in lamps), key=np.linalg.norm)[:2]
    towards = np.array([way / np.linalg.norm(way) for way in ways])
    rise = math.degrees(math.asin(-towards[:, 2].mean()))
    return replace(random_light(rng, 2, rise, rise), lamps=towards)


def tally(model, count):
    build = figures(model)
    windows = np.array(build["windows"], float)
    return Counter(read_one(np.random.default_rng([16, n]), build, windows[n % len(windows)]) for n in range(count))


if __name__ == "__main__":
    cv2.setNumThreads(1)
    for name in ("pod", "table"):
        print(name, dict(tally(name, int(sys.argv[1]))))
