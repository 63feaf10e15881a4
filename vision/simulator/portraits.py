"""A few dice, apart and in good light, on a plain table: what most people photograph."""

import math
from dataclasses import replace

import numpy as np
from numpy.random import Generator

from vision.frames import Array, Frame
from vision.simulator import kinds, paint, surfaces
from vision.simulator.fancy import casino, fancy, misleading, sunken, with_logo
from vision.simulator.layout import Piece
from vision.simulator.lens import Lens, rotation
from vision.simulator.light import random_light
from vision.simulator.litter import litter
from vision.simulator.paint import between, colour, heading, pick
from vision.simulator.scenes import cast_shadows
from vision.simulator.shading import draw_dice
from vision.simulator.truth import Scene, mark_of

_EDGE = 16
_NAMES = (*kinds.ALL, "ivory", "ivory", "white", "odd", "odd", "black")


def portrait_scene(rng: Generator, die_px: float, count: int = 3, room: float = 4.2, nearest: float = 10) -> Scene:
    """Such dice may show no side and hardly an outline, so that only their pips tell them from clutter.

    `room` is the picture's side, and `nearest` the lens's least distance, in dice.
    """
    shape, first, ring = (int(room * die_px),) * 2, rng.uniform(0, math.tau), max(count / 3, 1) if count > 1 else 0.1
    places = (heading(first + n * math.tau / count) * _EDGE * ring * rng.uniform(0.8, 1.05) for n in range(count))
    pieces = [_piece(rng, at) for at in places]
    towards = np.array([*(heading(rng.uniform(0, math.tau)) * rng.random() * pick(rng, (0.1, 0.3, 0.55))), -1])
    lens = Lens.aimed(
        towards * _EDGE * between(rng, nearest, 6 * nearest), rotation(), die_px / _EDGE, np.array(shape) / 2
    )
    light = random_light(rng, pick(rng, (1, 1, 2, 4)), 30, 88)
    light = replace(light, sides=between(rng, 0.3, 1.6), seams=rng.uniform(0, 0.6))
    light = replace(light, sheen=between(rng, 0.02, 1.2) * (rng.random() < 0.12))

    canvas = _table(rng, shape, die_px, pieces[0].kind.body)
    litter(rng, canvas, die_px, pick(rng, (0, 0, 0, 1)))
    if rng.random() < 0.75:
        cast_shadows(rng, canvas, pieces, lens, light, die_px)
    draw_dice(canvas, pieces, lens, light)
    return Scene(canvas, [mark_of(piece, lens) for piece in pieces], "above", die_px)


def _piece(rng: Generator, at: Array) -> Piece:
    kind, shown = kinds.random_kind(rng, pick(rng, _NAMES), _EDGE), pick(rng, (1, 1, 2, 3, 4, 5, 6))
    if rng.random() < 0.55:
        kind = pick(rng, (fancy, fancy, fancy, casino, _bold, _bold, _bold))(rng, kind)
    if kind.hollow > 0.03 and rng.random() < (0.55 if kind.body.min() < 90 else 0.1):
        kind = replace(sunken(rng, kind), dimples=between(rng, 0.15, 1.5))
    if rng.random() < 0.25:
        kind = misleading(rng, kind)
    elif rng.random() < 0.06:
        (kind,), shown = with_logo(rng, [kind], 1), 1
    return Piece(kind, shown, "above", at[0], at[1], rng.uniform(0, math.tau), seed=int(rng.integers(1 << 30)))


def _bold(rng: Generator, kind: kinds.Kind) -> kinds.Kind:
    """Large pips, which nearly touch on the six."""
    spread, six = rng.uniform(0.38, 0.54), (rng.uniform(0.7, 1), rng.uniform(1, 1.25))
    radii = np.full(21, min(rng.uniform(0.2, 0.3), 0.5 * spread * six[1]), np.float32)
    return replace(kind, level_two=False, pips=kinds.pip_places(spread, False, six), pip_radii=radii)


def _table(rng: Generator, shape: tuple[int, int], die_px: float, body: Array) -> Frame:
    if rng.random() < 0.25:
        return surfaces.random_surface(rng, shape, die_px)
    pale, alike = colour(rng, saturation=(0, 0.15), value=(0.55, 0.95)), body * rng.uniform(0.7, 1.05)
    canvas = paint.flat(shape, pick(rng, (pale, alike, paint.household_colour(rng))))
    paint.dim(canvas, 1 + rng.uniform(0, 0.05) * paint.clouds(rng, shape, between(rng, 2, 3 * die_px), 3 * die_px))
    if rng.random() < 0.12:  # The ridges of a dish.
        middle = shape[0] / 2 + rng.normal(0, 0.6 * die_px, 2)
        ridges = np.hypot(*(np.indices(shape) - middle[:, None, None])) * between(rng, 2, 14) / die_px
        paint.dim(canvas, 1 + rng.uniform(0.05, 0.3) * np.interp(ridges, range(64), rng.normal(0, 1, 64)))
    return canvas
