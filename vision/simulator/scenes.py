"""Random scenes, from a well-lit pod to a snapshot of a cluttered table."""

import math
from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from vision.frames import Array, Frame, View
from vision.simulator import cups, flaws, kinds, paint, surfaces
from vision.simulator.fancy import casino, fancy, misleading, with_logo
from vision.simulator.layout import Piece, in_rows, scatter
from vision.simulator.lens import Lens, rotation
from vision.simulator.light import Light, random_light
from vision.simulator.litter import litter
from vision.simulator.paint import between, heading, pick
from vision.simulator.shading import draw_dice
from vision.simulator.truth import Scene, mark_of


def cup_scene(
    rng: Generator,
    shape: tuple[int, int],
    die_px: float,
    count: int,
    slanted: bool = False,
    rough: bool = False,
    mishap: str = "",
    only: str = "",
    logo: int | None = None,
) -> Scene:
    """A cup from below, on a pod or, `slanted`, on a glass table, before the sensor has had its say.

    A `rough` one may have any dice, light and dust. `mishap` is "", "leaning" or "stacked". `only` names one kind
    for all the dice, and black ones then get a black cup.
    """
    edge = rng.uniform(12, 19)
    cup = cups.random_cup(rng, max(rng.uniform(32, 43), edge * (1.45 + 0.125 * count)), dark=only == "black")
    if only != "black" and rng.random() < 0.45:
        cup = cups.finished(rng, cup)
    height, slant = (
        (rng.uniform(180, 340), rng.uniform(0.25, 0.85)) if slanted else (rng.uniform(90, 140), rng.random() / 8)
    )
    position = np.array([*(height * slant * heading(rng.uniform(0, math.tau))), -height])
    middle = np.array(shape[::-1]) / 2 + rng.normal(0, 0.025 * min(shape), 2)
    lens = Lens.aimed(position, rotation(*rng.uniform(-0.04, 0.04, 2)), die_px / edge, middle)
    lens = lens.distorted(rng.uniform(0, 0.45))
    light = (
        random_light(rng, pick(rng, (1, 1, 2, 4)), 15, 60) if rough else random_light(rng, pick(rng, (2, 4)), 25, 55)
    )
    names = pick(rng, (kinds.ALL, kinds.COMMON)) if rough else kinds.COMMON
    dice = kinds.random_set(rng, count, edge, (only,) if only else names)
    dice = _varied(rng, dice, 0.3 * rough * (not only), logo)
    pieces = _throw(rng, dice, "below", cup.radius, mishap)

    canvas = cups.room(rng, shape)
    if rng.random() < 0.2:
        cups.draw_arm(rng, canvas, middle, die_px * rng.uniform(1, 3))
    if count or rng.random() < 0.6:
        cups.draw_cup(rng, canvas, cup, np.zeros(2), pieces, lens, light)
    radius = cup.radius * die_px / edge
    if rng.random() < 0.35:
        hole = paint.mask_of(
            shape, [paint.oval(middle + rng.normal(0, radius / 20, 2), radius * rng.uniform(1.25, 1.5))]
        )
        paint.blend(canvas, paint.flat(shape, paint.household_colour(rng)), 1 - hole)
    if rng.random() < 0.8:
        flaws.dust(rng, canvas, die_px, between(rng, 0.03, 1 if rough else 0.15))
    circle = (float(middle[0]), float(middle[1]), 1.25 * radius)
    marks = [mark_of(piece, lens) for piece in pieces]
    return Scene(canvas, marks, "below", die_px, circle=circle, axis=(lens.centre[0], lens.centre[1]))


