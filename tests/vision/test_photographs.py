"""What is kept of a photograph of the table, and which dice lie together."""

import itertools

import numpy as np
import pytest

from tests.vision.scenes import drawn_dice
from vision import Die, read_cup
from vision.layouts import groups
from vision.photographs import cut_to_dice
from vision.pictures.decoding import decode_picture


def room(seed, shape=(900, 1400, 3)):
    return np.random.default_rng(seed).integers(0, 256, shape, np.uint8)


def test_the_dice_are_kept_where_the_box_says():
    frame = np.pad(drawn_dice([2, 5, 6]), ((300, 200), (400, 100), (0, 0)), "edge")
    dice = read_cup(frame).dice
    cutout = cut_to_dice(frame, dice)
    kept, (left, top, width, height) = decode_picture(cutout.jpeg), cutout.box
    assert kept.shape[:2] == (height, width) and height < frame.shape[0] / 2
    again = sorted((die.x + left, die.y + top, die.value) for die in read_cup(kept).dice)
    assert np.allclose(again, sorted((die.x, die.y, die.value) for die in dice), atol=2)
    assert b"Exif" not in cutout.jpeg


@pytest.mark.parametrize("places", [[], [(20, 30), (1300, 700), (600, 890)]])
def test_nothing_of_the_room_is_kept(places):
    dice, (rows, columns) = [Die(x, y, 40, 1) for x, y in places], np.ogrid[:900, :1400]
    other = room(2)
    for x, y in places:
        other = np.where((np.hypot(columns - x, rows - y) <= 100)[..., None], room(1), other)
    assert cut_to_dice(room(1), dice) == cut_to_dice(other, dice)


def test_a_large_photograph_is_stored_smaller():
    cutout = cut_to_dice(room(1, (400, 3200, 3)), [Die(50, 200, 80, 1), Die(3150, 200, 80, 2)])
    assert (cutout.box, decode_picture(cutout.jpeg).shape) == ((0, 0, 3200, 400), (200, 1600, 3))


@pytest.mark.parametrize("edge", [25, 200])
def test_dice_are_grouped_by_cup_whatever_their_order_and_size(edge):
    cups = {"a row": [(0, 0), (3, 0), (6, 0)], "a pair": [(12, 0), (12, 1.2)], "a last die": [(4, 8)]}
    for order in itertools.permutations((cup, place) for cup, places in cups.items() for place in places):
        found = groups([Die(x * edge, y * edge, edge, 1) for _, (x, y) in order])
        assert found == sorted([n for n, (owner, _) in enumerate(order) if owner == cup] for cup in cups)
    assert groups([]) == []
