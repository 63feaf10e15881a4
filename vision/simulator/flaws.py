"""What the plate, the lens and the sensor do to a picture."""

import math
from functools import cache

import cv2
import numpy as np
from numpy.random import Generator

from vision.frames import Array, Frame
from vision.simulator import paint
from vision.simulator.paint import between, clouds, heading


def dazzle(rng: Generator, canvas: Frame, at: Array, radius: float) -> None:
    """An LED's mirror image: a burnt-out spot with a halo."""
    left, top = np.maximum(at - 3 * radius, 0).astype(int)
    right, bottom = np.maximum(at + 3 * radius, 0).astype(int)
    patch = canvas[top:bottom, left:right]
    if patch.size:
        spot = paint.oval(at - [left, top], radius, rng.uniform(0.75, 1), rng.uniform(0, math.pi))
        core = paint.mask_of(patch.shape, [spot], between(rng, 0.4, 1.5))
        glow = 400 * core + rng.uniform(0, 130) * paint.soften(core, radius * 0.6)
        patch[:] = cv2.add(patch, cv2.cvtColor(cv2.convertScaleAbs(glow), cv2.COLOR_GRAY2BGR))


def bloom(canvas: Frame, reach: float, strength: float) -> Frame:
    """A cheap or greasy lens spreads the brightest light into a halo."""
    halo = paint.soften(cv2.subtract(canvas, np.full_like(canvas, 150)), reach)
    return np.asarray(cv2.addWeighted(canvas, 1, halo, 2 * strength, 0), np.uint8)


def dust(rng: Generator, canvas: Frame, scale: float, amount: float) -> None:
    """Specks, scratches and fingerprints on the plate. An `amount` of 1 is a plate that badly needs wiping."""
    layer, size = np.zeros(canvas.shape[:2], np.uint8), np.array(canvas.shape[1::-1])
    area = size.prod() / scale**2
    count = int(area * amount * 8)
    for (x, y), level, width in zip(
        rng.random((count, 2)) * size * 4, rng.uniform(20, 170, count), rng.random(count) ** 4, strict=True
    ):
        cv2.circle(layer, (int(x), int(y)), int(width * scale * 0.14), (level,), -1, cv2.LINE_AA, 2)
    steps = np.linspace(-1, 1, 6)[:, None]
    for _ in range(int(area * amount * 0.6)):
        along, bend = rng.normal(0, 0.7 * scale, 2), rng.normal(0, 0.15 * scale, 2)
        paint.stroke(layer, rng.random(2) * size + steps * along + steps**2 * bend, rng.uniform(8, 30 + 50 * amount))
    mask = layer * np.float32(1 / 255)
    if amount > 0.2:
        mask += amount * 0.1 * np.clip(clouds(rng, canvas.shape, scale) + 0.3, 0, 2)
    paint.blend(canvas, paint.flat(canvas.shape, np.full(3, rng.uniform(130, 230))), np.minimum(mask, 1))


def blot(rng: Generator, canvas: Frame, at: Array, radius: float) -> None:
    """A crumb or a smear that hides what is behind it."""
    lumps = [
        paint.oval(at + rng.normal(0, 0.35 * radius, 2), radius, rng.uniform(0.4, 0.9), rng.uniform(0, 3))
        for _ in range(3)
    ]
    stain = paint.flat(canvas.shape, paint.household_colour(rng))
    paint.dim(stain, 1 + rng.uniform(0, 0.2) * clouds(rng, canvas.shape, 3))
    paint.blend(canvas, stain, rng.uniform(0.85, 1) * paint.mask_of(canvas.shape, lumps, between(rng, 0.4, 3)))


def finger(rng: Generator, canvas: Frame, at: Array, radius: float) -> None:
    """A fingertip, or the rim of something, that reaches over from one side."""
    shade = paint.colour(rng, (0.02, 0.08), (0.25, 0.6), (0.1, 0.95))
    paint.raised(
        canvas, paint.capsule(at, at + heading(rng.uniform(0, math.tau)) * 2 * radius, radius), shade, radius / 2
    )


def smear(canvas: Frame, length: float, angle: float) -> Frame:
    """Motion during the exposure. Each pass doubles the number of places that are averaged."""
    while length > 1.2:
        length /= 2
        x, y = heading(angle) * length / 2
        there, back = (
            cv2.warpAffine(
                canvas,
                np.array([[1, 0, sign * x], [0, 1, sign * y]]),
                canvas.shape[1::-1],
                borderMode=cv2.BORDER_REPLICATE,
            )
            for sign in (1, -1)
        )
        canvas = np.asarray(cv2.addWeighted(there, 0.5, back, 0.5, 0), np.uint8)
    return canvas


def uneven(rng: Generator, canvas: Frame, strength: float) -> None:
    paint.dim(canvas, np.exp(strength * (clouds(rng, canvas.shape, max(canvas.shape) / between(rng, 1, 3)) - 0.3)))


def bands(canvas: Frame, depth: float, period: float, phase: float) -> Frame:
    """A lamp that flickers, as a rolling shutter sees it, exposing each row at another time. `period` is in rows."""
    gain = 1 - depth * (0.5 + 0.5 * np.sin(np.arange(len(canvas), dtype=np.float32) * (math.tau / period) + phase))
    return np.asarray(canvas * gain[:, None, None] + 0.5, np.uint8)


def shear(canvas: Frame, shift: float) -> Frame:
    """A camera that pans, as a rolling shutter sees it: the last row lies `shift` pixels along from the first."""
    slope = np.array([[1, shift / len(canvas), -shift / 2], [0, 1, 0]])
    return np.asarray(cv2.warpAffine(canvas, slope, canvas.shape[1::-1], borderMode=cv2.BORDER_REPLICATE), np.uint8)


def expose(rng: Generator, canvas: Frame, gain: float, wildness: float) -> Frame:
    """Exposure, white balance, tone curve and veiling light. With no `wildness` only the gain applies."""
    warmth, tint, curve = rng.normal(0, [0.1, 0.03, 0.16]) * wildness
    veil = wildness * rng.random() ** 4 * 0.35
    levels = np.linspace(0, 1, 256)[:, None] ** math.exp(curve) * (1 - veil) + veil
    table = np.clip(255 * gain * levels * np.exp([-warmth, tint, warmth]), 0, 255).astype(np.uint8)
    return np.asarray(cv2.LUT(canvas, table[None]), np.uint8)


def grain(rng: Generator, canvas: Frame, sigma: float, coarse: float = 0) -> Frame:
    """Sensor noise, cut from a fixed store at a random place, since fresh random numbers cost ten times as much."""
    store, noisy = _noise_store(), np.empty_like(canvas)
    band = max(1, len(store) // 2 // canvas[0].size)
    for top in range(0, len(canvas), band):
        part = canvas[top : top + band]
        start = int(rng.integers(len(store) - part.size))
        noise = paint.soften(store[start : start + part.size].reshape(part.shape), coarse)
        weight = sigma / 32 * (1 + 2 * coarse)
        cv2.addWeighted(part, 1, noise, weight, -128 * weight, noisy[top : top + band])
    return noisy


@cache
def _noise_store() -> Array:
    noise = np.random.default_rng(0).standard_normal(1 << 20, np.float32)
    return np.asarray(np.clip(noise * 32 + 128.5, 0, 255), np.uint8)