def table_scene(
    rng: Generator,
    shape: tuple[int, int],
    die_px: float,
    count: int,
    mishap: str = "",
    logo: int | None = None,
    dark: bool = False,
    seated: bool = False,
    odd: bool = False,
    sheen: float = 0,
) -> Scene:
    """Dice from above, on any surface and among any clutter, before the sensor has had its say.

    A `dark` scene has black or casino dice on black. A `seated` one is seen from a chair, and its dice lie as a cup
    left them. An `odd` one has dice with misleading marks. With `sheen`, the tops mirror a lamp at least so brightly.
    """
    lens, pitch = (_lens_from_a_chair if seated else _lens_above)(rng, shape, die_px)
    light = random_light(rng, pick(rng, (1, 1, 1, 2, 3)), 22, 88)
    light = replace(light, sheen=max(between(rng, 0.02, 1.5) * (rng.random() < 0.2), sheen))
    if rng.random() < 0.04:
        light = replace(light, frost=rng.uniform(0.03, 0.14))
    names = ("black",) if dark else kinds.COMMON if seated else kinds.ALL
    dice = kinds.random_set(rng, count, 16, names, odd_sizes=rng.random() < 0.4 and not seated)
    if odd:
        dice = _changed(dice, lambda kind: misleading(rng, kind))
    if dark and rng.random() < 0.65:
        dice = [casino(rng, kind) for kind in dice]
    dice = _varied(rng, dice, 0.45 * (not (dark or odd)), logo)
    reach = max(14, 16 * min(shape) / die_px * rng.uniform(0.42, 0.56))
    pieces = _throw(rng, dice, "above", min(reach, rng.uniform(32, 55)) if seated else reach, mishap)
    if seated and rng.random() < 0.25:  # A lamp across the table shines off the tops.
        light = replace(light, sheen=between(rng, 0.05, 0.7))
    if count >= 4 and not mishap and rng.random() < 0.06:
        pieces = in_rows(rng, pieces)

    canvas = (surfaces.dark if dark else surfaces.random_surface)(rng, shape, die_px)
    litter(rng, canvas, die_px, pick(rng, (0, 0, 1, 3, 6)))
    if rng.random() < 0.08:  # The round floor of a cup or a tray.
        floor = paint.oval(rng.uniform(0.4, 0.6, 2) * shape[::-1], min(shape) * rng.uniform(0.4, 0.6))
        paint.dim(
            canvas, 1 - rng.uniform(0.6, 1) * (1 - paint.mask_of(shape, [floor], die_px * between(rng, 0.01, 0.1)))
        )
    if not light.frost:
        cast_shadows(rng, canvas, pieces, lens, light, die_px)
    if rng.random() < 0.15:
        _mirror(rng, canvas, pieces, lens, light)
    draw_dice(canvas, pieces, lens, light)
    if rng.random() < 0.2:
        shade = paint.oval(
            rng.random(2) * shape[::-1], die_px * between(rng, 1, 5), rng.uniform(0.3, 1), rng.uniform(0, 3)
        )
        paint.dim(canvas, 1 - rng.uniform(0.2, 0.6) * paint.mask_of(shape, [shade], die_px * between(rng, 0.03, 0.5)))
    if rng.random() < 0.15:
        haze = paint.mask_of(shape, [paint.oval(rng.random(2) * shape[::-1], die_px * between(rng, 0.7, 3))], die_px)
        paint.blend(canvas, paint.flat(shape, np.full(3, 255)), rng.uniform(0.2, 0.6) * haze)
    if rng.random() < (0.4 if dark else 0.04):
        flaws.dust(rng, canvas, die_px, between(rng, 0.1, 1))
    return Scene(canvas, [mark_of(piece, lens) for piece in pieces], "above", die_px, square=pitch < 0.09)


def _lens_above(rng: Generator, shape: tuple[int, int], die_px: float) -> tuple[Lens, float]:
    """A lens for any part of a larger picture, and how far it is tipped."""
    while True:
        pitch = math.radians(
            pick(rng, (rng.uniform(0, 5), rng.uniform(0, 25), rng.uniform(0, 35), rng.uniform(20, 52)))
        )
        # People tip a camera forwards, so the top face is the upper one. A nearly level camera may be turned any way.
        roll = rng.uniform(0, math.tau) if pitch < pick(rng, (0.3, 0.3, 0.6)) else rng.normal(0, 0.2)
        turn, aside = rotation(z=roll) @ rotation(x=-pitch), rng.normal(0, pick(rng, (0.1, 0.25, 0.4)), 2)
        towards = turn.T @ np.array([*aside, -1])
        slant = math.degrees(math.acos(-towards[2] / np.linalg.norm(towards)))
        if np.hypot(*aside) < 0.8 and slant < (57 if abs(roll) < 0.6 and pitch > 0.15 else 42):
            break
    distance = 16 * max(shape) / die_px * between(rng, 1.1, 7)
    lens = Lens.aimed(towards * distance, turn, die_px / 16, np.array(shape[::-1]) / 2)
    if rng.random() < 0.16:  # Pictures get squeezed to fit a square.
        lens = lens.stretched(between(rng, 0.55, 1.8))
    return lens, pitch


