"""The simulator is seeded, and its truth is what it draws."""

import itertools
import math
from dataclasses import replace

import cv2
import numpy as np
import pytest

from companion.bench.blobs import count_blobs
from companion.bench.reader import measure
from tests.vision.scenes import HAND, at_rest, pod_frame
from training.pictures.album import take_photo
from vision.simulator import Stage, kinds
from vision.simulator.capture import rig_scene
from vision.simulator.layout import Piece
from vision.simulator.lens import Lens, rotation
from vision.simulator.light import random_light
from vision.simulator.shading import draw_dice


def test_a_seed_gives_one_picture():
    assert np.array_equal(pod_frame(seed=4), pod_frame(seed=4))
    assert not np.array_equal(pod_frame(seed=4), pod_frame(seed=5))
    first, again, other = (rig_scene(np.random.default_rng(seed)).frame for seed in (7, 7, 8))
    assert np.array_equal(first, again) and not np.array_equal(first, other)


@pytest.mark.skipif(not hasattr(cv2, "IMWRITE_JPEG_SAMPLING_FACTOR"), reason="training needs OpenCV 4.7")
def test_a_seed_gives_one_training_photo():
    assert take_photo(1, 7).jpeg == take_photo(1, 7).jpeg != take_photo(1, 8).jpeg


def test_a_table_window_lies_in_a_frame_whose_middle_the_far_faces_lean_towards():
    scenes = [rig_scene(np.random.default_rng([3, number])) for number in range(20)]
    tables = [scene for scene in scenes if scene.frame.shape[:2] != (480, 640)]
    assert tables
    for scene in tables:
        assert scene.shows_every_die
        for mark in scene.marks:
            inwards = np.array(scene.frame.shape[1::-1]) / 2 - mark.centre
            assert inwards @ mark.depth > 0.9 * np.linalg.norm(inwards) * np.linalg.norm(mark.depth)


def test_every_frame_has_fresh_noise():
    stage = Stage("pod", 1)
    assert 0.5 < cv2.absdiff(stage.frame(), stage.frame()).mean() < 5


@pytest.mark.parametrize("value", range(1, 7))
def test_a_blob_counter_sees_the_pips_that_were_drawn(value):
    rng = np.random.default_rng(value)
    kind = replace(kinds.random_kind(rng, "white", 16), pips=kinds.pip_places(0.42, False), gloss=0)
    kind = replace(kind, pip_radii=np.full(21, 0.16))
    lens, canvas = (
        Lens.aimed(np.array([0, 0, -110]), rotation(), 4.5, np.array([80, 80])),
        np.zeros((160, 160, 3), np.uint8),
    )
    draw_dice(canvas, [Piece(kind, value, "below", 0, 0, 0.3)], lens, random_light(rng, 4, 50, 60))
    assert count_blobs(canvas, 72) == [value]


def test_opposite_faces_make_seven():
    assert all(np.array_equal(kinds.AXES[value][2], -kinds.AXES[7 - value][2]) for value in range(1, 7))


def test_dice_never_lie_in_each_other():
    stage = Stage("pod", 2)
    for count in [2, 5, 6, 10] * 5:
        cup = stage.throw([3] * count)
        outlines = [cv2.convexHull(piece.place(piece.kind.skin)[:, :2].astype(np.float32)) for piece in cup.pieces]
        assert len(outlines) == count
        for one, other in itertools.combinations(outlines, 2):
            assert cv2.intersectConvexConvex(one, other)[0] < 2


def test_a_re_roll_moves_only_its_dice():
    stage = Stage("pod", 3)
    before = stage.throw(HAND)
    after = stage.reroll(before, {1: 5, 4: 2})
    assert (before.values, after.values) == (HAND, [1, 5, 4, 6, 2])
    moves = [math.hypot(old.x - new.x, old.y - new.y) for old, new in zip(before.pieces, after.pieces, strict=True)]
    assert [move > 0 for move in moves] == [False, True, False, False, True]


def test_a_cup_changes_its_own_window_and_no_other():
    stage = Stage("table", 1, 8)
    empty = stage.frame()
    rows, columns = np.nonzero(cv2.absdiff(empty, at_rest(stage, stage.throw(HAND), 3)).max(axis=2) > 30)
    x, y, radius = stage.windows[3].circle
    assert np.hypot(columns - x, rows - y).max() <= radius + 1


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Stage("box", 1), "build"),
        (lambda: Stage("pod", 1, 2), "room for"),
        (lambda: Stage("pod", 1).throw([7]), "1 to 6"),
        (lambda: Stage("pod", 1).throw([1] * 25), "do not fit"),
        (lambda: (stage := Stage("pod", 1)).reroll(stage.throw([1]), {3: 1}), "none at 3"),
    ],
)
def test_what_cannot_be_staged_is_refused(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_the_benchmark_scores_the_reader_beside_the_blob_counter():
    ticks, threads = [], cv2.getNumThreads()
    rows = {row["figure"]: row for row in measure(lambda: ticks.append(1), 20)}
    assert (len(ticks), cv2.getNumThreads()) == (20, threads)
    assert all(list(row) == ["figure", "value", "unit", "baseline", "baseline_is"] for row in rows.values())
    assert {"reader time", "gate time"} < set(rows)
    assert {"table of 30 dice, one thread", "table of 30 dice, all threads"} < set(rows)
    for things in ("cups", "tables"):
        assert sum(row["value"] for name, row in rows.items() if name.startswith(things)) == 100
    assert rows["cups read right"]["value"] > rows["cups read right"]["baseline"]
    small, large = (rows[f"peak memory, {size} megapixel photograph"]["value"] for size in (12, 48))
    assert large - small > 36 * 3  # The extra pixels alone.
