"""`read_cup` from above: many dice, and things that only look like dice."""

import math
import re

import cv2
import numpy as np
import pytest

from tests.vision.scenes import drawn_dice, kind, staged
from training.trials import snapshot
from vision import read_cup
from vision.simulator import fancy, lookalikes, table_picture
from vision.simulator.layout import Piece

HANDS = [[1, 2, 3, 4, 5], [6, 6, 1], [2, 5], [4]]


@pytest.mark.parametrize(("camera", "logo"), [("overhead", 1), ("phone", 6)])
def test_sixty_dice_with_a_logo_are_read_among_the_clutter(camera, logo):
    scene = table_picture([range(1, 7)] * 10, 2, camera=camera, logo=logo)
    reading = read_cup(scene.frame, expect=60, logo=logo)
    assert (reading.status, reading.complete, reading.values) == ("ok", True, scene.values)


def test_dice_of_25_pixels_are_found_beside_a_keypad_without_the_count():
    scene = table_picture(HANDS, 3)
    small = cv2.resize(scene.frame, None, fx=25 / scene.die_px, fy=25 / scene.die_px, interpolation=cv2.INTER_AREA)
    reading = read_cup(cv2.copyMakeBorder(small, 200, 200, 400, 400, cv2.BORDER_REPLICATE))
    assert (reading.status, reading.values) == ("ok", scene.values)


@pytest.mark.parametrize(
    ("table", "reason"), [({"down": [3]}, "10 of 11 seen"), ({"spares": [3, 3]}, "13 seen, 11 expected: take 2 out")]
)
def test_a_cup_still_down_or_spare_dice_make_the_count_wrong_and_all_in_view_are_listed(table, reason):
    scene = table_picture(HANDS, 4, **table)
    reading = read_cup(scene.frame, expect=11)
    assert (reading.problem, reading.reason, reading.complete) == ("count", reason, False)
    assert reading.values == scene.values


@pytest.mark.parametrize("thing", [lookalikes.plug, lookalikes.keypad, lookalikes.playing_card, lookalikes.chips])
def test_a_thing_with_holes_or_spots_does_not_make_up_for_a_missing_die(thing):
    for seed in range(4):
        picture = np.vstack([drawn_dice([2, 5, 3], 40), np.full((280, 320, 3), (60, 110, 40), np.uint8)])
        thing(np.random.default_rng(seed), picture, np.array([150, 300]), seed, 40)
        assert not read_cup(picture, expect=4).complete
        assert read_cup(picture, expect=3).values == [2, 3, 5]


def test_four_dice_in_a_square_are_not_one_large_four():
    places = [(-18, -18), (18, -18), (-18, 18), (18, 18)]
    picture = staged(
        [Piece(kind("black"), value, "above", *at, 0) for value, at in zip((2, 3, 6, 6), places, strict=True)],
        (200,) * 3,
    )
    picture = cv2.copyMakeBorder(picture[45:275, 85:315], 200, 200, 200, 200, cv2.BORDER_CONSTANT, value=(70, 70, 70))
    assert read_cup(picture).values == [2, 3, 6, 6]


@pytest.mark.parametrize("seed", range(3))
def test_dice_with_discs_and_a_black_one_on_black_stay_in_the_hand(seed):
    discs = fancy.with_discs(np.random.default_rng(seed), kind("white"))
    dice = [(discs, 1, -40), (discs, 4, -12), (kind("white"), 6, 14), (kind("black", seed), 1, 42)]
    reading = read_cup(staged([Piece(each, value, "above", x, 0, x) for each, value, x in dice], (30, 30, 30)))
    assert (reading.status, reading.values) == ("ok", [1, 1, 4, 6])


@pytest.mark.parametrize("seed", range(4))
def test_a_lone_die_that_leans_sideways_is_never_sure(seed):
    casino = fancy.casino(np.random.default_rng(seed), kind("coloured"))
    picture = staged([Piece(casino, 3, "above", 0, 0, 0.8 + 1.6 * seed, math.radians(44))], (30, 30, 30))
    assert read_cup(picture).status == "unsure"


def test_flat_dice_are_read_from_50_degrees_off_the_vertical():
    pieces = [
        Piece(kind("white"), value, "above", 26 * value - 90 + 26, 12 * (value % 2), value) for value in range(1, 5)
    ]
    reading = read_cup(staged(pieces, tilt=50), expect=4)
    assert (reading.status, reading.values) == ("ok", [1, 2, 3, 4])


