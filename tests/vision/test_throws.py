"""Videos: each throw is reported once, and nothing else is."""

import cv2
import numpy as np
import pytest

from tests.vision.scenes import drawn_dice
from tests.vision.sequences import film, moved, shaken, thrown
from vision.pictures.decoding import PictureError
from vision.watching.throws import read_file, throws_in

DICE = drawn_dice([2, 4, 6])
TABLE = DICE[0, 0].tolist()


def said(frames, expect=None):
    throws = throws_in(((n / 10, frame) for n, frame in enumerate(frames)), "above", expect)
    return [throw.reading.reason or throw.reading.values for throw in throws]


def covered(frame, right, colour=(90, 120, 170)):
    return cv2.rectangle(frame.copy(), (0, 0), (right, len(frame)), colour, -1)


def test_each_throw_is_reported_once_by_a_shaking_camera_even_if_it_is_the_same():
    frames = thrown([2, 4, 6]) + thrown([2, 4, 6]) + thrown([1, 5, 5]) + [drawn_dice([1, 5, 5])] * 25
    assert said(shaken(frames, 3)) == [[2, 4, 6], [2, 4, 6], [1, 5, 5]]


@pytest.mark.parametrize("expect", [None, 3])
def test_dice_that_are_covered_uncovered_or_left_behind_are_no_throw(expect):
    frames = [DICE] * 4 + [covered(DICE, 180)] * 4 + [DICE] * 4 + [covered(moved(DICE, 6, 4), 300, TABLE)] * 4
    assert said(frames, expect) == [[2, 4, 6]]


def test_a_die_that_comes_late_belongs_to_its_throw_unless_it_is_very_late():
    assert said([covered(DICE, 180, TABLE)] * 5 + [DICE] * 4) == [[2, 4, 6]]
    assert said([covered(DICE, 180, TABLE)] * 20 + [DICE] * 4) == [[4, 6], [2, 4, 6]]


def test_a_doubt_is_reported_only_if_it_lasts():
    assert said([DICE] * 4, expect=4) == ["3 of 4 seen"]
    assert said([covered(DICE, 180)] * 20 + [DICE] * 4, expect=3) == [[2, 4, 6]]


def test_a_picture_that_will_not_keep_still_is_named():
    unsteady, values = said([*shaken([DICE] * 35, 30, smear=30), *[DICE] * 4])
    assert ("will not keep still" in unsteady, values) == (True, [2, 4, 6])


@pytest.mark.parametrize("suffix", [".mp4", ".mov", ".mkv", ".avi"])
def test_every_format_gives_the_same_throw_whatever_its_name(tmp_path, suffix):
    film(tmp_path / f"throw{suffix}", thrown([2, 4, 6]))
    path = (tmp_path / f"throw{suffix}").rename(tmp_path / "würfel 骰子 \udcfc 100%d.jpg")
    assert [(round(throw.at, 2), throw.reading.values) for throw in read_file(path, "above", 3, None)] == [
        (0.6, [2, 4, 6])
    ]


def test_a_video_that_is_cut_short_gives_its_throws_and_then_says_so(tmp_path, capfd):
    film(path := tmp_path / "throw.avi", thrown([2, 4, 6]) + [DICE] * 50)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 5])
    throws = read_file(path, "above", None, None)
    assert next(throws).reading.values == [2, 4, 6]
    with pytest.raises(PictureError, match=r"throw\.avi: the video is damaged or cut short after"):
        next(throws)
    assert capfd.readouterr().err == ""


def test_a_video_too_small_to_show_a_die_is_refused(tmp_path):
    film(tmp_path / "tiny.avi", [np.zeros((8, 8, 3), np.uint8)] * 3)
    with pytest.raises(PictureError, match="8 x 8 pixels is too small"):
        list(read_file(tmp_path / "tiny.avi", "above", None, None))


@pytest.mark.parametrize(("start", "cause"), [(b"\0\0\0\x18ftypheic", "heic"), (b"#EXTM3U\nthrow.avi", "no_picture")])
def test_what_only_resembles_a_video_is_not_played(tmp_path, start, cause):
    (tmp_path / "a.mp4").write_bytes(start)
    with pytest.raises(PictureError) as refusal:
        list(read_file(tmp_path / "a.mp4", "above", None, None))
    assert refusal.value.cause == cause
