"""Counting re-rolled dice by where they lie."""

import cmath
import random
from dataclasses import replace

import pytest

from tests.vision.scenes import HAND, at_rest, read_window
from vision import Die, Reading
from vision.simulator import Cup, Stage
from vision.watching.places import moved_dice

DICE = [
    Die(x, y, 70, 1, angle=a)
    for x, y, a in [(0, 0, 0.1), (95, 10, -0.5), (-20, 120, 0.7), (130, 150, 0.3), (-110, 40, -0.2)]
]


def cup(dice, turn=0, slide=0):
    places = [complex(die.x, die.y) * cmath.exp(1j * turn) + slide for die in dice]
    return Reading(
        "ok",
        dice=tuple(replace(d, x=p.real, y=p.imag, angle=d.angle + turn) for d, p in zip(dice, places, strict=True)),
    )


@pytest.mark.parametrize("turn", [0, 0.3, 2, -3])
def test_a_cup_that_is_slid_or_turned_with_dice_covered_has_not_been_rolled(turn):
    for kept in (DICE, DICE[1:], DICE[::-2], DICE[3:]):
        assert moved_dice(cup(DICE), cup(kept, turn, 40 - 25j)) == 0


def test_values_play_no_part():
    assert moved_dice(cup(DICE), cup([replace(die, value=6) for die in DICE])) == 0


def test_a_die_that_is_only_turned_has_moved():
    assert moved_dice(cup(DICE), cup([*DICE[:4], replace(DICE[4], angle=0.4)], 1, 30)) == 1


def test_one_die_cannot_vouch_for_a_move_of_the_cup():
    assert moved_dice(cup(DICE), cup(DICE[:1])) == 0
    assert moved_dice(cup(DICE), cup(DICE[:1], 1, 50j)) == 1
    assert moved_dice(cup(DICE[:1]), cup(DICE[:1], 1, 50j)) == 0
    assert moved_dice(Reading("empty"), cup(DICE)) == 5
    assert moved_dice(cup(DICE), Reading("empty")) == 0


@pytest.mark.parametrize("build", ["pod", "table"])
def test_re_rolls_are_counted_from_frames(build):
    stage, rng = Stage(build, 2), random.Random(2)

    def seen(cup):
        return read_window(stage, at_rest(stage, cup))

    for count in (0, 1, 2, 3, 5) * 2:
        first = stage.throw(HAND)
        # Each lands on the value that it had, so only its place can give it away.
        second = stage.reroll(first, {n: HAND[n] for n in rng.sample(range(5), count)})
        before = seen(first)
        assert moved_dice(before, seen(second)) in ({count} if count < 5 else {3, 4, 5})
        assert moved_dice(before, seen(Cup(first.pieces[:3]))) == 0
