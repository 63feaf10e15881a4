"""The decision, on chances that are made up, so that each kind of evidence is seen at work alone."""

import pytest

from vision.reader.classify import Look
from vision.reader.decide import BOUND, NO_DIE, decide
from vision.reader.spots import Spot, Vantage

ABOVE = Vantage("above", 500 + 400j, 1000)


def look(place, odds=15, size=40, far=0j, leaning=0.0, faces=(0, 0, 1, 0, 0, 0, 0)):
    """Along a row through the middle of the picture. `far` is beside what perspective gives."""
    at = ABOVE.axis + 60 * place
    return Look(Spot(at, size, 0, 0), odds, list(faces), [0, leaning, 0, 0], far - 0.054 * place, 0.03)


def is_sure(decision):
    return not decision.others and not any(die.doubts for die in decision.dice)


THREE = [look(place) for place in (-1, 0, 1)]


@pytest.mark.parametrize(("count", "sure"), [(3, True), (5, False)])
def test_small_doubts_add_up_over_the_dice(count, sure):
    faces = (0, 0, 1 - BOUND / 4, 0, BOUND / 4, 0, 0)
    decision = decide([look(place, faces=faces) for place in range(count)], ABOVE, count, None)
    assert is_sure(decision) == sure == (decision.confidence > 1 - BOUND)
    assert decision.confidence == pytest.approx((1 - BOUND / 4) ** count, abs=1e-4)


@pytest.mark.parametrize("odds", [0, 2, 5, 15])
def test_the_count_never_drops_what_is_likelier_a_die_than_not(odds):
    assert not is_sure(decision := decide([*THREE, look(2, odds)], ABOVE, 3, None)) or len(decision.dice) == 4


def test_the_count_never_makes_a_sure_die_of_what_is_unlikely():
    assert not is_sure(decide([*THREE, look(2, -4)], ABOVE, 4, None))


def test_the_count_settles_what_is_in_doubt():
    looks = [*THREE, look(2, -1)]
    assert decide(looks, ABOVE, None, None).dice[-1].doubts == [NO_DIE]
    assert is_sure(decide(looks, ABOVE, 4, None))


@pytest.mark.parametrize(("size", "dice"), [(40, 4), (200, 3)])
def test_a_thing_of_quite_another_size_is_no_die(size, dice):
    decision = decide([*THREE, look(5, 2, size)], ABOVE, None, None)
    assert is_sure(decision) and len(decision.dice) == dice


def test_a_face_out_of_the_plane_of_the_others_is_not_taken_for_a_top():
    tipped = [look(place, far=0.7j) for place in (-1, 0, 1)]
    assert [len(decide([*tipped, look(2, 0, far=far)], ABOVE, None, None).dice) for far in (0.7j, -0.7j)] == [4, 3]


def test_the_plane_tells_a_leaning_die_from_one_that_is_seen_at_a_slant():
    steep = look(2, far=0.6, leaning=0.15)
    assert decide([*THREE, steep], ABOVE, 4, None).dice[-1].doubts == ["leaning"]
    assert is_sure(decide([*(look(place, far=0.6) for place in (-1, 0, 1)), steep], ABOVE, 4, None))


def test_a_faint_sign_of_a_die_is_no_empty_cup():
    assert decide([look(0, -2)], ABOVE, 5, None).others
    assert is_sure(decide([look(0, -9)], ABOVE, 5, None))
