"""Takes a scene's picture: accidents, focus, exposure and noise. The marks are told what befell each die."""

import math
from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from vision.frames import Frame
from vision.simulator import cups, flaws, paint
from vision.simulator.paint import between, heading, pick
from vision.simulator.scenes import cup_scene
from vision.simulator.truth import Scene


def rig_scene(
    rng: Generator, accident: str = "", logo: int | None = None, rough: bool = False, only: str = ""
) -> Scene:
    """A pod or table window with one to six dice. `accident` may also be "leaning", "stacked" or "empty"."""
    slanted, count = rng.random() < 0.3, 0 if accident == "empty" else pick(rng, (1, 2, 3, 4, 5, 5, 5, 5, 6))
    shape, die_px = ((320, 320), rng.uniform(36, 48)) if slanted else ((480, 640), rng.uniform(47, 94))
    count = max(count, 2) if accident == "stacked" else count
    scene = cup_scene(rng, shape, die_px, count, slanted, rough, accident, only, logo)
    scene = capture(rng, scene, rough, accident)
    if not scene.shows_every_die:  # A rig's camera sees its whole window.
        return rig_scene(rng, accident, logo, rough, only)
    return _set_in_deck(scene) if slanted else scene


def _set_in_deck(scene: Scene) -> Scene:
    """The whole frame of which a table's window is a part, so that the lens points at its middle as on a real one."""
    assert scene.circle is not None
    (height, width), (x, y, radius) = scene.frame.shape[:2], scene.circle
    half = np.ceil(np.maximum(scene.axis, np.subtract((width, height), scene.axis))).astype(int)
    left, top = corner = np.rint(half - scene.axis).astype(int)
    frame = paint.flat(2 * half[::-1] + 1, cups.DECK)
    frame[top : top + height, left : left + width] = scene.frame
    marks, circle = [mark.moved(corner) for mark in scene.marks], (x + float(left), y + float(top), radius)
    return replace(scene, frame=frame, marks=marks, circle=circle, axis=(half[0], half[1]))


def capture(rng: Generator, scene: Scene, rough: bool = False, accident: str = "", exposure: float = 1) -> Scene:
    """`accident` is "", "glare", "blot" or "moving". A `rough` picture may be dim, soft, noisy and off colour."""
    canvas, die_px = scene.frame, scene.die_px
    if accident == "blot":
        for victim in scene.marks[:2]:
            at, radius = victim.centre + rng.uniform(-0.4, 0.4, 2) @ victim.axes, die_px * rng.uniform(0.2, 0.45)
            pick(rng, (flaws.blot, flaws.blot if scene.view == "below" else flaws.finger))(rng, canvas, at, radius)
            for mark in scene.marks:
                mark.cover += mark.share_under(at, radius)
    flaws.uneven(rng, canvas, rng.uniform(0, 0.35 if rough else 0.1))
    gain = (
        pick(rng, (between(rng, 0.14, 1), rng.uniform(0.7, 1.1), rng.uniform(0.8, 1.6)))
        if rough
        else rng.uniform(0.8, 1.25)
    )
    canvas = flaws.expose(rng, canvas, gain * exposure, 1 if rough else 0.4)
    _reflect_leds(rng, scene, canvas, rough, accident == "glare")
    if rough and rng.random() < 0.15:
        canvas = flaws.bloom(canvas, die_px * between(rng, 0.04, 0.4), rng.uniform(0.2, 0.7))

    defocus = between(
        rng, 0.35, max(1.05 if die_px > 30 else 0.8, die_px * (0.055 if rough and rng.random() < 0.45 else 0.015))
    )
    length = die_px * (
        between(rng, 0.3, 1.8) if accident == "moving" else rng.uniform(0, 0.14) * (rough and rng.random() < 0.1)
    )
    canvas = paint.soften(flaws.smear(canvas, length, rng.uniform(0, math.pi)), defocus)
    for mark in scene.marks:
        mark.smear = length / die_px
        mark.measure_contrast(canvas)
    canvas = flaws.grain(rng, canvas, between(rng, 0.8, 3 + (2 + 4 * min(gain, 1)) * rough), pick(rng, (0, 0, 0.7)))
    if rng.random() < 0.3:
        amount = rng.uniform(0.3, 1.2)
        sharpened = cv2.addWeighted(canvas, 1 + amount, paint.soften(canvas, rng.uniform(0.8, 1.8)), -amount, 0)
        canvas = np.asarray(sharpened, np.uint8)
    return replace(scene, frame=canvas)


def _reflect_leds(rng: Generator, scene: Scene, canvas: Frame, rough: bool, on_dice: bool) -> None:
    die_px, spots = scene.die_px, []
    if scene.circle:
        *middle, radius = scene.circle
        for _ in range(pick(rng, (0, 2, 5, 8))):
            at = middle + heading(rng.uniform(0, math.tau)) * radius * rng.uniform(0.1 if rough else 1, 1.6)
            size = die_px * between(rng, 0.07, pick(rng, (0.25, 0.25, 0.7)))
            if all(np.hypot(*(at - mark.centre)) > 0.7 * die_px + size for mark in scene.marks):
                spots.append((at, size))
    for victim in scene.marks[: int(rng.integers(1, 3)) * on_dice]:
        # Glare that takes the middle pip leaves a perfect face, and so matters most.
        aside = rng.uniform(-0.35, 0.35, 2) * pick(rng, (1, 1, 0.2))
        spots.append((victim.centre + aside @ victim.axes, die_px * between(rng, 0.13, 0.65)))
    for at, size in spots:
        flaws.dazzle(rng, canvas, at, size)
        for mark in scene.marks:
            mark.glare += mark.share_under(at, size)
