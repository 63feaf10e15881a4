"""The one decision, on chances that are given to it."""

import itertools
import math

import numpy as np
import pytest

from vision.reader.decide import BOUND, decide
from vision.reader.things import Spot, Thing
from vision.reader.weigher import OUTCOMES

PLAIN, NOTHING = {"likeliest": 1}, {"no die": 1}


def decided(rows, expect, rest=NOTHING):
    chances = np.array([[each.get(outcome, 0) + 1e-12 for outcome in OUTCOMES] for each in [*rows, rest]])
    things = [Thing.at(Spot(50 * n, 0, 30, 0, 0.9)) for n in range(len(rows))]
    return decide(things, np.array([[3, 5]] * len(chances)), chances, expect)


def maybe(chance):
    return {"likeliest": chance, "no die": 1 - chance}


def doubts(opinions):
    return [each.doubts for each in opinions if each.doubts]


def test_the_count_settles_what_is_in_doubt():
    assert doubts(decided([PLAIN, maybe(0.9)], None)) == [["no die"]]
    assert doubts(decided([PLAIN, maybe(0.9)], 2)) == []
    assert doubts(decided([PLAIN, maybe(0.07)], None)) == [["likeliest"]]
    assert doubts(decided([PLAIN, maybe(0.07)], 1)) == []


@pytest.mark.parametrize("chance", [0.11, 0.15, 0.3, 0.5, 0.8, 0.99, 1])
def test_the_count_never_drops_what_may_well_be_a_die(chance):
    _, spare, _ = decided([PLAIN, maybe(chance)], 1)
    assert spare.is_die or spare.doubts


@pytest.mark.parametrize("chance", [0, 0.2, 0.5])
def test_the_count_never_makes_a_sure_die_of_what_is_unlikely_to_be_one(chance):
    _, clutter, _ = decided([PLAIN, maybe(chance)], 2)
    assert not clutter.is_die or clutter.doubts


def test_the_chance_without_the_count_is_kept_for_the_search():
    _, clutter, _ = decided([PLAIN, maybe(0.04)], 1)
    assert clutter.risk < 0.005 and clutter.unaided == pytest.approx(0.04)


def test_small_risks_add_up_and_the_largest_is_asked_about_first():
    def rows(count):
        return [
            {"likeliest": 1 - BOUND * share, "runner-up": BOUND * share} for share in (0.3, 0.31, 0.32, 0.29)[:count]
        ]

    assert doubts(decided(rows(3), 3)) == []
    assert [each.doubts for each in decided(rows(4), 4)] == [[], [], ["runner-up"], [], []]


def test_a_runner_up_that_is_likelier_is_taken():
    die, _ = decided([{"likeliest": 0.001, "runner-up": 0.999}], 1)
    assert (die.faces, die.doubts, die.risk) == ([5, 3], [], pytest.approx(0.001))


def test_dice_that_may_be_hidden_are_a_doubt_and_never_a_die():
    (rest,) = decided([], 5, {"no die": 0.1, "glare": 0.9})
    assert (rest.is_die, rest.doubts) == (False, ["glare"])


@pytest.mark.parametrize("seed", range(10))
def test_the_risks_are_those_of_going_through_every_case(seed):
    rng = np.random.default_rng(seed)
    chances, expect = rng.choice([0.01, 0.3, 0.5, 0.8, 0.999], 6).tolist(), int(rng.integers(9))
    weights = {
        case: math.prod(p if is_die else 1 - p for p, is_die in zip(chances, case, strict=True))
        * (10 if sum(case) == expect else 1 if any(case) else 2)
        for case in itertools.product((False, True), repeat=6)
    }
    for n, opinion in enumerate(decided([maybe(chance) for chance in chances], expect)[:-1]):
        chance = sum(weight for case, weight in weights.items() if case[n]) / sum(weights.values())
        if chances[n] > 0.01:  # The count is no argument against these.
            chance = max(chance, chances[n])
        assert (1 - opinion.risk if opinion.is_die else opinion.risk) == pytest.approx(chance)
