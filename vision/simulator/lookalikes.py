"""Things with spots, holes or square corners, which could pass for dice. `scale` is a die's edge in pixels."""

import math

import cv2
import numpy as np
from numpy.random import Generator

from vision.frames import Array, Frame
from vision.simulator import paint
from vision.simulator.kinds import PATTERNS
from vision.simulator.paint import between, colour, heading, household_colour, pick


def _axes(angle: float) -> Array:
    return np.array([heading(angle), heading(angle + math.pi / 2)])


def _grid(columns: int, rows: int) -> Array:
    return np.array([(x - (columns - 1) / 2, y - (rows - 1) / 2) for x in range(columns) for y in range(rows)])


def _grey(rng: Generator, low: float, high: float) -> Array:
    return colour(rng, saturation=(0, 0.2), value=(low, high))


def keypad(rng: Generator, canvas: Frame, at: Array, angle: float, scale: float) -> None:
    columns, rows = pick(rng, ((3, 2), (3, 2), (3, 1), (4, 2), (4, 3), (4, 4), (3, 3), (5, 2)))
    pitch, axes = scale * rng.uniform(1, 1.5), _axes(angle)
    half = pitch * (np.array([columns, rows]) / 2 + rng.uniform(0.1, 0.5) + [0.25, 0])
    case, key = pick(rng, ((_grey(rng, 0.05, 0.3), _grey(rng, 0.7, 1)), (household_colour(rng), colour(rng))))
    if columns * rows == 6 and case.max() > key.max():  # Dark on pale, it could not be told from a six.
        case, key = key, case
    paint.raised(canvas, at + paint.slab(half, rng.uniform(0.02, 0.2)) @ axes, case, 0.04 * pitch)
    button = paint.slab(np.full(2, pitch * rng.uniform(0.2, 0.36)), pick(rng, (1, 1, 0.3)))
    for place in _grid(columns, rows) * pitch:
        paint.raised(canvas, at + (place + button) @ axes, key, 0.06 * pitch)


def keyboard(rng: Generator, canvas: Frame, at: Array, angle: float, scale: float) -> None:
    pitch, axes = scale * rng.uniform(0.7, 1.4), _axes(angle)
    key, ink = pick(rng, ((_grey(rng, 0.05, 0.2), (220,) * 3), (_grey(rng, 0.8, 1), (70,) * 3)))
    paint.raised(canvas, at + paint.slab(pitch * np.array([3.8, 1.8]), 0.08) @ axes, _grey(rng, 0.1, 0.8), 2)
    for place in _grid(7, 3) * pitch:
        middle = at + (place + np.array([0.25 * place[1], 0])) @ axes
        paint.fill(canvas, middle + paint.slab(np.full(2, 0.42 * pitch), 0.2) @ axes, key)
        x, y = (middle + pitch * np.array([-0.12, 0.1])).astype(int).tolist()
        cv2.putText(canvas, chr(rng.integers(42, 91)), (x, y), 0, pitch / 80, ink, 1, cv2.LINE_AA)


def playing_card(rng: Generator, canvas: Frame, at: Array, angle: float, scale: float) -> None:
    half, axes = 1.9 * scale * np.array([1, rng.uniform(1.38, 1.6)]), _axes(angle)
    ink = pick(rng, (np.array([40, 35, 190]), np.full(3, 25)))
    paint.raised(canvas, at + paint.slab(half, rng.uniform(0.01, 0.1)) @ axes, _grey(rng, 0.8, 1), 0, shadow=0.1)
    rounding = pick(rng, (1, 2)) if ink[2] > 100 else 2  # Black discs, or many, could not be told from pips.
    suit = paint.slab(half[0] * rng.uniform(0.12, 0.22) * np.array([1, 1.15]), rounding)
    places = PATTERNS[int(rng.integers(1, 4 if rounding == 1 else 7))] * half * [pick(rng, (0.45, 0.45, 0)), 0.58]
    for place in places:
        paint.fill(canvas, at + (place + suit) @ axes, ink)
    for corner in (-0.82, 0.82) * int(rng.integers(2)):
        paint.fill(canvas, at + (corner * half + 0.5 * suit) @ axes, ink)


def chips(rng: Generator, canvas: Frame, at: Array, angle: float, scale: float) -> None:
    radius, marks = 1.2 * scale, pick(rng, (4, 6, 6, 8))
    for _ in range(rng.integers(1, 5)):
        at, angle = at + rng.normal(0, 0.4 * radius, 2), angle + rng.random()
        shade = pick(rng, (colour(rng, saturation=(0.7, 1), value=(0.4, 0.9)), _grey(rng, 0.05, 0.2)))
        paint.raised(canvas, paint.oval(at, radius), shade, 0.04 * radius)
        for way in angle + np.arange(marks) * math.tau / marks:
            spot = (paint.slab(radius * np.array([0.1, 0.13]), 0.2) + np.array([0.88 * radius, 0])) @ _axes(way)
            paint.fill(canvas, at + spot, np.full(3, 235))
        paint.stroke(canvas, paint.oval(at, 0.62 * radius), 0.5 * shade + 110, radius / 25, closed=True)


