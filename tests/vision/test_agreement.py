"""Two readings by a camera in a hand."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from vision import Die, Reading
from vision.watching.agreement import agreed

EDGE = 40


def agree(*readings):
    return agreed(readings)


def thrown(rng, count):
    cells = rng.choice(18 * 12, count, replace=False)
    places = np.stack([cells % 18, cells // 18], axis=1) * 2 * EDGE + rng.uniform(60, 80, (count, 2))
    values = rng.integers(1, 7, count).tolist()
    return [Die(x, y, EDGE, value, could_be=(value,)) for (x, y), value in zip(places.tolist(), values, strict=True)]


def from_elsewhere(rng, dice):
    """The picture slips by up to five dice, and each of its corners by another two."""
    corners = np.float32([[0, 0], [1600, 0], [1600, 1200], [0, 1200]])
    moved = np.float32(
        corners + rng.uniform(-5, 5, 2) * EDGE + rng.uniform(-2, 2, (4, 2)) * EDGE * (len(dice) > 7 or 0.4)
    )
    places = cv2.perspectiveTransform(
        np.float32([[(die.x, die.y) for die in dice]]), cv2.getPerspectiveTransform(corners, moved)
    )
    return [
        replace(dice[at], x=float(places[0, at, 0]), y=float(places[0, at, 1])) for at in rng.permutation(len(dice))
    ]


def read(dice):
    return Reading(
        "unsure" if any(die.doubt for die in dice) else "ok", sorted(d.value for d in dice), tuple(dice), complete=True
    )


def doubted(dice, place, *others):
    die = dice[place]
    doubtful = replace(die, value=others[0], doubt="glare", could_be=tuple(sorted({die.value, *others})))
    return [*dice[:place], doubtful, *dice[place + 1 :]]


@pytest.mark.parametrize("count", [1, 2, 5, 12, 30])
def test_a_doubt_in_each_frame_is_settled_by_the_other_and_a_changed_die_never_agrees(count):
    rng, agreeing = np.random.default_rng(count), 0
    for _ in range(40):
        dice = thrown(rng, count)
        other = dice[0].value % 6 + 1
        earlier = doubted(dice, count - 1, dice[-1].value % 6 + 1) if count > 1 else dice
        if both := agree(read(earlier), read(from_elsewhere(rng, doubted(dice, 0, other)))):
            assert (both.status, both.values) == ("ok", read(dice).values)
            agreeing += 1
        turned = [replace(dice[0], value=other, could_be=(other,)), *dice[1:]]
        assert agree(read(dice), read(from_elsewhere(rng, turned))) is None
        assert agree(read(dice), read(from_elsewhere(rng, dice)[1:])) is None
    assert agreeing >= 36


def test_a_doubt_that_both_frames_have_stays():
    dice = doubted(thrown(np.random.default_rng(1), 6), 2, 0)
    dice[2] = replace(dice[2], value=dice[2].could_be[1])
    both = agree(read(dice), read(dice))
    assert both.status == "unsure" and both.dice[2].doubt and both.dice[2].could_be == dice[2].could_be


@pytest.mark.parametrize("others", [(0,), (1, 2, 3, 4, 5, 6)], ids=["perhaps no die", "any value"])
def test_a_die_that_one_frame_cannot_make_out_needs_two_that_can(others):
    dice = thrown(np.random.default_rng(1), 6)
    first, second = (
        read(
            [
                replace(die, doubt="unclear", could_be=tuple({*others, die.value})) if at == hard else die
                for at, die in enumerate(dice)
            ]
        )
        for hard in (0, 1)
    )
    assert (
        agree(first, read(dice)).status
        == agree(read(dice), first).status
        == agree(first, second, first).status
        == "unsure"
    )
    assert agree(first, second, first, second).status == "ok"
    assert not agree(replace(first, complete=False), read(dice)).complete


def test_other_dice_of_the_same_number_and_values_do_not_agree():
    rng = np.random.default_rng(2)
    dice = thrown(rng, 10)
    assert (
        agree(
            read(dice),
            read(
                [
                    replace(one, value=die.value, could_be=die.could_be)
                    for die, one in zip(dice, thrown(rng, 10), strict=True)
                ]
            ),
        )
        is None
    )
