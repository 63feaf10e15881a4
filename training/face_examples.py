"""Questions for the face network, each a spot in a photo, and the crops and answers that they make."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator

from training.album import Photo, is_legible, said_vantage
from vision.crops import DIE, LOGO, SHAPE, SIDE, Crop
from vision.finder import Spot, find, shrink
from vision.frames import Array, Frame
from vision.networks import Network
from vision.simulator.paint import between, heading, pick
from vision.simulator.truth import Mark

_STEPS = np.arange(SIDE // 2, dtype=np.float32) * 2 + 0.5
_UNSAID = -1


@dataclass(frozen=True)
class Question:
    """`mark` is the die at the spot, if there is one."""

    photo: Photo
    spot: Spot
    mark: Mark | None = None


def questions_on(rng: Generator, photo: Photo) -> list[Question]:
    """One for each die, and a few near misses."""
    dice, misses = [], []
    for mark in photo.marks:
        spot = Spot(mark.centre[0], mark.centre[1], mark.size, mark.angle)
        if not mark.stacked and photo.holds(mark.centre, 0.3 * mark.size) and (is_legible(mark) or mark.smear >= 0.3):
            dice.append(Question(photo, spot, mark))
        if mark.stacked:
            misses.append(spot)
        elif rng.random() < 0.12:
            misses.append(_beside(rng, spot, mark))
        if math.hypot(*mark.depth) > 0.4 * mark.size and rng.random() < 0.2:
            towards = mark.axes[np.abs(mark.axes @ mark.depth).argmax()]
            x, y = mark.centre + (mark.depth + towards * np.sign(towards @ mark.depth)) / 2
            misses.append(replace(spot, x=x, y=y))
    if rng.random() < 0.3:
        x, y = rng.random(2) * photo.side
        misses.append(Spot(x, y, photo.die_px * between(rng, 0.6, 1.6), rng.random()))
    misses = [_jolted(rng, spot, 1) for spot in misses]
    return dice + [Question(photo, spot) for spot in misses if _is_no_die(spot, photo)]


def decoys_in(rng: Generator, photo: Photo, finder: Network) -> list[Spot]:
    """The places that fool the finder, which are the ones that the face network will have to turn down."""
    scale = min(pick(rng, (between(rng, 11, 28), between(rng, 11, 28), between(rng, 28, 60))) / photo.die_px, 1.3)
    spots = find(shrink(photo.frame(), scale), scale, said_vantage(rng, photo)[0], finder).spots
    return [spot for spot in spots if _is_no_die(spot, photo)][:4]


def example_of(rng: Generator, frame: Frame, question: Question) -> tuple[Array, ...]:
    """The network's channels, and then the value, flags, shape and map of pips that it should give."""
    photo, mark = question.photo, question.mark
    spot = _jolted(rng, question.spot, pick(rng, (0.6, 1, 1, 2)) if mark else 0.4)
    if photo.view == "below":
        spot = replace(spot, angle=spot.angle + int(rng.integers(4)) * math.pi / 2)
    (vantage, truthful), mirrored = said_vantage(rng, photo), rng.random() < 0.5
    crop = Crop.of(frame, spot, vantage, mirrored)
    if mark is None or not is_legible(mark):
        blurred = 1 if mark else _UNSAID if photo.marks and photo.marks[0].smear > 0.15 else 0
        flags, nothing = [_UNSAID, _UNSAID, _UNSAID, blurred], np.zeros((SIDE // 2, SIDE // 2), np.float32)
        return crop.channels, np.array(0), np.array(flags, np.float32), np.zeros(SHAPE - 1, np.float32), nothing
    back = cv2.invertAffineTransform(crop.place)
    dx, dy = (back[:, :2] @ mark.centre + back[:, 2] - (SIDE - 1) / 2) / DIE
    turn = 4 * (mark.angle - spot.angle) * (-1 if mirrored else 1)
    grow = mark.size / spot.size
    far, edges = back[:, :2] @ mark.depth / (DIE * grow), mark.axes @ back[:, :2].T / (DIE * grow)
    (xx, xy), (_, yy) = edges.T @ edges
    shape = np.array([dx, dy, math.log(grow), math.cos(turn), math.sin(turn), *far, (xx - yy) / 2, xy], np.float32)
    bells = np.exp(((mark.pips @ back[:, :2].T + back[:, 2]).astype(np.float32)[:, :, None] - _STEPS) ** 2 / -4.5)
    heat = np.minimum(bells[:, 1].T @ bells[:, 0], 1)
    flags = [
        # Under a tipped camera a flat die is foreshortened just as a leaning one is.
        (mark.lean > 0) if photo.square and truthful else _UNSAID,
        _beyond(mark.glare, 0.005, 0.045),
        _beyond(mark.cover, 0.01, 0.1),
        _beyond(mark.smear, 0.15, 0.29),
    ]
    return crop.channels, np.array(LOGO if mark.logo else mark.shown), np.array(flags, np.float32), shape, heat


def _beside(rng: Generator, spot: Spot, mark: Mark) -> Spot:
    """Half off the die, on one of its pips, or round several dice."""
    x, y = mark.centre + heading(rng.uniform(0, math.tau)) * mark.size * rng.uniform(0.4, 0.9)
    pip_x, pip_y = mark.centre if mark.logo else pick(rng, list(mark.pips))
    off, on_pip = replace(spot, x=x, y=y), replace(spot, x=pip_x, y=pip_y, size=spot.size * between(rng, 0.25, 0.55))
    return pick(rng, (off, off, off, on_pip, replace(off, size=2.2 * spot.size)))


def _is_no_die(spot: Spot, photo: Photo) -> bool:
    return not any(
        math.dist((spot.x, spot.y), mark.centre) < (0.4 + (mark.lean > 0) * 0.4 + mark.smear) * mark.size
        and 0.6 < spot.size / mark.size < 1.7
        for mark in photo.marks
        if not mark.stacked
    )


def _jolted(rng: Generator, spot: Spot, force: float) -> Spot:
    """As far off as the finder may be."""
    dx, dy, grow, turn = (force * min(max(draw, -2.2), 2.2) for draw in rng.standard_normal(4).tolist())
    angle = spot.angle + (rng.uniform(-0.8, 0.8) if rng.random() < 0.1 else 0.1 * turn)
    x, y = spot.x + 0.045 * dx * spot.size, spot.y + 0.045 * dy * spot.size
    return Spot(x, y, spot.size * math.exp(0.075 * grow), angle)


def _beyond(amount: float, harmless: float, harmful: float) -> int:
    return 0 if amount <= harmless else 1 if amount >= harmful else _UNSAID
