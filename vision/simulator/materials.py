"""The colour of a die at points on its surface: pips, grain, marbling, wear and translucency."""

from functools import cache

import numpy as np
from numpy.random import Generator

from vision.frames import Array
from vision.simulator.kinds import Kind, pip_places
from vision.simulator.paint import clouds
from vision.simulator.rays import dot, unit

_CELLS = 24
_REFRACTION = 1 / 1.5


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
    if kind.wear:
        specks = np.clip(mottle(rng, point, 55) + 0.5 * mottle(rng, point, 12) - 1.9, 0, 1)
        albedo = albedo * (1 - kind.wear * (0.6 * specks + 0.04 * mottle(rng, point, 20)))
    return albedo


def see_through(
    rng: Generator, kind: Kind, albedo: Array, point: Array, normal: Array, ray: Array, pixel: Array, behind: Array
) -> Array:
    """A translucent body shows what is behind it, and its far pips as ghosts, straight and mirrored in its sides."""
    cos = -dot(normal, ray)
    ray = _REFRACTION * ray + (_REFRACTION * cos - np.sqrt(1 - _REFRACTION**2 * (1 - cos * cos))) * normal
    glow = (1 - 0.45 * kind.clarity) * albedo + 0.35 * kind.clarity * kind.body[:, None] / 255 * behind
    ghost = np.minimum(kind.body * rng.uniform(0.95, 1.5) + 60 * rng.random() ** 2, 255)[:, None].astype(np.float32)
    for strength in (1.0, 0.7):
        ray = np.where(np.abs(ray) < 1e-4, np.float32(1e-4), ray)
        steps = (np.sign(ray) - point) / ray
        step = steps.min(axis=0)
        point = point + step * ray
        ray = np.where(steps == step, -ray, ray)
        glow = glow + (ghost - glow) * (strength * kind.clarity * pips_at(kind, point, pixel * rng.uniform(1, 2.5))[2])
        if strength == 1:
            by_side = np.abs(dot(normal, np.sign(ray) * (steps == step))) < 0.5
            glow = glow * (1 + np.float32(rng.uniform(-0.3, 0.25)) * by_side)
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
