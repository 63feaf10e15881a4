"""`read_cup` on pictures that its networks were not trained on: right, or unsure for the right reason."""

import math
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files

import cv2
import numpy as np
import pytest

from tests.vision.scenes import HAND, at_rest, drawn_dice, pod_frame, read_scene, read_window
from vision import read_cup
from vision.simulator import Stage, flaws, kinds, surfaces
from vision.simulator.capture import capture, rig_scene
from vision.simulator.portraits import portrait_scene
from vision.simulator.scenes import cup_scene, table_scene


def rig_scenes(count, accident=""):
    return [rig_scene(np.random.default_rng([7, number]), accident) for number in range(count)]


@pytest.mark.parametrize("edge", [24, 60, 200])
def test_dice_that_the_simulator_did_not_draw_are_read_and_placed(edge):
    reading = read_cup(drawn_dice([3, 1, 6, 2, 5, 4], edge))
    assert (reading.status, reading.values, reading.reason, reading.problem) == ("ok", [1, 2, 3, 4, 5, 6], "", "")
    for n, die in enumerate(sorted(reading.dice, key=lambda die: die.x)):
        assert (die.value, die.doubt) == ([3, 1, 6, 2, 5, 4][n], "")
        assert math.dist((die.x, die.y), (2 * edge * (n + 1), 2 * edge)) < edge / 10
        assert die.size == pytest.approx(edge, rel=0.15)
        assert 0.9 < die.confidence <= 1


def test_from_below_the_roll_is_seven_minus_the_face():
    assert read_cup(drawn_dice([1, 2, 2]), view="below").values == [5, 5, 6]


@pytest.mark.parametrize("name", sorted(set(kinds.COMMON)))
def test_every_common_kind_of_dice_is_read_on_the_rig(name, monkeypatch):
    monkeypatch.setattr(kinds, "COMMON", (name,))
    results = [(read_scene(scene), scene.values) for scene in rig_scenes(15)]
    assert all(reading.values == values for reading, values in results if reading.status != "unsure")
    assert sum(reading.status == "ok" for reading, _ in results) >= 14


def test_snapshots_are_read_without_hints():
    verdicts = Counter()
    for number in range(30):
        rng = np.random.default_rng([8, number])
        scene = capture(rng, table_scene(rng, (360, 480), 45, 3))
        reading = read_cup(scene.frame)
        verdicts["asked" if reading.status == "unsure" else reading.values == scene.values] += 1
    assert verdicts[True] >= 17
    assert verdicts[False] == 0


@pytest.mark.parametrize(
    ("accident", "problem"),
    [("leaning", "leaning"), ("stacked", "count"), ("moving", "blur"), ("glare", "glare"), ("blot", "dirty")],
)
def test_an_accident_is_named_and_never_misread(accident, problem):
    scenes = rig_scenes(20, accident)
    readings = [read_scene(scene) for scene in scenes]
    for scene, reading in zip(scenes, readings, strict=True):
        assert reading.status == "unsure" or reading.values == scene.values
        assert bool(reading.reason) == bool(reading.problem) == (reading.status == "unsure")
    assert sum(reading.problem == problem for reading in readings) >= 13


@pytest.mark.parametrize("only", ["translucent", "black"])
def test_in_rough_light_the_hardest_dice_are_always_among_what_they_could_be(only):
    complete = 0
    for number in range(25):
        rng = np.random.default_rng([9, number])
        scene = capture(rng, cup_scene(rng, (300, 300), 45, 5, rough=True, only=only), rough=True)
        reading = read_scene(scene)
        assert reading.status != "empty"
        complete += reading.complete
        for die in reading.dice:
            mark = min(scene.marks, key=lambda mark: math.dist(mark.centre, (die.x, die.y)))
            assert 7 - mark.shown in die.could_be
            assert (die.could_be == (die.value,)) == (not die.doubt)
    assert complete >= 18


@pytest.mark.parametrize("logo", [1, 6])
def test_a_picture_on_the_bottom_face_is_read_only_when_its_value_is_given(logo):
    scenes = [rig_scene(np.random.default_rng([10, number]), logo=logo) for number in range(14)]
    scenes = [scene for scene in scenes if any(mark.logo for mark in scene.marks)]
    told, untold = ([read_scene(scene, given) for scene in scenes] for given in (logo, None))
    assert all(
        reading.status == "unsure" or reading.values == scene.values
        for reading, scene in zip(told, scenes, strict=True)
    )
    assert sum(reading.status == "ok" for reading in told) >= 0.8 * len(scenes) >= 8
    assert {reading.status for reading in untold} == {"unsure"}
    assert sum(reading.reason.endswith("set the logo") for reading in untold) >= 0.7 * len(scenes)
    assert all(
        die.could_be == (1, 2, 3, 4, 5, 6) for reading in untold for die in reading.dice if die.doubt == "a picture"
    )


