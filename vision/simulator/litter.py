"""Things that lie about on a table and are not dice. `scale` is a die's edge in pixels."""

import math
import string

import cv2
import numpy as np
from numpy.random import Generator

from vision.frames import Array, Frame
from vision.simulator import paint, props
from vision.simulator.lens import Lens
from vision.simulator.lookalikes import lookalike
from vision.simulator.paint import between, colour, heading, household_colour, pick


def litter(rng: Generator, canvas: Frame, scale: float, count: int) -> None:
    """Many of them are square or spotted, so that the networks learn the difference."""
    for _ in range(count):
        at, angle = rng.random(2) * canvas.shape[1::-1], rng.uniform(0, math.tau)
        things = (_pen, _pen, _coin, _card, _card, _label, _label, _writing, _spots, _edge, _edge, _hand, _vessel)
        pick(rng, things + (lookalike,) * 10)(rng, canvas, at, angle, scale)


def _solid(rng: Generator, canvas: Frame, outline: Array, scale: float) -> None:
    """Fills an outline over its own shadow."""
    if rng.random() < 0.6:
        paint.fill(canvas, outline + rng.normal(0, 0.08 * scale, 2), canvas[0, 0] * rng.uniform(0.2, 0.7))
    paint.fill(
        canvas, outline, pick(rng, (colour(rng), household_colour(rng), colour(rng, (0, 1), (0, 0.2), (0.8, 1))))
    )


def _hand(rng: Generator, canvas: Frame, at: Array, angle: float, scale: float) -> None:
    props.draw_hand(rng, canvas, at, angle, scale * between(rng, 0.3, 1.4), props.skin_colour(rng))


def _vessel(rng: Generator, canvas: Frame, at: Array, angle: float, scale: float) -> None:
    """A cup or a glass. A small one stands for a real one in a picture that is searched from afar."""
    position = np.array([*(heading(angle) * rng.uniform(0, 450)), -600])
    lens = Lens.aimed(position, np.eye(3), scale * between(rng, 0.15, 1) / 16, at)
    if rng.random() < 0.35:
        props.draw_glass(rng, canvas, lens, np.zeros(2))
    else:
        props.draw_cup(canvas, lens, np.zeros(2), household_colour(rng), pick(rng, (None, household_colour(rng))))


def _label(rng: Generator, canvas: Frame, at: Array, angle: float, scale: float) -> None:
    """A printed square, blank or filled with rows of capitals. It lies flat, which a die with a picture does not."""
    print_ = paint.flat((64, 64), colour(rng))
    rows, ink = pick(rng, (0, 3, 4, 5, 6)), pick(rng, ((20,) * 3, (235,) * 3))
    for row in range(rows):
        text = "".join(pick(rng, string.ascii_uppercase) for _ in range(rows + 1))
        cv2.putText(print_, text, (4, 3 + 56 * (row + 1) // rows), int(rng.integers(4)), 2 / rows, ink, 1, cv2.LINE_AA)
    place = cv2.getRotationMatrix2D((32, 32), math.degrees(angle), scale * between(rng, 0.7, 2) / 64)
    place[:, 2] += at - 32
    cv2.warpAffine(paint.soften(print_, 0.6), place, canvas.shape[1::-1], canvas, borderMode=cv2.BORDER_TRANSPARENT)


def _pen(rng: Generator, canvas: Frame, at: Array, angle: float, scale: float) -> None:
    steps = np.linspace(-1, 1, 12)[:, None]
    bend = pick(rng, (0, rng.normal(0, 2))) * scale * heading(angle + math.pi / 2)
    path = at + steps * heading(angle) * scale * between(rng, 1, 6) + steps**2 * bend
    shade, width = colour(rng), scale * between(rng, 0.08, 0.8)
    paint.stroke(canvas, path, shade * 0.6, width)
    paint.stroke(canvas, path - 0.1 * width, shade, width * 0.5)
    paint.stroke(canvas, path[: rng.integers(2, 12)] - 0.2 * width, shade * 0.5 + 120, width * 0.1)


def _coin(rng: Generator, canvas: Frame, at: Array, angle: float, scale: float) -> None:
    radius, squash = scale * between(rng, 0.12, 1.3), rng.uniform(0.7, 1)
    _solid(rng, canvas, paint.oval(at, radius, squash, angle), scale)
    if rng.random() < 0.5:
        paint.stroke(
            canvas, paint.oval(at, radius * rng.uniform(0.65, 0.95), squash, angle), colour(rng), radius / 10, True
        )
    if rng.random() < 0.4:
        _letters(rng, canvas, at + radius * np.array([-0.4, 0.35]), radius * 0.7, 1)


def _card(rng: Generator, canvas: Frame, at: Array, angle: float, scale: float) -> None:
    half = scale * between(rng, 0.3, 1.5) * np.array([1, pick(rng, (1, between(rng, 0.5, 3)))])
    shape = paint.slab(half, rng.uniform(0.05, 0.5))
    _solid(rng, canvas, at + shape @ np.array([heading(angle), heading(angle + math.pi / 2)]), scale)
    for row in range(pick(rng, (0, 0, 1, 3))):
        _letters(rng, canvas, at + half.min() * np.array([-0.6, 0.45 * row - 0.2]), half.min() * 0.35, 4)


def _writing(rng: Generator, canvas: Frame, at: Array, angle: float, scale: float) -> None:
    height = scale * between(rng, 0.15, 1)
    for row in range(rng.integers(1, 5)):
        _letters(rng, canvas, at + height * np.array([-3, 1.5 * row]), height, 10)


def _letters(rng: Generator, canvas: Frame, at: Array, height: float, count: int) -> None:
    text = "".join(pick(rng, string.ascii_letters + string.digits + "%:@&") for _ in range(count))
    shade = pick(rng, (colour(rng), np.full(3, 20), np.full(3, 235))).tolist()
    font, weight = int(rng.integers(5)), max(1, round(height * rng.uniform(0.05, 0.2)))
    cv2.putText(canvas, text, (int(at[0]), int(at[1])), font, max(height, 4) / 22, shade, weight, cv2.LINE_AA)


def _spots(rng: Generator, canvas: Frame, at: Array, angle: float, scale: float) -> None:
    shade = pick(rng, (colour(rng), np.full(3, 25), np.full(3, 240)))
    radius, spread = scale * between(rng, 0.04, 0.25), scale * between(rng, 0.6, 3)
    for _ in range(rng.integers(1, 10)):
        spot = paint.oval(at + rng.normal(0, spread, 2), radius * rng.uniform(0.6, 1.2), rng.uniform(0.7, 1), angle)
        paint.fill(canvas, spot, shade)


def _edge(rng: Generator, canvas: Frame, at: Array, angle: float, scale: float) -> None:
    """The corner of a tray, a book or a sheet, sometimes with a screw or a hole in it."""
    along, across = heading(angle) * scale, heading(angle + math.pi / 2) * scale
    corner = at + np.array([0 * along, 12 * along, 12 * along + (wide := between(rng, 0.3, 8)) * across, wide * across])
    _solid(rng, canvas, corner, scale)
    if wide > 1.5 and rng.random() < 0.5:
        screw = at + along * rng.uniform(0.8, 3) + across * 0.75
        paint.fill(canvas, paint.oval(screw, scale * rng.uniform(0.15, 0.45)), colour(rng, saturation=(0, 0.2)))
