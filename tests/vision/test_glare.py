"""Glare that leaves a perfect face of another value."""

from itertools import product

import cv2
import numpy as np
import pytest

from tests.vision.scenes import drawn_dice, kind, read_scene, staged
from vision import read_cup
from vision.simulator.capture import rig_scene
from vision.simulator.layout import Piece

CUPS = {
    "a pale five without its middle pip": 743,
    "a five with a trace of its middle pip": 132,
    "a pale three without its middle pip": 157,
    "a burnt-out five with bitten pips": 494,
    "a burnt-out four with two pips left": 1573,
    "a dark two with a false pip": 1550,
}


@pytest.mark.parametrize("number", CUPS.values(), ids=list(CUPS))
def test_glare_that_takes_or_feigns_a_pip_is_named(number):
    reading = read_scene(rig_scene(np.random.default_rng([1231, number]), "glare"))
    assert (reading.status, reading.problem) == ("unsure", "glare")


@pytest.mark.parametrize("value", [2, 4])
def test_a_white_die_that_is_burnt_out_all_over_is_still_read(value):
    frame = np.clip(drawn_dice([value] * 3).astype(int) * 3 // 2, 0, 255).astype(np.uint8)
    reading = read_cup(frame, "below", 3)
    assert all(frame[round(die.y), round(die.x)].min() == 255 for die in reading.dice)
    assert (reading.status, reading.values) == ("ok", [7 - value] * 3)


@pytest.mark.parametrize("half", [14, 18, 22])
def test_a_bright_playing_card_beside_the_dice_is_no_glare(half):
    frame = staged([Piece(kind("coloured"), value, "above", -40, y, 0.3) for value, y in ((3, -22), (5, 0), (2, 22))])
    frame[30:280, 210:370] = 250
    diamond = np.array([(-half, 0), (0, -half - 4), (half, 0), (0, half + 4)])
    for at in product((250, 330), (80, 155, 230)):
        cv2.fillConvexPoly(frame, diamond + at, (25, 25, 25), cv2.LINE_AA)
    reading = read_cup(frame, expect=3)
    assert (reading.status, reading.values) == ("ok", [2, 3, 5])