@pytest.mark.parametrize("turns", range(4))
def test_crowded_dice_far_from_the_lens_are_read_and_placed_on_every_side_of_it(turns):
    scene = rig_scene(np.random.default_rng([70, 2048]))
    frame, places = scene.frame, np.array([scene.circle[:2], *(mark.centre for mark in scene.marks)])
    for _ in range(turns):
        places = np.column_stack([places[:, 1], frame.shape[1] - 1 - places[:, 0]])
        frame = np.rot90(frame)
    reading = read_cup(frame, "below", len(scene.marks), (*places[0], scene.circle[2]), scene.die_px)
    assert (reading.status, reading.values) == ("ok", scene.values)
    for place in places[1:]:
        assert min(math.dist(place, (die.x, die.y)) for die in reading.dice) < scene.die_px / 10


def test_an_empty_cup_or_a_bare_plate_is_empty():
    assert {read_scene(scene).status for scene in rig_scenes(20, "empty")} == {"empty"}


def test_the_leaning_die_is_the_one_in_doubt():
    stage = Stage("pod", 3)
    cup = stage.throw(HAND)
    reading = read_window(stage, at_rest(stage, stage.lean(cup)), 5)
    assert reading.reason == "one die is leaning"
    assert sorted(die.value for die in reading.dice if not die.doubt) == HAND[:4]
    assert min(reading.dice, key=lambda die: die.confidence).doubt == "leaning"
    assert reading.complete
    assert sorted(die.could_be for die in reading.dice) == [(1,), (1, 2, 3, 4, 5, 6), (3,), (4,), (6,)]


@pytest.mark.parametrize(("expect", "reason"), [(6, "5 of 6 seen"), (4, "5 seen, 4 expected: take one out")])
def test_a_wrong_count_is_unsure_with_the_best_guess(expect, reason):
    reading = read_cup(pod_frame(), "below", expect)
    assert (reading.status, reading.problem, reading.reason, reading.values) == ("unsure", "count", reason, HAND)


@pytest.mark.parametrize(
    ("gain", "lift", "reason"), [(0, 0, "too dark"), (0.02, 0, "too dark"), (1, 255, "too bright")]
)
def test_a_frame_that_shows_nothing_is_not_called_empty(gain, lift, reason):
    reading = read_cup(cv2.convertScaleAbs(pod_frame(), alpha=gain, beta=lift), "below", 6, die_px=72)
    assert (reading.status, reading.reason) == ("unsure", reason)


def test_a_die_lost_in_a_smear_is_not_left_out_of_a_sure_hand():
    picture = drawn_dice([3, 5, 4])
    picture[:, 300:] = flaws.smear(picture[:, 300:].copy(), 40, 0.5)
    assert read_cup(picture).status == "unsure"


def test_a_die_cut_in_half_by_the_edge_is_unsure():
    assert read_cup(drawn_dice([3, 5, 6])[:, :368]).status == "unsure"


@pytest.mark.parametrize("value", range(1, 7))
def test_a_die_that_is_mostly_in_the_picture_is_read(value):
    reading = read_cup(drawn_dice([3, 5, value])[:, :379], expect=3)
    assert (reading.status, reading.values) == ("ok", sorted([3, 5, value]))


def test_dice_that_show_only_their_tops_are_read_on_a_plain_table():
    scenes = [capture(rng, portrait_scene(rng, 30)) for rng in (np.random.default_rng([11, n]) for n in range(30))]
    results = [(read_cup(scene.frame, expect=3, logo=1), scene.values) for scene in scenes]
    assert all(reading.values == values for reading, values in results if reading.status != "unsure")
    assert sum(reading.status == "ok" for reading, _ in results) >= 25


def test_a_rough_carpet_shows_no_sure_die():
    carpets = [surfaces.rough(np.random.default_rng([12, number]), (240, 240), 25) for number in range(12)]
    assert "ok" not in {read_cup(carpet).status for carpet in carpets}


def test_only_the_dice_within_the_circle_count():
    picture = drawn_dice([1, 2, 3, 4])
    reading = read_cup(picture, circle=(300, 120, 115), die_px=60)
    assert (reading.status, reading.values) == ("ok", [2, 3])
    assert sorted(round(die.x / 10) for die in reading.dice) == [24, 36]


