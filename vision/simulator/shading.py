"""Draws one die by casting a ray through each pixel of its outline. Vectors are arrays of three rows."""

import math
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np
from numpy.random import Generator

from vision.frames import Array, Frame
from vision.simulator.kinds import Kind, pip_places
from vision.simulator.layout import Piece
from vision.simulator.lens import Lens
from vision.simulator.paint import clouds, heading, mask_of, soften

_CELLS = 24
_REFRACTION = 1 / 1.5


@dataclass(frozen=True)
class Light:
    """Lamps, as unit vectors towards them, and light from all round. `frost` blurs outlines, in half edges."""

    lamps: Array
    strength: float
    ambient: float
    shine: float
    frost: float = 0


def random_light(rng: Generator, lamps: int, low: float, high: float) -> Light:
    """Lamps spread evenly round the dice, from `low` to `high` degrees off the plane."""
    rise, first = math.radians(rng.uniform(low, high)), rng.uniform(0, math.tau)
    towards = [(*(math.cos(rise) * heading(first + n * math.tau / lamps)), -math.sin(rise)) for n in range(lamps)]
    ambient = rng.uniform(0.06, 0.55)
    strength = (1 - ambient) / lamps / max(math.sin(rise), 0.45)
    return Light(np.array(towards), strength, ambient, rng.uniform(15, 120))


def outline_of(piece: Piece, lens: Lens) -> Array:
    return cv2.convexHull(lens.project(piece.place(piece.kind.skin)).astype(np.float32)).reshape(-1, 2)


def draw_dice(canvas: Frame, pieces: list[Piece], lens: Lens, light: Light) -> None:
    for piece in sorted(pieces, key=lambda piece: -float(np.linalg.norm(piece.centre - lens.position))):
        outline = outline_of(piece, lens)
        frost = light.frost * float(np.ptp(outline[:, 0])) / 2.5
        left, top = np.maximum(outline.min(axis=0) - 2 - 2 * frost, 0).astype(int)
        right, bottom = np.maximum(outline.max(axis=0) + 3 + 2 * frost, 0).astype(int)
        patch = canvas[top:bottom, left:right]
        if not patch.size:
            continue
        # OpenCV's smooth polygons are half a pixel too fat, which would close the seam between touching dice.
        spokes = outline - outline.mean(axis=0)
        outline = outline - 0.6 * spokes / np.linalg.norm(spokes, axis=1, keepdims=True)
        cover = soften(mask_of(patch.shape, [outline - [left, top]]), frost)
        rows, columns = np.nonzero(cover > 0.02)
        behind = patch[rows, columns].T.astype(np.float32)
        shade = _shade(piece, lens, light, columns + left, rows + top, behind)
        patch[rows, columns] = (behind + cover[rows, columns] * (shade - behind)).T


def _shade(piece: Piece, lens: Lens, light: Light, x: Array, y: Array, behind: Array) -> Array:
    kind, rng = piece.kind, np.random.default_rng(piece.seed)
    eye = (piece.turn.T @ (lens.position - piece.centre) / (kind.edge / 2)).astype(np.float32)[:, None]
    ray = _unit((piece.turn.T @ lens.ray_matrix()).astype(np.float32) @ np.array([x, y, np.ones_like(x)], np.float32))
    point, normal = _hit(kind, eye, ray)
    pixel = float(np.linalg.norm(eye)) / lens.focal / np.maximum(-_dot(normal, ray), 0.3)

    pip, offset, ink = _pips(kind, point, pixel)
    albedo = _body(rng, kind, point)
    if kind.clarity:
        albedo = _see_through(rng, kind, albedo, point, normal, ray, pixel, behind)
    paint = ink
    if kind.wear:
        paint = ink * (1 - 0.6 * kind.wear * np.clip(_mottle(rng, point, 50) - 0.5, 0, 1))
    albedo = albedo + paint * (kind.pip_colours.T[:, pip] - albedo)
    normal = _unit(normal - offset * (ink * np.float32(1.5 * kind.hollow)))

    lamps = (light.lamps @ piece.turn).astype(np.float32)
    facing = lamps @ normal
    frontal = np.maximum(-piece.turn[2].astype(np.float32) @ normal, 0)
    lit = light.strength * np.maximum(facing, 0).sum(axis=0) + light.ambient * (0.55 + 0.45 * frontal)
    # Neighbours shade the sides of a die, the more the farther from the face that is read.
    depth = np.clip(piece.turn[2].astype(np.float32) @ point + 1, 0, 2)
    lit *= (
        (1 - rng.uniform(0, 0.3) * depth)
        * (1 - rng.uniform(0, 0.4) * (1 - frontal) * (1 - ink))
        * (1 - 0.25 * kind.hollow * ink)
    )
    mirrored = np.maximum(lamps @ ray - 2 * _dot(normal, ray) * facing, 0).max(axis=0)
    glint = np.exp(light.shine * np.maximum(mirrored - 1, -0.3)) * kind.gloss * (1 - 0.85 * (frontal > 0.995))
    shade: Array = np.minimum(np.sqrt(albedo * albedo * lit + 255.0**2 * glint.astype(np.float32)), 255)
    return shade


