"""Questions for the face network, each a spot in a photo, and the crops and answers that they make."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from training.pictures.album import Photo, is_legible, said_vantage
from vision.frames import Array, Frame
from vision.reader.crops import DIE, LOGO, NO_DIE, SHAPE, SIDE, Crop
from vision.reader.find import find
from vision.reader.networks import Network
from vision.reader.things import Spot
from vision.reader.vantage import Vantage
from vision.simulator.paint import between, heading, pick
from vision.simulator.truth import Mark

_STEPS = np.arange(SIDE // 2, dtype=np.float32) * 2 + 0.5
_UNSAID, _BLANK = -1, 4.5
_NO_PIPS = np.zeros((SIDE // 2, SIDE // 2), np.float32)


@dataclass(frozen=True)
class Question:
    """`mark` is the die at the spot, if there is one."""

    photo: Photo
    spot: Spot
    mark: Mark | None = None


class Example(NamedTuple):
    """A crop, and what the network should make of it."""

    crop: Crop
    value: int
    flags: list[int]
    shape: list[float]
    heat: Array


def questions_on(rng: Generator, photo: Photo) -> list[Question]:
    """One for each die, and a few near misses."""
    dice, misses = [], []
    for mark in photo.marks:
        spot = _spot_of(mark)
        if not mark.stacked and photo.holds(mark.centre, 0.15 * mark.size) and (is_legible(mark) or mark.smear >= 0.3):
            dice.append(Question(photo, spot, mark))
            if mark.side and photo.view == "below" and is_legible(mark):
                dice.append(Question(photo, _spot_of(mark.side), mark.side))
        if mark.stacked:
            misses.append(spot)
        elif rng.random() < 0.12:
            misses.append(_beside(rng, spot, mark))
        if math.hypot(*mark.depth) > 0.4 * mark.size and rng.random() < 0.2:
            towards = mark.axes[np.abs(mark.axes @ mark.depth).argmax()]
            x, y = mark.centre + (mark.depth + towards * np.sign(towards @ mark.depth)) / 2
            misses.append(spot._replace(x=x, y=y))
    if rng.random() < 0.3:
        x, y = rng.random(2) * photo.side
        misses.append(Spot(x, y, photo.die_px * between(rng, 0.6, 1.6), rng.random()))
    misses = [_jolted(rng, spot, 1) for spot in misses]
    return dice + [Question(photo, spot) for spot in misses if _is_no_die(spot, photo)]


def decoys_in(rng: Generator, photo: Photo, finder: Network) -> list[Spot]:
    """The places that fool the finder, which are the ones that the face network will have to turn down."""
    scale = min(between(rng, *pick(rng, ((5, 11), (10, 28), (10, 28), (28, 45)))) / photo.die_px, 1.2)
    found = find(photo.frame(scale), scale, said_vantage(rng, photo)[0], finder)
    spots = [spot for spot in found if spot.size > 14 and _is_no_die(spot, photo)]
    return sorted(spots, key=lambda spot: -spot.score)[:3]


def example_of(rng: Generator, frame: Frame, question: Question) -> Example:
    photo, mark = question.photo, question.mark
    spot = _jolted(rng, question.spot, pick(rng, (0.6, 1, 1, 2)) if mark else 0.4)
    if photo.view == "below":
        spot = spot._replace(angle=spot.angle + int(rng.integers(4)) * math.pi / 2)
    (vantage, truthful), mirrored = said_vantage(rng, photo), rng.random() < 0.5
    cut = vantage.axis is None and rng.random() < 0.06
    crop = _cut_by_an_edge(rng, frame, spot, vantage, mirrored) if cut else Crop.of(frame, spot, vantage, mirrored)
    if mark and mark.logo and crop.middle_spread < _BLANK and mark.smear < 0.15:
        mark = None  # A picture that cannot be seen would teach that any blank square is a die.
    if mark is None or not is_legible(mark):
        blurred = 1 if mark else _UNSAID if photo.marks and photo.marks[0].smear > 0.15 else 0
        return Example(crop, NO_DIE, [_UNSAID, _UNSAID, _UNSAID, blurred], [0] * (SHAPE - 1), _NO_PIPS)
    back = cv2.invertAffineTransform(crop.place)
    dx, dy = (back[:, :2] @ mark.centre + back[:, 2] - (SIDE - 1) / 2) / DIE
    turn = 4 * (mark.angle - spot.angle) * (-1 if mirrored else 1)
    grow = mark.size / spot.size
    far, edges = back[:, :2] @ mark.depth / (DIE * grow), mark.axes @ back[:, :2].T / (DIE * grow)
    (xx, xy), (_, yy) = edges.T @ edges
    shape = [dx, dy, math.log(grow), math.cos(turn), math.sin(turn), *far, (xx - yy) / 2, xy]
    bells = np.exp(((mark.pips @ back[:, :2].T + back[:, 2]).astype(np.float32)[:, :, None] - _STEPS) ** 2 / -4.5)
    heat = np.minimum(bells[:, 1].T @ bells[:, 0], 1)
    flags = [
        # Under a tipped camera a flat die is foreshortened just as a leaning one is.
        int(mark.lean > 0) if photo.square and truthful else _UNSAID,
        _beyond(mark.glare, 0.005, 0.045),
        _beyond(mark.cover, 0.01, 0.1),
        _beyond(mark.smear, 0.15, 0.29),
    ]
    return Example(crop, LOGO if mark.logo else mark.shown, flags, shape, heat)


def _spot_of(mark: Mark) -> Spot:
    return Spot(float(mark.centre[0]), float(mark.centre[1]), mark.size, mark.angle)


def _cut_by_an_edge(rng: Generator, frame: Frame, spot: Spot, vantage: Vantage, mirrored: bool) -> Crop:
    """A face is the same when turned half round, so a little more than half of it tells its value."""
    reach, side = rng.uniform(0.2, 0.7) * spot.size, len(frame)
    limits = [0, 0, side, side]
    way = int(rng.integers(4))
    edge = round((spot.x - reach, spot.y - reach, spot.x + reach, spot.y + reach)[way])
    limits[way] = min(max(edge, 0), side - 8) if way < 2 else min(max(edge, 8), side)
    left, top, right, bottom = limits
    crop = Crop.of(frame[top:bottom, left:right], spot._replace(x=spot.x - left, y=spot.y - top), vantage, mirrored)
    crop.place[:, 2] += left, top
    return crop


def _beside(rng: Generator, spot: Spot, mark: Mark) -> Spot:
    """Half off the die, on one of its pips, or round several dice."""
    x, y = mark.centre + heading(rng.uniform(0, math.tau)) * mark.size * rng.uniform(0.4, 0.9)
    pip_x, pip_y = mark.centre if mark.logo else pick(rng, list(mark.pips))
    off, on_pip = spot._replace(x=x, y=y), spot._replace(x=pip_x, y=pip_y, size=spot.size * between(rng, 0.25, 0.55))
    return pick(rng, (off, off, off, on_pip, off._replace(size=2.2 * spot.size)))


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
