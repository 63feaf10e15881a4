"""The watcher of a whole table."""

import itertools

import cv2
import numpy as np

from vision import read_cup
from vision.overhead import TableWatcher, WatchOrder
from vision.simulator.reveals import PlayedTable

WAIT, READ = WatchOrder("round"), WatchOrder("round", read=True)


def watched(spares=()):
    """A table whose two cups have been down for twenty seconds, and a way to give its watcher more frames."""
    top, watcher, clock = PlayedTable(3, 2), TableWatcher(), itertools.count(0, 2)
    top.leave(spares)
    top.throw([[2, 4, 6], [3, 5]])

    def film(frames, order, change=lambda frame: frame):
        return [watcher.feed(change(top.frame()), next(clock), order) for _ in range(frames)]

    assert film(11, WAIT) == [None] * 11
    return top, watcher, film


def origins(sighting):
    return sorted((each.die.value, each.origin) for each in sighting.dice if not each.die.doubt)


def test_a_lifted_cup_is_read_once_on_its_third_still_frame_though_a_hand_waves_elsewhere():
    top, _, film = watched()
    assert film(2, READ) == [None, None], "nothing has been lifted"
    assert any(film(3, READ)), "the table is read in the end all the same"
    top.lift(0)
    film(2, READ)
    steps = itertools.count()

    def wave(frame):
        return cv2.circle(frame, (860 + 200 * (next(steps) % 2), 150), 90, (130, 160, 220), -1)

    first, second, third, *later = film(6, READ, wave)
    assert [first, second, *later] == [None] * 5
    assert origins(third) == [(2, "uncovered"), (4, "uncovered"), (6, "uncovered")]
    assert all(each.still for each in third.dice)


def test_lost_dice_are_known_after_a_bump_and_in_another_light():
    top, _, film = watched(spares=[1, 6])
    top.lift(1)

    def bumped(frame):
        moved = cv2.warpAffine(frame, np.float32([[1, 0, 27], [0, 1, -14]]), frame.shape[1::-1], None, 1, 1)
        return cv2.convertScaleAbs(moved, alpha=0.75)

    sighting = next(filter(None, reversed(film(5, READ, bumped))))
    assert origins(sighting) == [(1, "lay_out"), (3, "uncovered"), (5, "uncovered"), (6, "lay_out")]


def test_what_is_kept_of_a_peek_shows_no_value():
    top, watcher, film = watched()
    top.lift(0, 1)
    film(3, WAIT)
    frame = top.frame()
    assert read_cup(frame).values == [2, 3, 4, 5, 6]
    kept = cv2.resize(watcher.past.pictures[-1], frame.shape[1::-1], interpolation=cv2.INTER_CUBIC)
    assert not [die for die in read_cup(kept, die_px=top.die_px).dice if not die.doubt]
