"""What a camera under the plate sees: the room overhead, and a cup with dice in it."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator

from vision.frames import Array, Frame
from vision.simulator import paint
from vision.simulator.layout import Piece
from vision.simulator.lens import Lens
from vision.simulator.light import Light
from vision.simulator.paint import RING, between, clouds, colour, heading, pick
from vision.simulator.shading import draw_dice

DECK = np.array([38, 36, 35])
"""The colour of the mask round the windows."""


@dataclass(frozen=True)
class CupKind:
    """Lengths are in mm. `fade` is how much light is left at the far end, and `nap` how rough the lining is."""

    radius: float
    wall: float
    height: float
    taper: float
    lining: Array
    rim: Array
    fade: float
    nap: float
    stitched: bool
    finish: str = ""  # "", "grained", "ribbed" or "glossy"


def random_cup(rng: Generator, radius: float, dark: bool = False) -> CupKind:
    black, brown = colour(rng, saturation=(0, 0.3), value=(0.04, 0.2)), colour(rng, (0.02, 0.1), (0.3, 0.7), (0.2, 0.7))
    sleeve = colour(rng, saturation=pick(rng, ((0, 0.3), (0.5, 1), (0.5, 1))), value=(0.35, 0.95))
    lining = black if dark else pick(rng, (black, black, brown * 0.7, sleeve * 0.6, sleeve, sleeve))
    clear = lining is sleeve
    return CupKind(
        radius=radius,
        wall=rng.uniform(0.7, 2) if clear else rng.uniform(2, 5),
        height=rng.uniform(45, 100),
        taper=rng.uniform(0.72, 1),
        lining=lining,
        rim=0.6 * sleeve + rng.uniform(20, 100) if clear else pick(rng, (brown, black + rng.uniform(5, 60))),
        fade=rng.uniform(0.5, 0.95) if clear else rng.uniform(0.1, 0.6),
        nap=rng.uniform(0, 0.03 if clear else 0.16),
        stitched=not clear and rng.random() < 0.35,
    )


def finished(rng: Generator, cup: CupKind) -> CupKind:
    """The same cup in wood, leather, felt or moulded plastic."""
    finish = pick(rng, ("grained", "ribbed", "glossy", ""))
    if finish == "glossy" or rng.random() < 0.3:
        return replace(cup, finish=finish)
    lining = pick(rng, (colour(rng, (0.03, 0.11), (0.3, 0.75), (0.25, 0.85)), colour(rng, value=(0.15, 0.7))))
    return replace(cup, finish=finish, lining=lining, fade=rng.uniform(0.3, 0.9), stitched=rng.random() < 0.5)


def circle_at(lens: Lens, centre: Array, radius: float, height: float = 0) -> Array:
    return lens.project(np.column_stack([centre + radius * RING, np.full(len(RING), height)]))


def room(rng: Generator, shape: Sequence[int]) -> Frame:
    """A ceiling far out of focus, with beams, lamps and heads."""
    small = (shape[0] // 4 + 1, shape[1] // 4 + 1)
    size = max(small)
    ceiling = colour(rng, pick(rng, ((0.04, 0.14), (0, 1))), (0, 0.4), (0.08, 0.85))
    canvas = paint.flat(small, ceiling)
    for _ in range(rng.integers(5)):
        shade = 0.5 * ceiling + 0.5 * paint.household_colour(rng) * rng.uniform(0.2, 1)
        paint.stroke(canvas, rng.uniform(-0.3, 1.3, (2, 2)) * size, shade, between(rng, 0.03, 0.3) * size)
    paint.dim(canvas, 1 + rng.uniform(0.05, 0.25) * clouds(rng, small, size / 2))
    if rng.random() < 0.35:
        paint.fill(canvas, paint.oval(rng.random(2) * size, between(rng, 0.03, 0.12) * size), np.array([235, 250, 255]))
    return np.asarray(cv2.resize(paint.soften(canvas, between(rng, 0.4, 2)), (shape[1], shape[0])), np.uint8)


def draw_arm(rng: Generator, canvas: Frame, start: Array, width: float) -> None:
    skin = colour(rng, (0.02, 0.08), (0.3, 0.6), (0.15, 0.8))
    reach = np.array([start, start + heading(rng.uniform(0, math.tau)) * 2 * max(canvas.shape)])
    paint.stroke(canvas, reach, skin, width)


def draw_cup(
    rng: Generator, canvas: Frame, cup: CupKind, centre: Array, pieces: list[Piece], lens: Lens, light: Light
) -> None:
    mouth, lip = circle_at(lens, centre, cup.radius), circle_at(lens, centre, cup.radius + cup.wall)
    end = circle_at(lens, centre, cup.radius * cup.taper + cup.wall, cup.height)
    paint.fill(canvas, paint.hull(np.vstack([lip, end])), cup.rim * 0.7)
    paint.fill(canvas, lip, cup.rim)

    left, top = np.maximum(lip.min(axis=0) - 2, 0).astype(int)
    right, bottom = np.maximum(lip.max(axis=0) + 3, 0).astype(int)
    patch, lens = canvas[top:bottom, left:right], lens.cut(left, top)
    if not patch.size:
        return
    inside = _lining(rng, patch.shape, cup, centre, pieces, lens, light)
    if cup.nap > 0.03:
        nap = 1 + cup.nap * clouds(rng, patch.shape, rng.uniform(1.5, 3))
        paint.dim(inside, nap)
        paint.blend(
            patch, inside, 0.25 * paint.mask_of(patch.shape, [lip - [left, top]]) * np.clip(nap * 4 - 3.5, 0, 1)
        )
    if cup.stitched:
        _stitch(rng, inside, cup, centre, lens)
    if cup.finish:
        _finish(rng, inside, cup, centre, pieces, lens, light)
    draw_dice(inside, pieces, lens, light)
    paint.blend(patch, inside, paint.mask_of(patch.shape, [mouth - [left, top]]))


def _wall(lens: Lens, cup: CupKind, centre: Array, height: float) -> Array:
    return circle_at(lens, centre, cup.radius * (1 - (1 - cup.taper) * height / cup.height), height)


def _stitch(rng: Generator, inside: Frame, cup: CupKind, centre: Array, lens: Lens) -> None:
    """A seam round the mouth, and sometimes one round the floor and one up the side."""
    thread, width = cup.lining * 0.8 + between(rng, 25, 190), pick(rng, (1, 1, 2, 3))
    upright = np.array([_wall(lens, cup, centre, height)[7] for height in np.linspace(0, cup.height, 14)])
    seams = [_wall(lens, cup, centre, rng.uniform(3, 10)), _wall(lens, cup, centre, cup.height), upright, upright + 6]
    for seam in seams[: rng.integers(1, 5)]:
        share = rng.uniform(0.1, 0.6)
        for start, stop in itertools.pairwise(seam):
            paint.stroke(inside, np.array([start, start + share * (stop - start)]), thread, width)


def _finish(
    rng: Generator, inside: Frame, cup: CupKind, centre: Array, pieces: list[Piece], lens: Lens, light: Light
) -> None:
    floor = _wall(lens, cup, centre, cup.height)
    size = float(np.ptp(floor[:, 0]))
    if cup.finish == "grained":
        rings = np.sin(clouds(rng, inside.shape, size / between(rng, 1, 6), size * 1.5) * between(rng, 2, 12))
        paint.dim(inside, 1 + rng.uniform(0.05, 0.35) * rings + 0.1 * clouds(rng, inside.shape, between(rng, 1.5, 9)))
    elif cup.finish == "ribbed":
        shade = cup.lining * between(rng, 0.3, 1.7)
        for height in np.linspace(0, cup.height, rng.integers(2, 9)):
            paint.stroke(inside, _wall(lens, cup, centre, height), shade, between(rng, 1, 4), closed=True)
    else:  # The wall mirrors the dice that lie near it, and the floor mirrors the lamps.
        mirrored, middle = inside.copy(), np.append(centre, 0)
        near = [(piece, (piece.centre - middle)[:2]) for piece in pieces]
        images = [
            piece.carried(0, out / np.linalg.norm(out) * piece.kind.edge) for piece, out in near if out @ out > 400
        ]
        draw_dice(mirrored, images, lens, light)
        for _ in range(rng.integers(5)):
            spot = paint.oval(floor.mean(axis=0) + rng.normal(0, size / 4, 2), size * between(rng, 0.02, 0.12))
            paint.fill(mirrored, spot, 255)
        share = rng.uniform(0.08, 0.3)
        inside[:] = cv2.addWeighted(paint.soften(mirrored, between(rng, 1, 3)), share, inside, 1 - share, 0)
    if rng.random() < 0.3:  # A boss, a rivet or a maker's stamp in the floor.
        boss = paint.oval(floor.mean(axis=0), size * between(rng, 0.03, 0.3))
        paint.raised(inside, boss, cup.lining * cup.fade * between(rng, 0.4, 2.5), 1.5)


def _lining(
    rng: Generator, shape: Sequence[int], cup: CupKind, centre: Array, pieces: list[Piece], lens: Lens, light: Light
) -> Frame:
    """The inside of the cup, with the shadows that the dice throw on it. It is soft, so it is drawn at half size."""
    small = (shape[0] // 2 + 1, shape[1] // 2 + 1)
    inside = paint.flat(small, cup.lining)
    for step in np.linspace(0.08, 1, 10):
        ring = _wall(lens, cup, centre, cup.height * step)
        paint.fill(inside, ring / 2, cup.lining * cup.fade**step)
    paint.fill(inside, ring / 2, cup.lining * cup.fade * rng.uniform(0.7, 1.2))
    gain = 1 + rng.uniform(0.02, 0.14) * clouds(rng, small, max(small) / between(rng, 2, 8) + 1)
    skins = [piece.place(piece.kind.skin[::5]) for piece in pieces]
    for lamp in light.lamps[:3]:
        away = -lamp * rng.uniform(5, 30)
        shadows = [paint.hull(lens.project(np.vstack([skin, skin + away]))) / 2 for skin in skins]
        mask = paint.mask_of(small, shadows, between(rng, 0.3, 3))
        gain *= 1 - rng.uniform(0.1, 0.7) / len(light.lamps) ** 0.7 * mask
    paint.dim(inside, gain)
    return np.ascontiguousarray(cv2.resize(inside, None, fx=2, fy=2)[: shape[0], : shape[1]], np.uint8)
