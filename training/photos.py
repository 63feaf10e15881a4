"""The training photos, as the simulator renders them, with their truth as rows of numbers."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from vision.frames import Array, Frame
from vision.pictures.scaling import shrink
from vision.simulator import flaws, paint, surfaces
from vision.simulator.capture import capture
from vision.simulator.paint import between, pick
from vision.simulator.portraits import portrait_scene
from vision.simulator.scenes import cup_scene, table_scene
from vision.simulator.truth import Mark, Scene

HALVINGS, MOST_DICE = 4, 9
NOWHERE = -1e4
"""Where the dice and pips lie that a photo does not have."""

_LOGOS = (None,) * 4 + (1, 6)
_ACCIDENTS = {"": 0.6, "leaning": 0.2, "stacked": 0.02, "glare": 0.1, "blot": 0.03, "moving": 0.05}
_HARD_KINDS = ("",) * 9 + ("translucent",) * 3 + ("black",)
"""The dice that are hardest to read get more than their share of the cups."""
_FAINTEST = 13
"""In levels. Pips that nobody could make out would only teach the networks to see dice in any smudge."""


class Page(NamedTuple):
    """Some photos. `pixels` holds each square picture and its halvings, row after row, with four bytes a pixel.

    A row of `scenes` is the side, a die's edge, whether it is seen from below, and the x and y of the lens's axis.
    `marks` has `MOST_DICE` rows for each photo, which `training.draws.Marks` names.
    """

    pixels: Array
    starts: Array
    scenes: Array
    marks: Array


def render_page(seed: int, number: int, photos: int) -> Page:
    rng = np.random.default_rng([seed, number, 1])  # The measured sets draw on [seed, number].
    subjects = [_cup] * 17 + [_snapshot] * 16 + [_seated] * 6 + [_portrait] * 10 + [_cloth]
    scenes = [pick(rng, subjects)(rng) for _ in range(photos)]
    pictures = [picture for scene in scenes for picture in _halvings(_as_saved(rng, scene))]
    starts = np.cumsum([0] + [len(picture) for picture in pictures[:-1]]).reshape(photos, HALVINGS)
    rows = [(len(scene.frame), scene.die_px, scene.view == "below", *scene.axis) for scene in scenes]
    marks = np.tile(np.array([NOWHERE, NOWHERE, 1, 0, 0, 1, 0, 0, 1] + [0] * 19, np.float32), (photos, MOST_DICE, 1))
    for these, scene in zip(marks, scenes, strict=True):
        for row, mark in zip(these, (mark for mark in scene.marks if not mark.stacked), strict=False):
            row[:] = _row(mark)
    return Page(np.concatenate(pictures), starts, np.array(rows, np.float32), marks)


def _row(mark: Mark) -> list[float]:
    pips = np.full((6, 2), NOWHERE)
    pips[: len(mark.pips)] = mark.pips
    visible = mark.contrast > _FAINTEST or mark.glare + mark.cover > 0.05 or mark.smear > 0.3
    shape = [*mark.centre, *mark.axes.ravel(), *mark.depth, mark.size, mark.angle]
    faults = [mark.smear, mark.lean, mark.glare, mark.cover]
    return [*shape, 6 if mark.logo else mark.shown - 1, visible, *faults, *pips.ravel()]


def _accident(rng: Generator) -> str:
    return str(rng.choice(list(_ACCIDENTS), p=list(_ACCIDENTS.values())))


def _cup(rng: Generator) -> Scene:
    slanted, rough, accident = rng.random() < 0.5, rng.random() < 0.45, _accident(rng)
    die_px, count = between(rng, 31, 54), pick(rng, (0, 0, 1, 1, 2, 3, 4, 5, 5, 5, 5, 6, 6, 6))
    shape = (int(die_px * rng.uniform(5.2, 7)),) * 2
    scene = cup_scene(rng, shape, die_px, count, slanted, rough, accident, pick(rng, _HARD_KINDS), pick(rng, _LOGOS))
    return capture(rng, scene, rng.random() < (0.8 if rough else 0.3), accident)


def _snapshot(rng: Generator, seated: bool = False) -> Scene:
    accident = _accident(rng).replace("stacked", "") if rng.random() < 0.3 else ""
    die_px, count = between(rng, 20 if seated else 17, 50), pick(rng, (0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9))
    side = int(die_px * rng.uniform(5.5, 7.5))
    if seated:
        count = pick(rng, (1, 2, 3, 4, 5, 5, 5, 6))
    elif rng.random() < 0.08:  # A close-up, whose sharp pips must not pass for small dice.
        die_px, count, side = between(rng, 60, 110), min(count, 3), 280
    dark, odd = rng.random() < 0.1, rng.random() < (0.08 if seated else 0.22)
    scene = table_scene(rng, (side, side), die_px, count, accident, pick(rng, _LOGOS), dark, seated, odd)
    return capture(rng, scene, rng.random() < 0.5, accident, between(rng, 1, 2.6) if dark else 1)


def _seated(rng: Generator) -> Scene:
    return _snapshot(rng, seated=True)


def _portrait(rng: Generator) -> Scene:
    return capture(rng, portrait_scene(rng, between(rng, 19, 56)), rng.random() < 0.25)


def _cloth(rng: Generator) -> Scene:
    die_px = between(rng, 14, 30)
    return Scene(paint.soften(surfaces.rough(rng, (160, 160), die_px), between(rng, 0.2, 0.9)), [], "above", die_px)


def _as_saved(rng: Generator, scene: Scene) -> Frame:
    """Most keep their full colour, as a rig's larger dice would: it is all that tells a pip from a far pip's ghost."""
    frame = scene.frame
    if rng.random() < 0.06:
        frame = flaws.bands(frame, rng.uniform(0.1, 0.5), scene.die_px * between(rng, 0.7, 8), rng.uniform(0, 7))
    colour = cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444 if rng.random() < 0.55 else cv2.IMWRITE_JPEG_SAMPLING_FACTOR_420
    settings = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(60, 100, 2).max()), cv2.IMWRITE_JPEG_SAMPLING_FACTOR, colour]
    return np.asarray(cv2.imdecode(cv2.imencode(".jpg", frame, settings)[1], cv2.IMREAD_COLOR), np.uint8)


def _halvings(frame: Frame) -> list[Array]:
    pictures = [np.asarray(cv2.cvtColor(frame, cv2.COLOR_BGR2BGRA), np.uint8)]
    while len(pictures) < HALVINGS:
        pictures.append(shrink(pictures[-1], 0.5))
    return [picture.view(np.int32).ravel() for picture in pictures]
