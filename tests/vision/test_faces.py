"""The check that pips lie as they do on a real die."""

import cv2
import numpy as np
import pytest

from vision.reader.faces import PATTERNS, has_a_faint_pip, is_face, may_be_ghosts


def seen(pips, turn, slant=1.0):
    cos, sin = np.cos(turn), np.sin(turn)
    return np.array(pips, float) * 0.25 @ np.array([[cos, sin], [-sin, cos]]) @ [1, slant * 1j]


@pytest.mark.parametrize("value", range(1, 7))
def test_a_face_passes_as_itself_alone_at_any_turn_and_slant(value):
    rng = np.random.default_rng(value)
    for _ in range(50):
        pips = rng.permutation(seen(PATTERNS[value], rng.uniform(0, 7), rng.uniform(0.65, 1)))
        pips += rng.uniform(-0.01, 0.01, (value, 2)) @ [1, 1j]
        assert [other for other in range(1, 7) if is_face(pips, other)] == [value]


@pytest.mark.parametrize(
    ("middle", "ghostly"),
    [((235, 235, 235), False), ((150, 150, 150), False), ((60, 190, 240), False), ((245, 190, 70), True)],
)
def test_a_pip_in_the_dies_own_colour_may_be_a_ghost_but_a_white_shaded_or_gold_one_is_not(middle, ghostly):
    pips, crop = np.array([(12, 12), (20, 20), (28, 28)]), np.full((40, 40, 3), (130, 100, 35), np.uint8)
    for pip, shade in zip(pips.tolist(), [(235, 235, 235), middle, (235, 235, 235)], strict=True):
        cv2.circle(crop, pip, 3, shade, -1)
    assert may_be_ghosts(crop, (pips @ [1, 1j]).tolist()) == ghostly


def test_an_asian_two_passes():
    assert is_face(seen([(0, -0.8), (0, 0.8)], 0.3), 2)


@pytest.mark.parametrize(
    "pips",
    [
        pytest.param([(1, 1)], id="half a two"),
        pytest.param([(0, 0), (1, 1)], id="a one and a speck"),
        pytest.param([(-1, -1), (1, 1), (1, -1)], id="a four with a pip hidden"),
        pytest.param([(-1, -1), (1, 1), (0, 0), (1, -1)], id="a five with a pip hidden"),
        pytest.param([(-1, -1), (1, 1), (-1, 1), (1, -1), (1, 0)], id="a six with a pip hidden"),
        pytest.param([(-1, -1), (1, 1), (-1, 1), (1, -1), (0, 0), (1, 0)], id="a five and a speck"),
        pytest.param([(-2, -2), (2, 2), (-2, 2), (2, -2)], id="wider than the die"),
        pytest.param([(0, -1), (2, 1), (0, 1), (2, -1)], id="astride two dice"),
    ],
)
def test_pips_that_no_die_has_fail(pips):
    assert not any(is_face(seen(pips, turn), len(pips)) for turn in (0, 0.4, 1.1))


@pytest.mark.parametrize(
    ("body", "levels", "faint"),
    [
        (25, (255, 150, 255), True),
        (25, (200, 150, 200), False),
        (25, (200, 80, 200), True),
        (230, (20, 120, 20), False),
    ],
)
def test_a_grey_pip_among_white_ones_may_be_a_far_one(body, levels, faint):
    places, crop = (12, 20, 28), np.full((40, 40, 3), body, np.uint8)
    for place, level in zip(places, levels, strict=True):
        cv2.circle(crop, (place, place), 3, (level,) * 3, -1)
    assert has_a_faint_pip(crop, [complex(place, place) for place in places]) == faint
