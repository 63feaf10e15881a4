"""Glare that leaves a perfect face of another value."""

import numpy as np
import pytest

from tests.vision.scenes import drawn_dice, read_scene
from vision import read_cup
from vision.simulator.capture import rig_scene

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
