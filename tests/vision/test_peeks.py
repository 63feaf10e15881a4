"""An ordinary cup tilted for a peek: its dice never seem to move or vanish, unless they do."""

import itertools
from dataclasses import replace

import numpy as np
import pytest

from tests.vision.sequences import Peek
from vision import read_cup
from vision.watching.memory import Memory
from vision.watching.places import moved_dice
from vision.watching.watch import Watcher


class Window:
    """A watcher that is already sure of the dice under a cup."""

    def __init__(self, peek, expect):
        self.peek, self.expect = peek, expect
        self.watcher, self.clock = Watcher(peek.window, "below"), itertools.count(0, 0.1)
        [self.sealed] = [seen.reading for seen in self.tilt(0)]
        assert (self.sealed.status, self.sealed.values) == ("ok", peek.values)

    def tilt(self, *angles):
        frames = [frame for degrees in angles for frame in self.peek.frames(degrees, 4)]
        sightings = [self.watcher.feed(frame, next(self.clock), self.expect) for frame in frames]
        return [seen for seen in sightings if seen and seen.state != "moving"]


@pytest.mark.parametrize(
    ("seed", "build", "kind", "glare", "expect"),
    [
        (0, "pod", "white", 0, 5),
        (5, "table", "black", 0, None),
        (13, "table", "translucent", 0, 5),
        (6, "pod", "translucent", 0, 5),
        (6, "pod", "translucent", 1, 5),
        (3, "table", "white", 1, None),
        (27, "table", "wooden", 1, None),
        (33, "table", "white", 1, 5),
        (50, "pod", "white", 1, 5),
    ],
)
def test_a_peek_shows_the_same_dice_in_the_same_places(seed, build, kind, glare, expect):
    window = Window(Peek(seed, build, kind, glare), expect)
    sightings = window.tilt(15, 35, 50, 70, 0)
    for seen in sightings:
        assert (seen.state, len(seen.reading.dice), moved_dice(window.sealed, seen.reading)) == ("still", 5, 0)
        assert seen.reading.status == "unsure" or seen.reading.values == window.sealed.values
    assert sightings[-1].reading.status == "ok"


def turned_over(pieces):
    return [replace(pieces[0], shown=4 if pieces[0].shown == 5 else 5), *pieces[1:]]


def nudged(pieces):
    *others, outer = sorted(pieces, key=lambda piece: np.hypot(piece.x, piece.y))
    return [*others, replace(outer, x=1.15 * outer.x, y=1.15 * outer.y)]


@pytest.mark.parametrize("glare", [0, 1])
@pytest.mark.parametrize(("meddle", "moved"), [(turned_over, 0), (nudged, 1), (lambda pieces: pieces[1:], 0)])
def test_meddling_during_a_peek_is_seen(meddle, moved, glare):
    window = Window(Peek(33, "table", "white", glare), 5)
    window.tilt(40)
    window.peek.pieces = meddle(window.peek.pieces)
    readings = [seen.reading for seen in window.tilt(50, 0)]
    for reading in [*(reading for reading in readings if reading.status == "ok"), readings[-1]]:
        assert (reading.values, moved_dice(window.sealed, reading)) == (window.peek.values, moved)


def test_dice_that_leave_with_their_cup_are_not_remembered_into_the_window():
    window = Window(Peek(0, "table"), 5)
    window.peek.pieces = []
    assert [seen.state for seen in window.tilt(0)] == ["empty"]


@pytest.mark.parametrize(
    ("expect", "meddle", "status"), [(5, list, "ok"), (None, list, "unsure"), (5, turned_over, "unsure")]
)
def test_a_memory_is_sure_only_of_unchanged_faces_in_the_expected_number(expect, meddle, status):
    peek = Peek(1, "table")
    [before] = peek.frames(0)
    sealed = read_cup(before, "below", 5, peek.window.circle, peek.window.die_px)
    peek.pieces = meddle(peek.pieces)
    one_lost = replace(sealed, status="unsure", dice=sealed.dice[1:])
    mended = Memory.of(before, sealed).mend(peek.frames(40)[0], one_lost, expect)
    assert mended.status == status
