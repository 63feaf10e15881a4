"""The count settles only what is in doubt, and "empty" needs evidence too."""

import cv2
import numpy as np
import pytest

from tests.vision.scenes import at_rest, read_window
from training.trials import chair, cup, table
from vision import read_cup
from vision.simulator import Stage, table_picture
from vision.simulator.capture import rig_scene


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("blur", [0, 5])
def test_a_real_die_is_never_dropped_to_make_the_count_fit(seed, blur):
    scene = table_picture([[1, 2, 3], [4, 5], [6, 1]], seed, camera="phone", rough=True)
    x, y = np.rint(scene.marks[-1].centre).astype(int)
    patch = scene.frame[y - 25 : y + 25, x - 25 : x + 25]
    patch[:] = cv2.blur(patch, (blur + 1, blur + 1))
    assert read_cup(scene.frame, expect=6).status == "unsure"


OVERLOOKED = {
    "just behind another": (chair, 1, 2),
    "in a huddle from a chair": (chair, 1, 24),
    "in a huddle from above": (table, 1, 13),
    "touching another in a cup": (cup, 1, 348),
    "faintly marked among its fellows": (table, 5, 759),
    "white on a white checked cloth": (table, 5, 450),
    "among a loud cloth's blotches": (table, 5, 465),
}


@pytest.mark.parametrize(("make", "seed", "number"), OVERLOOKED.values(), ids=list(OVERLOOKED))
def test_a_die_is_found_though_the_count_is_met_without_it(make, seed, number):
    frame, hints, values = make(seed, number)
    reading = read_cup(frame, **hints | {"expect": len(values) - 1})
    assert (reading.problem, reading.values) == ("count", values)


@pytest.mark.parametrize("number", [186, 194])
def test_a_poor_second_view_of_a_die_raises_no_question(number):
    frame, hints, values = cup(1, number, counted=False)
    reading = read_cup(frame, **hints)
    assert (reading.status, reading.values) == ("ok", values)


def test_one_pip_of_a_black_two_is_never_a_sure_one():
    frame, hints, values = cup(3, 20542)
    reading = read_cup(frame, **hints)
    assert reading.status == "unsure" or reading.values == values


@pytest.mark.parametrize("edge", [60, 150])
def test_a_dark_die_with_one_large_pale_pip_that_fills_the_picture_is_not_empty(edge):
    frame = np.full((int(1.5 * edge),) * 2 + (3,), 170, np.uint8)
    cv2.rectangle(frame, (edge // 4,) * 2, (5 * edge // 4,) * 2, (30, 30, 30), cv2.FILLED)
    cv2.circle(frame, (3 * edge // 4,) * 2, edge // 5, (225, 225, 225), cv2.FILLED, cv2.LINE_AA)
    reading = read_cup(cv2.GaussianBlur(frame, (0, 0), 1), expect=1)
    assert reading.status == "unsure" or reading.values == [1]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("smear", [(301, 1), (1, 301)])
def test_a_cup_that_is_smeared_out_of_sight_is_not_empty(seed, smear):
    stage = Stage("pod", seed)
    frame = cv2.blur(at_rest(stage, stage.throw([2, 5])), smear)
    assert read_window(stage, frame, 2).status == "unsure"


def test_a_cup_whose_only_die_is_under_glare_is_not_empty():
    frame = np.full((400, 400, 3), 25, np.uint8)
    cv2.circle(frame, (190, 210), 38, (255, 255, 255), cv2.FILLED)
    reading = read_cup(cv2.GaussianBlur(frame, (0, 0), 4), "below", 1, (200, 200, 180), 54)
    assert (reading.status, reading.problem) == ("unsure", "glare")


def test_a_lone_black_one_whose_size_the_finder_misjudges_is_read():
    scene = rig_scene(np.random.default_rng([2, 24441]))
    assert read_cup(scene.frame, "below", 1, scene.circle, scene.die_px).values == [6]


def test_a_black_one_of_which_only_the_pip_shows_is_no_empty_cup():
    scene = rig_scene(np.random.default_rng([11, 18818]))
    reading = read_cup(scene.frame, "below", 1, scene.circle, scene.die_px)
    assert reading.status != "empty" and reading.values == scene.values