@pytest.mark.parametrize("die_px", [50, 72, 100])
def test_a_rough_die_size_will_do(die_px):
    assert read_cup(pod_frame(), "below", 5, die_px=die_px).values == HAND


def test_grey_alpha_and_strided_frames_are_read_and_left_alone():
    frame = pod_frame()
    frame.flags.writeable = False
    for variant in (frame, frame[::-1, :, ::-1], frame[..., 1], cv2.cvtColor(frame, cv2.COLOR_BGR2BGRA)):
        assert read_cup(variant, "below", np.int64(5), np.array([320, 240, 225]), np.float32(72)).values == HAND


def test_threads_get_their_own_answers():
    frames = [drawn_dice([value] * count) for value in range(1, 7) for count in (1, 2, 3)] * 2
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda frame: read_cup(frame, die_px=60), frames))
    assert together == [read_cup(frame, die_px=60) for frame in frames]


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"frame": None}, "frame must be a numpy array"),
        ({"frame": np.zeros((99, 99, 3))}, "uint8"),
        ({"frame": np.zeros((99, 99, 2), np.uint8)}, "(99, 99, 2)"),
        ({"frame": np.zeros((0, 99, 3), np.uint8)}, "at least 16"),
        ({"view": "Below"}, "view"),
        ({"expect": -1}, "expect"),
        ({"expect": 2.5}, "expect"),
        ({"circle": (1, 2)}, "circle"),
        ({"circle": (50, 50, math.nan)}, "circle"),
        ({"circle": (-500, 50, 40)}, "covers too little"),
        ({"logo": 2}, "logo must be 1, 6 or None"),
        ({"logo": True}, "logo"),
        ({"die_px": 0}, "die_px"),
        ({"die_px": 10**400}, "die_px"),
    ],
)
def test_a_bad_argument_is_named(arguments, named):
    with pytest.raises(ValueError, match=re.escape(named)):
        read_cup(**{"frame": np.zeros((99, 99, 3), np.uint8), **arguments})


@pytest.mark.parametrize("shape", [(16, 16), (16, 3000), (2001, 17)])
@pytest.mark.parametrize("die_px", [None, 12, 5000])
def test_frames_of_odd_shapes_are_empty(shape, die_px):
    assert read_cup(np.full((*shape, 3), 90, np.uint8), die_px=die_px).status == "empty"


def test_the_networks_weigh_under_four_megabytes_together():
    assert 0 < sum(len(file.read_bytes()) for file in (files("vision.reader") / "models").iterdir()) < 4_000_000


@pytest.mark.parametrize("seed", [(77, 280), (77, 849), (77, 1574), (77, 1828), (77, 2335), (1229, 2068), (1229, 2123)])
def test_a_leaning_die_whose_two_faces_pass_for_one_is_neither_misread_nor_overlooked(seed):
    assert read_scene(rig_scene(np.random.default_rng(seed), "leaning")).status == "unsure"


@pytest.mark.parametrize("expect", [1, None])
def test_a_lone_die_of_the_colour_of_the_lining_is_no_empty_cup(expect):
    scene = rig_scene(np.random.default_rng([1229, 1355]))
    reading = read_cup(scene.frame, "below", expect, scene.circle, scene.die_px)
    assert reading.status == "unsure" or reading.values == scene.values


@pytest.mark.parametrize("seed", [(1229, 240), (1229, 1827), (77, 700), (77, 826)])
def test_with_no_count_a_die_in_a_crowd_is_not_left_out_of_a_sure_hand(seed):
    scene = rig_scene(np.random.default_rng(seed))
    reading = read_cup(scene.frame, "below", None, scene.circle, scene.die_px)
    assert reading.status == "unsure" or reading.values == scene.values


@pytest.mark.parametrize("number", [307, 416, 565, 499], ids=["two faces as one", "a side", "a far side", "an ace"])
def test_what_is_no_upper_face_does_not_make_up_the_count_of_a_snapshot(number):
    rng = np.random.default_rng([1230, number])
    scene = capture(rng, table_scene(rng, (360, 480), 45, int(rng.integers(1, 6))))
    reading = read_cup(scene.frame, expect=len(scene.marks))
    assert reading.status == "unsure" or reading.values == scene.values


@pytest.mark.parametrize("number", [48, 56, 496, 856], ids=["cup finder", "cup finder 2", "finder", "finder 2"])
def test_a_spare_die_that_only_one_finder_makes_out_is_not_overlooked(number):
    scene = rig_scene(np.random.default_rng([6, number]))
    assert read_cup(scene.frame, "below", len(scene.marks) - 1, scene.circle, scene.die_px).status == "unsure"
