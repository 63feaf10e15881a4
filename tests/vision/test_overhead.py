"""The watcher of a whole table."""

import itertools

import cv2

from vision.overhead import TableWatcher, WatchOrder, watcher
from vision.simulator.reveals import PlayedTable

WAIT, READ = WatchOrder("round"), WatchOrder("round", read=True, expect=5)


def watched(spares=()):
    """A table whose two cups have been down for twenty seconds, and a way to give its watcher more frames."""
    top, watching, clock = PlayedTable(3, 2), TableWatcher(), itertools.count(0, 2)
    top.leave(spares)
    top.throw([[2, 4, 6], [3, 5]])

    def film(frames, order, change=lambda frame: frame):
        return [watching.feed(change(top.frame()), next(clock), order) for _ in range(frames)]

    assert film(11, WAIT) == [[]] * 11
    return top, watching, film


def values(dice):
    return sorted(die.value for die in dice if not die.doubt and die.size < 60)


def test_a_lifted_cup_is_read_once_on_its_third_still_frame_though_a_hand_waves_elsewhere():
    top, _, film = watched(spares=[1, 6])
    film(8, READ)
    top.lift(0)
    film(2, READ)
    steps = itertools.count()

    def wave(frame):
        return cv2.circle(frame, (860 + 200 * (next(steps) % 2), 150), 90, (130, 160, 220), -1)

    first, second, (third,), *later = film(6, READ, wave)
    assert [first, second, *later] == [[]] * 5
    assert (values(third.look.dice), values(third.past[-1].dice)) == ([1, 2, 4, 6, 6], [1, 6])
    assert values(third.look.dice[at] for at in third.look.bare) == [1, 6]


def test_few_frames_are_kept_and_none_is_read_before_the_order(monkeypatch):
    monkeypatch.setattr(watcher, "read_cup", None)
    top, watching, film = watched()
    for move_cup in (top.lift, top.cover) * 3:
        move_cup(0)
        film(3, WAIT)
    assert len(watching.past.frames) == 6
    film(1, WatchOrder("the next round"))
    assert len(watching.past.frames) == 1
