"""Hands, cups and glasses, from above."""

import math

import cv2
import numpy as np
from numpy.random import Generator

from vision.frames import Array, Frame
from vision.simulator import paint
from vision.simulator.cups import circle_at
from vision.simulator.lens import Lens
from vision.simulator.paint import colour, heading, pick

CUP_RADIUS, _CUP_HEIGHT = 41, 85  # In mm.


def skin_colour(rng: Generator) -> Array:
    return colour(rng, (0.02, 0.07), (0.33, 0.55), (0.35, 0.95))


def draw_hand(rng: Generator, canvas: Frame, palm: Array, angle: float, scale: float, skin: Array) -> None:
    """A hand whose fingers point along `angle`. `scale` is a die's edge in pixels."""
    along, across = heading(angle) * scale, heading(angle + math.pi / 2) * scale
    spread, curl = rng.uniform(0.04, 0.16), rng.uniform(0.6, 0.9)
    fingers = [
        (2 * along + n * across, angle + spread * n, (4.6 - 0.6 * abs(n)) * curl) for n in (-1.8, -0.6, 0.6, 1.8)
    ]
    parts, nails = [paint.capsule(palm - 2 * along, palm - 22 * along, 1.8 * scale)], []
    for root, way, length in [*fingers, (1.8 * across - along, angle + 0.75, 3.4)]:
        tip = palm + root + heading(way) * length * scale
        parts.append(paint.capsule(palm + root, tip, 0.55 * scale))
        nails.append(paint.oval(tip, 0.4 * scale, 0.8, way))
    paint.raised(canvas, [*parts, paint.oval(palm, 2.9 * scale, 0.88, angle)], skin, 0.4 * scale)
    for nail in nails:
        paint.fill(canvas, nail, np.minimum(skin + 12, 255))


def draw_cup(canvas: Frame, lens: Lens, at: Array, shade: Array, lining: Array | None = None) -> None:
    """A cup that stands at `at`, in mm: upside down, or on its foot if it has a `lining` to show."""
    radii = (CUP_RADIUS + 3, 0.8 * CUP_RADIUS)[:: 1 if lining is None else -1]
    foot, top = circle_at(lens, at, radii[0]), circle_at(lens, at, radii[1], -_CUP_HEIGHT)
    size = float(np.ptp(top[:, 0]))
    paint.raised(canvas, paint.hull(np.vstack([foot, top])), 0.75 * shade, 0.12 * size)
    paint.raised(canvas, top, shade, 0.02 * size, shadow=0)
    if lining is not None:
        middle = top.mean(axis=0)
        paint.fill(canvas, middle + 0.9 * (top - middle), 0.55 * lining)
        paint.fill(canvas, 0.8 * middle + 0.2 * foot.mean(axis=0) + 0.55 * (top - middle), lining)


def draw_glass(rng: Generator, canvas: Frame, lens: Lens, at: Array) -> None:
    foot, top = circle_at(lens, at, 28), circle_at(lens, at, 34, -rng.uniform(70, 130))
    size, drink = float(np.ptp(top[:, 0])), colour(rng, (0, 0.14), (0.5, 0.9), (0.3, 0.9))
    paint.raised(canvas, paint.hull(np.vstack([foot, top])), drink, 0.1 * size, shadow=0.25)
    paint.raised(canvas, top, pick(rng, (drink * 0.8, np.array([200, 228, 238]))), 0.03 * size, shadow=0)
    paint.stroke(canvas, top, np.full(3, 225), size / 40, closed=True)
    for x, y in (top.mean(axis=0) + rng.normal(0, size / 7, (int(rng.integers(12)), 2))).astype(int).tolist():
        cv2.circle(canvas, (x, y), int(size * rng.uniform(0.01, 0.04)), (245, 245, 245), 1, cv2.LINE_AA)
