"""The simulated table, seen from above."""

import cv2
import numpy as np
import pytest

from vision.simulator import Tabletop, table_picture

HANDS = [[1, 4, 4], [2, 6], [5]]


def changed(one, other):
    return int((cv2.absdiff(one, other).max(axis=2) > 30).sum())


def test_a_seed_gives_one_table():
    first, again, other = (table_picture(HANDS, seed, camera="phone").frame for seed in (1, 1, 2))
    assert np.array_equal(first, again) and not np.array_equal(first, other)


def test_a_cup_or_a_hand_hides_its_dice_and_a_move_takes_two_frames():
    tables = [Tabletop(3, 3), Tabletop(3, 3)]
    for table, first in zip(tables, ([1, 4, 4], [6, 2, 3]), strict=True):
        table.throw([first, *HANDS[1:]])
        table.lift(1, 2)
    frames = [tables[0].frame() for _ in range(4)]
    assert changed(*frames[:2]) and changed(*frames[1:3]) and not changed(*frames[2:])
    assert not changed(*(table.scene().frame for table in tables))
    for table in tables:
        table.lift(0)
    assert changed(*(table.scene().frame for table in tables))
    for table in tables:
        table.reach(0)
    assert not changed(*(table.scene().frame for table in tables))
    tables[0].scoop(1)
    tables[0].leave([3])
    assert tables[0].scene().values == [3, 5]


@pytest.mark.parametrize(
    ("hands", "message"), [([[1]] * 11, "room for 1 to 10"), ([[7]], "1 to 6"), ([[1] * 25], "do not fit")]
)
def test_what_cannot_lie_on_a_table_is_refused(hands, message):
    with pytest.raises(ValueError, match=message):
        table_picture(hands, 1)
