import math

import cv2
import numpy as np
import pytest

from tests.hardware.scenes import scene, shifted
from vision import Die
from vision.calibration import survey
from vision.calibration.landmarks import has_moved, learn_landmarks


@pytest.mark.parametrize("build", ["pod", "table"])
@pytest.mark.parametrize("state", ["empty", "cup"])
def test_every_window_is_found_and_nothing_else(build, state):
    rig = scene(build)
    found = survey.find_windows(getattr(rig, state), 6)
    assert len(found) == len(rig.windows)
    for window in rig.windows:
        assert min(math.dist(window.circle, circle) for circle in found) < 0.02 * window.circle[2]


def test_a_lamp_or_a_dark_picture_is_no_window():
    dark = np.full((480, 640, 3), 20, np.uint8)
    assert survey.find_windows(dark, 1) == []
    assert survey.find_windows(cv2.circle(dark, (320, 240), 90, (255, 255, 255), -1), 1) == []


def test_blur_is_measured_in_pixels_and_sharpness_falls_with_it_but_not_with_the_light():
    rig = scene()
    window = [rig.windows[0].circle]
    frames = {smear: cv2.GaussianBlur(rig.cup, (0, 0), smear) for smear in (0.5, 2, 4, 8)}
    scores = [survey.sharpness(frame, window) for frame in frames.values()]
    assert scores == sorted(scores, reverse=True)
    assert survey.sharpness(frames[2] // 2, window) == pytest.approx(scores[1], rel=0.05)
    assert survey.blur_px(frames[4]) == pytest.approx(4, abs=1)
    assert survey.blur_px(np.zeros_like(rig.cup)) is None


def test_glare_counts_a_burnt_spot_in_the_window_but_not_a_white_die_or_a_spot_outside():
    frame = np.zeros((480, 640, 3), np.uint8)
    for centre in ((320, 240), (20, 20)):
        cv2.circle(frame, centre, 20, (255, 255, 255), -1)
    assert survey.glare(frame, (320, 240, 200)) == pytest.approx(0.01, abs=0.001)
    assert survey.glare(frame, (320, 240, 200), [Die(320, 240, 40, 1)]) == 0


@pytest.mark.parametrize("build", ["pod", "table"])
def test_a_bump_is_noticed_but_not_a_tremor_or_a_change_of_light(build):
    rig = scene(build)
    circles = [window.circle for window in rig.windows]
    landmarks = learn_landmarks(rig.empty, circles)
    moved = [has_moved(shifted(rig.empty, share * circles[0][2]), circles, landmarks) for share in (0.03, 0.2, 1)]
    assert moved == [False, True, True]
    assert not any(has_moved(rig.empty // dimming, circles, landmarks) for dimming in (3, 255))


def test_landmarks_keep_nothing_of_a_windows_middle():
    rig = scene()
    x, y, radius = rig.windows[0].circle
    marked = cv2.circle(rig.empty.copy(), (round(x), round(y)), round(0.65 * radius), (255, 255, 255), 9)
    assert learn_landmarks(marked, [(x, y, radius)]) == learn_landmarks(rig.empty, [(x, y, radius)])


@pytest.mark.parametrize("landmarks", [{}, {"version": 1, "patches": 3}, {"version": 1, "patches": ["AAAA"]}])
def test_damaged_landmarks_raise_no_alarm(landmarks):
    assert not has_moved(scene().empty, [(100, 100, 80)], landmarks)
