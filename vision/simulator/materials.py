"""The colour of a die at points on its surface: pips, grain, marbling, wear and translucency."""

from functools import cache

import numpy as np
from numpy.random import Generator

from vision.frames import Array
from vision.simulator.kinds import AXES, Kind, pip_places
from vision.simulator.paint import clouds, soften
from vision.simulator.rays import dot, unit

_CELLS = 24
_REFRACTION = 1 / 1.5
_NORMALS = np.array([AXES[value][2] for value in range(1, 7)], np.float32)


def pips_at(kind: Kind, point: Array, pixel: Array) -> tuple[Array, Array, Array]:
    """The nearest pip to each point, the point's offset from it in pip radii, and how much of the pixel it covers."""
    cell = np.clip((point + 1) * (_CELLS / 2), 0, _CELLS - 1).astype(np.int32)
    pip = _nearest_pips(kind.level_two)[(cell[0] * _CELLS + cell[1]) * _CELLS + cell[2]]
    offset, radius = point - kind.pips.T[:, pip], kind.pip_radii[pip]
    return pip, offset / radius, np.clip((radius - np.sqrt(dot(offset, offset))) / pixel + 0.5, 0, 1)


def body_at(rng: Generator, kind: Kind, point: Array) -> Array:
    albedo: Array = kind.body[:, None] * np.float32(rng.uniform(0.94, 1))
    if kind.figure == "grain":
        rings = unit(rng.standard_normal((3, 1), np.float32))[:, 0] @ point * rng.uniform(8, 28)
        albedo = albedo + (kind.vein - kind.body)[:, None] * (0.5 + 0.5 * np.sin(rings + 1.2 * mottle(rng, point, 8)))
    elif kind.figure == "marble":
        fineness = rng.uniform(6, 24)
        swirl = np.sin(mottle(rng, point, fineness) * (0.8 + 20 / fineness))
        albedo = albedo + (kind.vein - kind.body)[:, None] * (0.5 + 0.5 * swirl)
    elif kind.figure:
        fineness, sharpness = (rng.uniform(2, 9), rng.uniform(0.3, 2)) if kind.figure == "swirl" else (70, 0.6)
        vein = np.clip(sharpness * (mottle(rng, point, fineness) + 0.3 * mottle(rng, point, 22)) + 0.4, 0, 1)
        albedo = albedo + (kind.vein - kind.body)[:, None] * vein
    if kind.wear:
        specks = np.clip(mottle(rng, point, 55) + 0.5 * mottle(rng, point, 12) - 1.9, 0, 1)
        albedo = albedo * (1 - kind.wear * (0.6 * specks + 0.04 * mottle(rng, point, 20)))
    return albedo


def printed(rng: Generator, kind: Kind, albedo: Array, point: Array, pixel: Array) -> Array:
    """Adds what is on the faces apart from pips: discs, a picture or lettering."""
    if kind.discs is not None:
        face, depth = np.argmax(_NORMALS @ point, axis=0), np.abs(point).max(axis=0)
        inside = rng.uniform(0.68, 0.86) - np.sqrt(np.maximum(dot(point, point) - depth * depth, 0))
        groove = 1 - rng.uniform(0, 0.5) * np.clip(1.3 - np.abs(inside) / 0.06, 0, 1)
        albedo = (albedo + np.clip(inside / pixel + 0.5, 0, 1) * (kind.discs.T[:, face] - albedo)) * groove
    for mark in filter(None, (kind.logo, *kind.lettering)):
        across, down, out = (AXES[mark.value] @ point).astype(np.float32)
        side = len(mark.emblem)
        emblem = soften(mark.emblem, 0.2 * side * float(np.median(pixel)))
        row, column = (np.clip((way + 1) * side / 2, 0, side - 1).astype(int) for way in (down, across))
        albedo = albedo + emblem[row, column] * (out > 0.8) * (mark.ink[:, None] - albedo)
    return albedo


def see_through(
    rng: Generator, kind: Kind, albedo: Array, point: Array, normal: Array, ray: Array, pixel: Array, behind: Array
) -> Array:
    """A translucent body shows what is behind it, and its far pips as ghosts, straight and mirrored in its sides."""
    cos = -dot(normal, ray)
    ray = _REFRACTION * ray + (_REFRACTION * cos - np.sqrt(1 - _REFRACTION**2 * (1 - cos * cos))) * normal
    glow = (1 - 0.45 * kind.clarity) * albedo + 0.35 * kind.clarity * kind.body[:, None] / 255 * behind
    ghost = np.minimum(kind.body * rng.uniform(0.95, 1.5) + 60 * rng.random() ** 2, 255)
    if rng.random() < 0.5 or kind.hollow < 0.03:  # The far pips' own paint, as the body tints it.
        ghost = kind.body + rng.uniform(0.15, 0.6) * (kind.pip_colours[-1] * kind.body / kind.body.max() - kind.body)
    ghost, facets = ghost[:, None].astype(np.float32), rng.uniform(0.1, 0.55)
    for strength in (1.0, 0.8, 0.6):
        ray = np.where(np.abs(ray) < 1e-4, np.float32(1e-4), ray)
        steps = (np.sign(ray) - point) / ray
        step = steps.min(axis=0)
        point, wall = point + step * ray, steps == step
        ray = np.where(wall, -ray, ray)
        glow = glow + (ghost - glow) * (strength * kind.clarity * pips_at(kind, point, pixel * rng.uniform(1, 2.5))[2])
        # Only a side mirrors a ray back in.
        by_side = (np.abs(dot(normal, np.sign(ray) * wall)) < 0.5) & (pixel < 99)
        glow = glow * (1 + facets * (rng.uniform(-1, 0.8, 3).astype(np.float32) @ wall) * by_side)
        pixel = np.where(by_side, pixel, np.float32(99))
    return glow


def mottle(rng: Generator, point: Array, fineness: float) -> Array:
    column, row = (rng.standard_normal((2, 3), np.float32) * (0.6 * fineness) @ point + rng.uniform(300, 556)).astype(
        int
    )
    noise: Array = _noise_tile()[row % 256, column % 256]
    return noise


@cache
def _noise_tile() -> Array:
    quarter = clouds(np.random.default_rng(0), (128, 128), 10)
    return np.pad(quarter, (0, 128), mode="symmetric")


@cache
def _nearest_pips(level_two: bool) -> Array:
    steps = (np.arange(_CELLS, dtype=np.float32) + 0.5) * 2 / _CELLS - 1
    cells = np.stack(np.meshgrid(steps, steps, steps, indexing="ij"), axis=-1).reshape(-1, 1, 3)
    nearest: Array = np.linalg.norm(cells - pip_places(0.5, level_two), axis=2).argmin(axis=1)
    return nearest