def _lens_from_a_chair(rng: Generator, shape: tuple[int, int], die_px: float) -> tuple[Lens, float]:
    """The same for a phone that is tipped far forwards, so that the farthest dice show more side than top."""
    while True:
        pitch, aside = math.radians(rng.uniform(30, 54)), rng.uniform(-1, 1, 2) * (0.6, 0.42)
        turn = rotation(z=rng.normal(0, 0.1)) @ rotation(x=-pitch)
        towards = turn.T @ np.array([*aside, -1])
        if 0.35 < -towards[2] / np.linalg.norm(towards) < 0.85:
            return Lens.aimed(towards * rng.uniform(300, 900), turn, die_px / 16, np.array(shape[::-1]) / 2), pitch


def _varied(rng: Generator, dice: list[kinds.Kind], share: float, logo: int | None) -> list[kinds.Kind]:
    """Makes this share of the kinds in a set fancy."""
    dice = _changed(dice, lambda kind: fancy(rng, kind) if rng.random() < share else kind)
    return with_logo(rng, dice, logo) if logo else dice


def _changed(dice: list[kinds.Kind], change: Callable[[kinds.Kind], kinds.Kind]) -> list[kinds.Kind]:
    """Dice that were alike stay alike."""
    changed = {id(kind): change(kind) for kind in dice}
    return [changed[id(kind)] for kind in dice]


def _throw(rng: Generator, dice: list[kinds.Kind], view: View, radius: float, mishap: str) -> list[Piece]:
    pieces = [Piece(kind, int(rng.integers(1, 7)), view, 0, 0, 0) for kind in dice]
    for n, piece in enumerate(pieces):
        if piece.kind.logo and rng.random() < 0.3:  # Else few would show their picture.
            pieces[n] = replace(piece, shown=piece.kind.logo.value)
    if mishap == "leaning":
        leaning = int(rng.integers(1, 3))
        pieces[:leaning] = [replace(piece, lean=math.radians(rng.uniform(20, 45))) for piece in pieces[:leaning]]
    if mishap != "stacked" or len(pieces) < 2:
        return scatter(rng, pieces, radius)
    lying = scatter(rng, pieces[1:], radius)
    under = pick(rng, lying)
    x, y = np.array([under.x, under.y]) + rng.uniform(-0.4, 0.4, 2) * under.kind.edge
    return [*lying, replace(pieces[0], x=x, y=y, angle=rng.uniform(0, math.tau), lift=under.kind.edge)]


def cast_shadows(rng: Generator, canvas: Frame, pieces: list[Piece], lens: Lens, light: Light, die_px: float) -> None:
    skins = [piece.place(piece.kind.skin[::3]) for piece in pieces]

    def shadow(lamp: Array, soft: float) -> Array:
        fallen = [paint.hull(lens.project(skin - lamp * (skin[:, 2:] / lamp[2]))) for skin in skins]
        return paint.mask_of(canvas.shape, fallen, soft * die_px)

    gain = 1 - rng.uniform(0.1, 0.6) * shadow(np.array([0, 0, -1]), 0.1)
    depth, soft = rng.uniform(0.1, 0.85) / len(light.lamps), between(rng, 0.015, 0.25)
    for lamp in light.lamps:
        gain *= 1 - depth * shadow(lamp, soft)
    paint.dim(canvas, gain)


def _mirror(rng: Generator, canvas: Frame, pieces: list[Piece], lens: Lens, light: Light) -> None:
    """A glossy table shows each die again, upside down."""
    mirrored = canvas.copy()
    draw_dice(mirrored, [replace(piece, view="below") for piece in pieces], lens, light)
    share = rng.uniform(0.08, 0.3)
    canvas[:] = cv2.addWeighted(paint.soften(mirrored, rng.uniform(0.5, 2)), share, canvas, 1 - share, 0)