def test_a_logo_that_the_pips_of_the_same_set_belie_is_asked_about():
    blue, white = kind("coloured", 4), kind("white")
    (pictured,) = fancy.with_logo(np.random.default_rng(3), [blue], 1)

    def read(other, logo):
        dice = [(pictured, 1, -30), (other, 6, 0), (pictured, 3, 30)]
        return read_cup(staged([Piece(each, value, "above", x, 0, x) for each, value, x in dice]), expect=3, logo=logo)

    assert (read(pictured, 1).status, read(pictured, 1).values) == ("ok", [1, 3, 6])
    belied = read(pictured, 6)
    assert belied.reason.endswith("set the logo")
    assert sorted(die.could_be for die in belied.dice) == [(1, 6), (3,), (6,)]
    assert read(white, 6).status == "ok"  # Another set's six says nothing of these dice.


def test_a_logo_that_one_colour_belies_is_doubted_in_the_other_colours_too():
    red, white = fancy.with_logo(np.random.default_rng(3), [kind("coloured", 4), kind("white")], 1)
    dice = [(red, 1, -30), (red, 6, 0), (white, 1, 30)]
    reading = read_cup(staged([Piece(each, value, "above", x, 0, x) for each, value, x in dice]), expect=3, logo=6)
    assert sorted((die.could_be, die.pictured) for die in reading.dice) == [
        ((1, 6), True),
        ((1, 6), True),
        ((6,), False),
    ]


def test_a_plain_die_far_larger_than_the_others_is_never_dropped():
    picture = np.hstack(
        [cv2.copyMakeBorder(drawn_dice([2, 5], 40), 60, 60, 0, 0, cv2.BORDER_REPLICATE), drawn_dice([6], 70)]
    )
    readings = [read_cup(picture, expect=expect) for expect in (None, 3, 2)]
    assert [reading.values for reading in readings] == [[2, 5, 6]] * 3
    assert [reading.status for reading in readings] == ["ok", "ok", "unsure"]


def test_a_pip_of_a_clear_casino_die_is_not_taken_for_a_small_one():
    for ghost in (90, 120, 150):
        picture = np.full((240, 240, 3), 25, np.uint8)
        cv2.rectangle(picture, (58, 58), (182, 182), (170,) * 3, 2)
        for x, y, level in [(-1, -1, 255), (1, 1, 255), (0, 0, ghost), (1, -1, ghost), (-1, 1, ghost)]:
            cv2.circle(picture, (120 + 38 * x, 120 + 38 * y), 16, (level,) * 3, -1, cv2.LINE_AA)
        reading = read_cup(picture, expect=1)
        assert reading.status == "unsure" or reading.values == [2]


def test_the_side_of_a_die_is_not_counted_as_another():
    for tilt in (40, 46, 52):
        pieces = [Piece(kind("white"), value, "above", 30 * value - 75, 0, 0.05) for value in range(1, 5)]
        reading = read_cup(staged(pieces, tilt=tilt))
        assert (reading.status, reading.values) == ("ok", [1, 2, 3, 4])


@pytest.mark.parametrize("logo", [1, 6])
def test_a_tableful_whose_pips_rule_the_given_logo_out_is_asked_about(logo):
    (pictured,) = fancy.with_logo(np.random.default_rng(3), [kind("coloured", 4)], logo)
    pieces = [Piece(pictured, n % 6 + 1, "above", 21 * (n % 6 - 2.5), 26 * (n // 6 - 1), 0.1) for n in range(18)]
    reading = read_cup(staged(pieces), expect=18, logo=7 - logo)
    assert (reading.status, reading.wants_logo) == ("unsure", True)
    assert [die.could_be for die in reading.dice if die.doubt] == [(1, 6)] * 3


def test_a_tableful_with_no_one_in_pips_does_not_bear_out_a_logo_on_the_six():
    scene = table_picture([[1, 2, 3, 4, 5]] * 4, 2, logo=1)
    assert read_cup(scene.frame, expect=20, logo=1).status == "ok"
    assert read_cup(scene.frame, expect=20, logo=6).reason.endswith("set the logo")


@pytest.mark.parametrize(
    ("number", "seated", "reason"),
    [(812, False, "one out"), (249, False, "one out|another die"), (393, True, "one out"), (434, True, "one out")],
)
def test_a_count_that_is_met_does_not_explain_away_a_die_that_is_hard_to_see(number, seated, reason):
    """In 249 the die is seen or only suspected, by how the version of OpenCV interpolates."""
    frame, _, values = snapshot(1, number, seated=seated)
    assert re.search(reason, read_cup(frame, expect=len(values) - 1).reason)