def _hit(kind: Kind, eye: Array, ray: Array) -> tuple[Array, Array]:
    """Where each ray meets the die, and the surface's normal there."""
    ray = np.where(np.abs(ray) < 1e-5, np.float32(1e-5), ray)
    into_cube = ((-np.sign(ray) - eye) / ray).max(axis=0)
    nearest = -_dot(eye, ray)
    miss = eye + nearest * ray
    into_ball = nearest - np.sqrt(np.maximum(kind.ball**2 - _dot(miss, miss), 0))
    point = eye + np.maximum(into_cube, into_ball) * ray
    for _ in range(3):
        beyond = point - np.clip(point, kind.rounding - 1, 1 - kind.rounding)
        distance = np.sqrt(_dot(beyond, beyond)) + 1e-6
        point = point + ray * np.clip(1.2 * (distance - kind.rounding), 0, 0.15)
    radius = np.sqrt(_dot(point, point))
    on_ball = np.clip((radius - kind.ball) * 25 + 1, 0, 1)
    return point, _unit(beyond / distance * (1 - on_ball) + point / radius * on_ball)


def _pips(kind: Kind, point: Array, pixel: Array) -> tuple[Array, Array, Array]:
    """The nearest pip to each point, the point's offset from it in pip radii, and how much of the pixel it covers."""
    cell = np.clip((point + 1) * (_CELLS / 2), 0, _CELLS - 1).astype(np.int32)
    pip = _nearest_pips()[(cell[0] * _CELLS + cell[1]) * _CELLS + cell[2]]
    offset, radius = point - kind.pips.T[:, pip], kind.pip_radii[pip]
    return pip, offset / radius, np.clip((radius - np.sqrt(_dot(offset, offset))) / pixel + 0.5, 0, 1)


def _body(rng: Generator, kind: Kind, point: Array) -> Array:
    albedo: Array = kind.body[:, None] * np.float32(rng.uniform(0.94, 1))
    if kind.figure == "grain":
        rings = _unit(rng.standard_normal((3, 1), np.float32))[:, 0] @ point * rng.uniform(8, 28)
        albedo = albedo + (kind.vein - kind.body)[:, None] * (0.5 + 0.5 * np.sin(rings + 1.2 * _mottle(rng, point, 8)))
    elif kind.figure == "marble":
        swirl = np.sin(_mottle(rng, point, between_veins := rng.uniform(6, 24)) * (0.8 + 20 / between_veins))
        albedo = albedo + (kind.vein - kind.body)[:, None] * (0.5 + 0.5 * swirl)
    if kind.wear:
        specks = np.clip(_mottle(rng, point, 55) + 0.5 * _mottle(rng, point, 12) - 1.9, 0, 1)
        albedo = albedo * (1 - kind.wear * (0.6 * specks + 0.04 * _mottle(rng, point, 20)))
    return albedo


def _see_through(
    rng: Generator, kind: Kind, albedo: Array, point: Array, normal: Array, ray: Array, pixel: Array, behind: Array
) -> Array:
    """A translucent body shows what is behind it, and its far pips as ghosts, straight and mirrored in its sides."""
    cos = -_dot(normal, ray)
    ray = _REFRACTION * ray + (_REFRACTION * cos - np.sqrt(1 - _REFRACTION**2 * (1 - cos * cos))) * normal
    glow = (1 - 0.45 * kind.clarity) * albedo + 0.35 * kind.clarity * kind.body[:, None] / 255 * behind
    ghost = np.minimum(kind.body * rng.uniform(0.95, 1.35) + rng.uniform(0, 45), 255)[:, None].astype(np.float32)
    for strength in (1.0, 0.7):
        ray = np.where(np.abs(ray) < 1e-4, np.float32(1e-4), ray)
        steps = (np.sign(ray) - point) / ray
        step = steps.min(axis=0)
        point = point + step * ray
        ray = np.where(steps == step, -ray, ray)
        glow = glow + (ghost - glow) * (strength * kind.clarity * _pips(kind, point, pixel * rng.uniform(1, 2.5))[2])
        if strength == 1:
            by_side = np.abs(_dot(normal, np.sign(ray) * (steps == step))) < 0.5
            glow = glow * (1 + np.float32(rng.uniform(-0.3, 0.25)) * by_side)
            pixel = np.where(by_side, pixel, np.float32(99))
    return glow


def _mottle(rng: Generator, point: Array, fineness: float) -> Array:
    column, row = (rng.standard_normal((2, 3), np.float32) * (0.6 * fineness) @ point + rng.uniform(300, 556)).astype(
        int
    )
    mottle: Array = _noise_tile()[row % 256, column % 256]
    return mottle


@cache
def _noise_tile() -> Array:
    quarter = clouds(np.random.default_rng(0), (128, 128), 10)
    return np.pad(quarter, (0, 128), mode="symmetric")


@cache
def _nearest_pips() -> Array:
    steps = (np.arange(_CELLS, dtype=np.float32) + 0.5) * 2 / _CELLS - 1
    cells = np.stack(np.meshgrid(steps, steps, steps, indexing="ij"), axis=-1).reshape(-1, 1, 3)
    nearest: Array = np.linalg.norm(cells - pip_places(0.5), axis=2).argmin(axis=1)
    return nearest


def _dot(a: Array, b: Array) -> Array:
    product: Array = a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
    return product


def _unit(vectors: Array) -> Array:
    unit: Array = vectors / (np.sqrt(_dot(vectors, vectors)) + 1e-9)
    return unit