def stacked_chips(rng: Generator, canvas: Frame, at: Array, far: Array, scale: float) -> None:
    """At a slant, their marks run down their rims. `far` is from a die's top to its foot there, in edges."""
    radius, marks, shades = 1.2 * scale, pick(rng, (6, 6, 8)), [colour(rng, value=(0.3, 0.9)), _grey(rng, 0.05, 0.2)]
    flat = np.eye(2) - np.outer(far, far) / (1 + math.sqrt(max(1 - far @ far, 0.1)))
    rim, rise, wide, deep = radius * flat, -0.21 * scale * far, rng.uniform(0.08, 0.2), rng.uniform(0.7, 0.85)
    white, astray = _grey(rng, 0.7, 1), between(rng, 0.02, 0.3)
    for _ in range(rng.integers(1, 7)):
        at, shade = at + rng.normal(0, astray, 2) @ rim, pick(rng, [*shades, colour(rng, saturation=(0.7, 1))])
        top, ways = at + rise + paint.RING @ rim, rng.random() + np.arange(marks) * math.tau / marks
        ends = [np.array([heading(way - wide), heading(way + wide)]) @ rim for way in ways]
        paint.raised(canvas, paint.hull(np.vstack([top, top - rise])), 0.6 * shade, 0.03 * radius)
        for end in ends:
            paint.fill(canvas, at + np.vstack([end, end[::-1] + rise]), 0.65 * white)
        paint.fill(canvas, top, shade)
        at = at + rise
        for end in ends:
            paint.fill(canvas, at + np.vstack([end, deep * end[::-1]]), white)


def plug(rng: Generator, canvas: Frame, at: Array, angle: float, scale: float) -> None:
    """A lead, its plug, and a metal end with square holes."""
    scale, axes = scale * between(rng, 0.6, 1.3), _axes(angle)
    rubber = pick(rng, (_grey(rng, 0.03, 0.2), _grey(rng, 0.8, 1)))
    steps = np.linspace(0, 1, 10)[:, None]
    paint.stroke(canvas, at - scale * np.hstack([9 * steps, rng.normal(0, 4) * steps**2]) @ axes, rubber, 0.25 * scale)
    metal = paint.slab(scale * np.array([0.55, 0.42]), 0.05) + np.array([scale, 0])
    paint.raised(canvas, at + metal @ axes, _grey(rng, 0.5, 0.95), 0.05 * scale)
    paint.raised(canvas, at + paint.slab(scale * np.array([0.7, 0.55]), 0.25) @ axes, rubber, 0.1 * scale)
    hole, dark = paint.slab(scale * rng.uniform(0.05, 0.1, 2), rng.uniform(0.05, 0.4)), _grey(rng, 0.02, 0.3)
    for place in _grid(pick(rng, (1, 1, 2)), pick(rng, (1, 2, 2, 2))) * [0.35, 0.4] + [1.15, 0]:
        paint.fill(canvas, at + (scale * place + hole) @ axes, dark)


def sockets(rng: Generator, canvas: Frame, at: Array, angle: float, scale: float) -> None:
    """A long bar with holes, lamps or screws."""
    half, axes = scale * np.array([between(rng, 1, 4), rng.uniform(0.25, 0.8)]), _axes(angle)
    paint.raised(canvas, at + paint.slab(half, rng.uniform(0.03, 0.3)) @ axes, household_colour(rng), 0.1 * scale)
    hole, shade = paint.slab(scale * rng.uniform(0.06, 0.2, 2), pick(rng, (0.1, 1))), _grey(rng, 0.02, 0.9)
    count = int(rng.integers(1, 6))
    for place in _grid(count, pick(rng, (1, 1, 2))) * half * [1.8 / count, 0.9]:
        paint.fill(canvas, at + (place + hole) @ axes, shade)


def nuts(rng: Generator, canvas: Frame, at: Array, angle: float, scale: float) -> None:
    """Or sweets, or crisps."""
    shade, size = pick(rng, (colour(rng, (0.05, 0.12), (0.3, 0.7), (0.5, 0.9)), colour(rng))), between(rng, 0.2, 0.6)
    for _ in range(rng.integers(2, 10)):
        outline = paint.oval(at + rng.normal(0, 1.3 * scale, 2), size * scale, rng.uniform(0.5, 1), rng.uniform(0, 4))
        paint.raised(canvas, outline, shade * rng.uniform(0.8, 1.1), 0.4 * size * scale)


def token(rng: Generator, canvas: Frame, at: Array, angle: float, scale: float) -> None:
    """A flat round counter with a number, and a row of dots under it."""
    radius, ink = scale * between(rng, 0.4, 1), pick(rng, ((30, 30, 30), (30, 30, 170)))
    paint.raised(canvas, paint.oval(at, radius, rng.uniform(0.7, 1)), colour(rng, (0.08, 0.16), (0, 0.4), (0.7, 1)), 1)
    x, y = (at + radius * np.array([-0.35, 0.25])).astype(int).tolist()
    cv2.putText(canvas, str(rng.integers(2, 13)), (x, y), 2, radius / 32, ink, 1 + int(radius / 12), cv2.LINE_AA)
    for place in _grid(int(rng.integers(1, 6)), 1):
        paint.fill(canvas, paint.oval(at + radius * (0.18 * place + [0, 0.55]), 0.05 * radius), np.array(ink))


def lookalike(rng: Generator, canvas: Frame, at: Array, angle: float, scale: float) -> None:
    """Any of these. The large ones may be shrunk, since the reader does not know how large a die should be."""
    if rng.random() < 0.5:
        pick(rng, (keypad, keypad, playing_card, playing_card, chips))(
            rng, canvas, at, angle, scale * between(rng, 0.22, 1)
        )
    else:
        pick(rng, (keyboard, plug, plug, sockets, sockets, nuts, token))(rng, canvas, at, angle, scale)
