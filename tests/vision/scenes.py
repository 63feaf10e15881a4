"""Pictures that several tests need."""

import math

import cv2
import numpy as np

from vision import read_cup
from vision.simulator import Stage, kinds
from vision.simulator.lens import Lens, rotation
from vision.simulator.light import random_light
from vision.simulator.shading import draw_dice

HAND = [1, 3, 4, 6, 6]


def at_rest(stage, cup, window=0):
    stage.put(window, cup)
    return [stage.frame() for _ in range(6)][-1]


def pod_frame(values=HAND, seed=1, view="below"):
    stage = Stage("pod", seed, view=view)
    return at_rest(stage, stage.throw(values))


def read_window(stage, frame, expect=None, window=0):
    return read_cup(frame, stage.view, expect, stage.windows[window].circle, stage.windows[window].die_px)


def read_scene(scene, logo=None):
    return read_cup(scene.frame, "below", len(scene.marks) or 5, scene.circle, scene.die_px, logo)


def drawn_dice(values, edge=60):
    """A row of flat dice that owes nothing to the simulator. Die n is centred on (2 * edge * (n + 1), 2 * edge)."""
    faces = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
    picture = np.full((4 * edge, 2 * edge * (len(values) + 1), 3), (60, 110, 40), np.uint8)
    for n, value in enumerate(values):
        x, y = 2 * edge * (n + 1), 2 * edge
        cv2.rectangle(picture, (x - edge // 2, y - edge // 2), (x + edge // 2, y + edge // 2), (235, 240, 240), -1)
        for row, column in (divmod(int(cell), 3) for cell in faces[value]):
            pip = (x + (column - 1) * edge // 4, y + (row - 1) * edge // 4)
            cv2.circle(picture, pip, edge // 11, (25, 25, 25), -1, cv2.LINE_AA)
    return picture


def staged(pieces, ground=(60, 110, 40), tilt=0):
    """Dice of 16 mm and 48 pixels round the middle of a plain picture."""
    turn, canvas = rotation(x=-math.radians(tilt)), np.full((300, 400, 3), ground, np.uint8)
    lens = Lens.aimed(turn.T @ [0, 0, -400], turn, 3, np.array([200, 160]))
    draw_dice(canvas, pieces, lens, random_light(np.random.default_rng(1), 2, 55, 65))
    return cv2.GaussianBlur(canvas, (0, 0), 0.6)


def kind(name, seed=1):
    return kinds.plain(kinds.random_kind(np.random.default_rng(seed), name, 16))
