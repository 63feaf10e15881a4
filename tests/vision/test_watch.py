"""The watcher on sequences of frames: it reads a still cup soon, once, and nothing else."""

import itertools
import weakref

import cv2
import numpy as np
import pytest

from tests.vision.scenes import HAND, at_rest, drawn_dice
from tests.vision.sequences import moved, shaken
from vision.area import Area
from vision.calibration import Window
from vision.pictures.marking import cup_picture, window_picture
from vision.simulator import Stage
from vision.watching import watch
from vision.watching.places import moved_dice
from vision.watching.watch import UNSTEADY, Watcher


class Rig:
    """A stage and a watcher of its last window, at ten frames a second, which has already seen it empty."""

    def __init__(self, build="pod", windows=1, view="below"):
        self.stage, self.window = Stage(build, 5, windows, view), windows - 1
        self.watcher, self.clock = Watcher(self.stage.windows[-1], view), itertools.count(0, 0.1)
        assert states(self.run(3)) == ["empty"]

    def feed(self, frames, expect=5):
        return [seen for frame in frames if (seen := self.watcher.feed(frame, next(self.clock), expect))]

    def run(self, count, expect=5):
        return self.feed((self.stage.frame() for _ in range(count)), expect)

    def put(self, values=HAND):
        """Three frames of sliding and three of rest."""
        self.stage.put(self.window, self.stage.throw(values))
        return self.run(6)


def states(sightings):
    return [sighting.state for sighting in sightings]


def shifted(frame, pixels):
    return np.roll(frame, pixels, axis=1)


@pytest.fixture
def rig():
    return Rig()


@pytest.fixture
def reads(monkeypatch):
    """The logo hint of each call of the real reader."""
    calls, read_cup = [], watch.read_cup
    monkeypatch.setattr(watch, "read_cup", lambda *arguments: calls.append(arguments[5]) or read_cup(*arguments))
    return calls


@pytest.mark.parametrize(
    "build", [("pod", 1, "below"), ("pod", 1, "above"), ("table", 6, "below"), ("table", 2, "above")]
)
def test_a_cup_is_read_within_three_frames_of_rest_and_its_going_is_seen(build):
    rig = Rig(*build)
    for hand in (HAND, [2, 2, 2, 5, 5]):
        moving, still = rig.put(hand)
        assert (moving.state, moving.reading) == ("moving", None)
        assert (still.state, still.reading.status, still.reading.values) == ("still", "ok", hand)
        rig.stage.lift(rig.window)
        assert states(rig.run(5)) == ["moving", "empty"]


def test_an_idle_window_is_not_read_at_all(rig, reads):
    assert rig.run(30) == reads == []
    rig.put()
    assert len(reads) == 2
    assert rig.run(30) == []
    assert len(reads) == 2


def test_a_neighbours_cup_is_no_news(reads):
    rig = Rig("table", 6)
    reads.clear()
    rig.stage.put(0, rig.stage.throw(HAND))
    assert rig.run(8) == reads == []


@pytest.mark.parametrize("speed", [2, 5, 20])
def test_a_sliding_cup_is_not_read_even_when_sharp(rig, speed):
    frame = at_rest(rig.stage, rig.stage.throw([5]))
    assert states(rig.feed((shifted(frame, speed * n) for n in range(-6, 7)), 1)) == ["moving"]


def test_a_passing_hand_changes_nothing(rig):
    rig.stage.wave(0)
    assert states(rig.run(8)) == ["moving", "empty"]
    before = rig.put()[-1].reading
    rig.stage.wave(0)
    moving, still = rig.run(8)
    assert (moving.state, still.reading.values, moved_dice(before, still.reading)) == ("moving", HAND, 0)


def lit(rig, gains):
    return rig.feed(cv2.convertScaleAbs(rig.stage.frame(), alpha=gain) for gain in gains)


def test_a_flicker_or_a_dimmer_light_is_no_news(rig):
    gains = [0.6, 1, 1.3, 0, 0, 0, 1, 0, 1, *[0.5] * 12, *[1] * 12]
    assert lit(rig, gains) == []
    rig.put()
    assert lit(rig, gains) == []


def test_a_light_that_fails_takes_the_reading_back_until_it_returns(rig):
    rig.put()
    assert [seen.reading.problem for seen in lit(rig, [0.01] * 12)] == ["dark"]
    assert [seen.reading.values for seen in lit(rig, [1] * 12) if seen.reading] == [HAND]


def test_stale_frames_make_no_reading(rig):
    frame, now = at_rest(rig.stage, rig.stage.throw(HAND)), next(rig.clock)
    assert rig.watcher.feed(frame, now, 5).state == "moving"
    assert [rig.watcher.feed(frame, stamp, 5) for stamp in (now, now, now - 1, now, float("nan"))] == [None] * 5
    assert states(rig.feed([frame] * 2)) == ["still"]


def test_a_changed_count_is_judged_again(rig):
    rig.put()
    assert [seen.reading.reason for seen in rig.run(5, expect=4)] == ["5 seen, 4 expected: take one out"]
    assert [seen.reading.status for seen in rig.run(5, expect=5)] == ["ok"]
    assert rig.run(5, expect=None) == []


def come_to_rest(rig):
    """The sighting of a new cup, and the frame that gave it."""
    rig.stage.put(rig.window, rig.stage.throw(HAND))
    for frame in (rig.stage.frame() for _ in range(6)):
        if states(seen := rig.feed([frame])) == ["still"]:
            return seen[0], frame
    raise AssertionError("the cup was not read")


