"""Colours, noise and brushes that the rest of the simulator shares. Colours are blue, green, red from 0 to 255."""

import colorsys
import math
from collections.abc import Sequence
from typing import TypeVar

import cv2
import numpy as np
from numpy.random import Generator

from vision.frames import Array, Frame

T = TypeVar("T")
Span = tuple[float, float]


def pick(rng: Generator, choices: Sequence[T]) -> T:
    return choices[int(rng.integers(len(choices)))]


def between(rng: Generator, low: float, high: float) -> float:
    """A random number that is as likely to be halved as doubled."""
    return math.exp(rng.uniform(math.log(low), math.log(high)))


def colour(rng: Generator, hue: Span = (0, 1), saturation: Span = (0, 1), value: Span = (0.05, 1)) -> Array:
    rgb = colorsys.hsv_to_rgb(rng.uniform(*hue) % 1, rng.uniform(*saturation), rng.uniform(*value))
    return np.array(rgb[::-1], np.float32) * 255


def household_colour(rng: Generator) -> Array:
    """Most things in a room are grey or brown."""
    kind = rng.random()
    if kind < 0.4:
        return colour(rng, saturation=(0, 0.15))
    return colour(rng, (0.03, 0.13), (0.1, 0.7), (0.2, 0.95)) if kind < 0.65 else colour(rng)


def heading(angle: float) -> Array:
    return np.array([math.cos(angle), math.sin(angle)])


def clouds(rng: Generator, shape: Sequence[int], across: float, down: float | None = None) -> Array:
    """Smooth noise of about unit strength, whose lumps are so many pixels across and down."""
    coarse = rng.standard_normal((int(shape[0] / (down or across)) + 2, int(shape[1] / across) + 2), np.float32)
    return cv2.resize(coarse, (shape[1], shape[0]), interpolation=cv2.INTER_CUBIC)


def flat(shape: Sequence[int], shade: Array) -> Frame:
    row = np.empty((1, shape[1], 3), np.uint8)
    row[:] = np.clip(shade, 0, 255)
    return np.repeat(row, shape[0], axis=0)


def fill(canvas: Array, outline: Array, shade: Array | float) -> None:
    cv2.fillPoly(canvas, [np.rint(outline * 16).astype(np.int32)], _scalar(shade), cv2.LINE_AA, 4)


def stroke(canvas: Array, points: Array, shade: Array | float, width: float = 1, closed: bool = False) -> None:
    path = np.rint(points * 16).astype(np.int32)
    cv2.polylines(canvas, [path], closed, _scalar(shade), max(1, round(width)), cv2.LINE_AA, 4)


_TURN = np.linspace(0, math.tau, 48, endpoint=False)
RING = np.stack([np.cos(_TURN), np.sin(_TURN)], axis=1)


def oval(centre: Array, radius: float, squash: float = 1, angle: float = 0) -> Array:
    cos, sin = heading(angle)
    outline: Array = centre + (RING * [radius, radius * squash]) @ np.array([[cos, sin], [-sin, cos]])
    return outline


def slab(half: Array, rounding: float) -> Array:
    """An outline round the origin: a rectangle if `rounding` is near 0, an oval at 1 and a diamond at 2."""
    outline: Array = np.sign(RING.round(9)) * np.abs(RING) ** rounding * half
    return outline


def capsule(start: Array, end: Array, radius: float) -> Array:
    return hull(np.vstack([oval(start, radius), oval(end, radius)]))


def raised(canvas: Frame, outline: Array | list[Array], shade: Array, bevel: float, shadow: float = 0.4) -> None:
    """Fills one or more outlines as a solid thing, which has a shadow and darkens over `bevel` pixels to its edge."""
    parts = outline if isinstance(outline, list) else [outline]
    left, top = np.maximum(np.vstack(parts).min(axis=0) - 4 * bevel - 4, 0).astype(int)
    right, bottom = np.maximum(np.vstack(parts).max(axis=0) + 4 * bevel + 5, 0).astype(int)
    patch, parts = canvas[top:bottom, left:right], [part - [left, top] for part in parts]
    if patch.size:
        cover = mask_of(patch.shape, parts)
        fallen = mask_of(patch.shape, [part + 0.7 * bevel for part in parts], bevel + 0.8)
        blend(patch, flat(patch.shape, shade), cover)
        dim(patch, 1 - (1 - cover) * shadow * fallen - cover * 0.7 * (1 - soften(cover, bevel)))


def hull(points: Array) -> Array:
    return cv2.convexHull(points.astype(np.float32)).reshape(-1, 2)


def mask_of(shape: Sequence[int], outlines: Sequence[Array], soft: float = 0) -> Array:
    """From 0 outside the outlines to 1 inside them."""
    mask = np.zeros(shape[:2], np.uint8)
    for outline in outlines:
        fill(mask, outline, 255)
    return soften(mask, soft).astype(np.float32) * np.float32(1 / 255)


def soften(picture: Array, sigma: float) -> Array:
    if sigma < 0.3:
        return picture
    if sigma < 2:
        return cv2.GaussianBlur(picture, (0, 0), sigma)
    box = (int(sigma * 1.2) * 2 + 1,) * 2  # Two box filters cost the same at any width.
    return cv2.blur(cv2.blur(picture, box), box)


def blend(canvas: Frame, layer: Frame, mask: Array) -> None:
    canvas[:] = cv2.blendLinear(layer, canvas, mask, 1 - mask)


def dim(canvas: Frame, gain: Array) -> None:
    """Multiplies each pixel by a gain from 0 to 2."""
    level = cv2.cvtColor(cv2.convertScaleAbs(np.maximum(gain, 0), alpha=128), cv2.COLOR_GRAY2BGR)
    canvas[:] = cv2.multiply(canvas, level, scale=1 / 128)


def _scalar(shade: Array | float) -> list[float]:
    return [float(level) for level in shade] if isinstance(shade, np.ndarray) else [float(shade)] * 3