def test_a_sighting_draws_its_own_window(rig):
    still, frame = come_to_rest(rig)
    area = Area.of(frame, rig.stage.windows[0].circle)
    assert still.picture() == cup_picture(area, still.reading, "below")
    assert still.plain_picture() == window_picture(area)


def test_neither_a_sighting_nor_its_watcher_keeps_the_whole_frame():
    rig = Rig("table", 6)
    still, frame = come_to_rest(rig)
    kept = weakref.ref(frame)
    del frame
    rig.run(1)
    assert kept() is None and still.reading.values == sorted(HAND)


def test_a_changed_logo_reads_again(rig, reads):
    rig.put()
    for _ in range(4):
        rig.watcher.feed(rig.stage.frame(), next(rig.clock), 5, logo=6)
    assert reads[:3] == [None, None, 6]


def test_look_again_reports_the_same_cup_once_more(rig):
    rig.put()
    rig.watcher.look_again()
    assert [seen.reading.values for seen in rig.run(6)] == [HAND]


def test_one_die_turned_over_in_its_place_is_seen():
    watcher = Watcher(Window(0, None, 60), "above")
    frames = [drawn_dice([2, 4, 6])] * 3 + [drawn_dice([2, 5, 6])] * 3
    seen = [watcher.feed(frame, n, 3) for n, frame in enumerate(frames)]
    assert [each.reading.values for each in seen if each and each.reading] == [[2, 4, 6], [2, 5, 6]]


def test_somebody_fidgeting_beyond_the_cup_does_not_hold_up_its_reading(reads):
    def frames():
        for n in range(40):
            yield cv2.circle(drawn_dice([2, 4, 6]), (100 + 15 * (n % 7), 15), 25, (90, 120, 170), -1)

    watcher = Watcher(Window(0, None, 60), "above")
    seen = [sighting for n, frame in enumerate(frames()) if (sighting := watcher.feed(frame, n / 10, 3))]
    assert states(seen) == ["moving", "still"]
    assert seen[-1].reading.values == [2, 4, 6]
    assert len(reads) <= 11


def test_readings_that_keep_disagreeing_are_unsure(rig, monkeypatch):
    read_cup, views = watch.read_cup, itertools.cycle(["above", "below"])
    monkeypatch.setattr(watch, "read_cup", lambda frame, _, *hints: read_cup(frame, next(views), *hints))
    seen = rig.put() + rig.run(10)
    assert [(each.state, each.reading and each.reading.status) for each in seen] == [
        ("moving", None),
        ("still", "unsure"),
    ]


@pytest.mark.parametrize("pixels", [0.5, 3, 12])
def test_a_shaking_camera_reads_a_cup_once_and_sees_it_go(rig, reads, pixels):
    rig.stage.put(0, rig.stage.throw(HAND))
    moving, still = rig.feed(shaken((rig.stage.frame() for _ in range(20)), pixels))
    assert (moving.state, still.reading.status, still.reading.values) == ("moving", "ok", HAND)
    assert len(reads) == 2
    rig.stage.lift(0)
    assert states(rig.feed(shaken((rig.stage.frame() for _ in range(8)), pixels))) == ["moving", "empty"]


def test_long_shaking_is_no_news_and_costs_a_reading_every_two_seconds(reads):
    watcher, frames = Watcher(Window(0, (120, 120, 100), 60), "above"), shaken([drawn_dice([4])] * 110, 4)
    seen = [sighting for n, frame in enumerate(frames) if (sighting := watcher.feed(frame, n / 10, 1))]
    assert ([each.reading.values for each in seen if each.reading], len(reads)) == ([[4]], 2 + 5)


def test_a_bump_is_no_news(rig):
    rig.put()
    assert rig.feed(moved(rig.stage.frame(), 9, -6, 1) for _ in range(8)) == []


def test_a_camera_in_the_hand_may_drift():
    table = np.pad(drawn_dice([2, 4, 6]), ((60, 60), (60, 60), (0, 0)), "edge")
    watcher = Watcher(Window(), "above")
    seen = [watcher.feed(moved(table, 4 * n, -2 * n, n / 2), n / 10) for n in range(15)]
    assert [(n, each.reading.values) for n, each in enumerate(seen) if each] == [(2, [2, 4, 6])]


def test_shaking_does_not_hide_a_pip_more():
    watcher = Watcher(Window(0, None, 60), "above")
    frames = shaken([drawn_dice([2, 4, 6])] * 4 + [drawn_dice([2, 5, 6])] * 22, 3)
    seen = [watcher.feed(frame, n / 10, 3) for n, frame in enumerate(frames)]
    assert [each.reading.values for each in seen if each and each.reading] == [[2, 4, 6], [2, 5, 6]]


def test_a_picture_that_will_not_keep_still_is_named_once_and_read_when_it_does(rig):
    _, frame = come_to_rest(rig)
    seen = rig.feed(shaken([frame] * 40, 40, smear=35))
    assert [each.reading for each in seen] == [None, UNSTEADY]
    assert [each.reading.values for each in rig.run(4)] == [HAND]


def test_cups_that_come_and_go_are_not_blamed_on_the_camera(rig):
    seen = []
    for _ in range(10):
        rig.stage.put(0, rig.stage.throw([3, 4]))
        seen += rig.run(4)
    assert states(seen) == ["moving"]
