"""Tables, cloths and carpets. `scale` is a die's edge in pixels."""

import math
from collections.abc import Sequence

import cv2
import numpy as np
from numpy.random import Generator

from vision.frames import Frame
from vision.simulator import lookalikes, paint
from vision.simulator.litter import litter
from vision.simulator.paint import between, clouds, colour, heading, household_colour, pick


def random_surface(rng: Generator, shape: Sequence[int], scale: float) -> Frame:
    weights = {_plain: 4, _wood: 2, _carpet: 2, _weave: 1, _ruled: 1, _tiles: 1, _patterned: 1, _heap: 1, _leaves: 2}
    weights |= {
        _terrazzo: 1,
        _checks: 1,
        _dotted: 1,
        _flecked: 1,
        dark: 2,
        _board: 1,
        _looped: 2,
        _felt: 2,
        _flowered: 1,
    }
    make = pick(rng, [maker for maker, weight in weights.items() for _ in range(weight)])
    side = int(max(shape[:2]) * 0.85)
    warp = cv2.getRotationMatrix2D((side / 2, side / 2), pick(rng, (rng.normal(0, 4), rng.uniform(0, 360))), 1.1)
    surface = cv2.warpAffine(make(rng, (side, side), scale), warp, (shape[1], shape[0]), borderMode=cv2.BORDER_REFLECT)
    return np.asarray(surface, np.uint8)


def calm(rng: Generator, shape: Sequence[int]) -> Frame:
    """Baize or wood, in a pool of light."""
    small = (shape[0] // 2, shape[1] // 2)
    if rng.random() < 0.5:
        canvas = paint.flat(small, colour(rng, pick(rng, ((0.33, 0.45), (0.55, 0.62))), (0.5, 0.75), (0.35, 0.5)))
        grain = 0.025 * clouds(rng, small, 1.5) + 0.025 * clouds(rng, small, 60)
    else:
        canvas = paint.flat(small, colour(rng, (0.06, 0.09), (0.45, 0.65), (0.4, 0.7)))
        grain = 0.04 * np.sin(5 * clouds(rng, small, 400, 35)) + 0.035 * clouds(rng, small, 70, 1.5)
    across, down = (np.linspace(-1, 1, side, dtype=np.float32) ** 2 for side in small[::-1])
    paint.dim(canvas, 1.1 + grain - 0.18 * (across + down[:, None]))
    return np.asarray(cv2.resize(canvas, (shape[1], shape[0])), np.uint8)


def rough(rng: Generator, shape: Sequence[int], scale: float) -> Frame:
    """Carpet, cork or gravel that is sharply seen: lumps of every size, in brightness and in colour."""
    grain, slope, stretch = between(rng, 1.2, 4), rng.uniform(0.35, 1.1), between(rng, 0.5, 2)
    fields = [
        sum(slope**n * clouds(rng, shape, grain * 2**n, max(grain * 2**n * stretch, 1.1)) for n in range(4))
        for _ in range(4)
    ]
    shades = np.exp(
        between(rng, 0.08, 0.45) * np.asarray(fields[0])[..., None] + rng.uniform(0, 0.15) * np.dstack(fields[1:])
    )
    canvas = np.asarray(np.clip(household_colour(rng) * shades, 0, 255), np.uint8)
    if rng.random() < 0.5:  # A tray or a board lies on it.
        corners = paint.hull(rng.uniform(-0.3, 1.3, (4, 2)) * shape[0])
        paint.blend(canvas, random_surface(rng, shape, scale), paint.mask_of(shape, [corners]))
        paint.stroke(canvas, corners, colour(rng), scale * between(rng, 0.05, 0.5), closed=True)
    return canvas


def _plain(rng: Generator, shape: Sequence[int], scale: float) -> Frame:
    canvas = paint.flat(shape, pick(rng, (household_colour(rng), colour(rng, saturation=(0, 0.1), value=(0.6, 0.95)))))
    folds = rng.uniform(0, 0.06) * clouds(rng, shape, scale * between(rng, 0.3, 3), scale * 3)
    paint.dim(canvas, 1 + folds + between(rng, 0.003, 0.06) * clouds(rng, shape, rng.uniform(1.3, 3)))
    return canvas


def _wood(rng: Generator, shape: Sequence[int], scale: float) -> Frame:
    canvas = paint.flat(shape, colour(rng, (0.03, 0.12), (0.05, 0.8), (0.25, 0.95)))
    rings = np.sin(clouds(rng, shape, scale * 1.5, scale * 8) * between(rng, 2, 12))
    fibres = clouds(rng, shape, rng.uniform(1.2, 4), scale * between(rng, 0.3, 4))
    paint.dim(canvas, 1 + rng.uniform(0, 0.15) * rings + rng.uniform(0.02, 0.14) * fibres)
    return canvas


def _carpet(rng: Generator, shape: Sequence[int], scale: float) -> Frame:
    canvas = paint.flat(shape, household_colour(rng))
    tuft = max(1.3, scale * between(rng, 0.03, 0.25))
    pile = clouds(rng, shape, tuft) + rng.random() * clouds(rng, shape, tuft * 3, tuft * between(rng, 2, 10))
    paint.dim(canvas, 1 + between(rng, 0.06, 0.4) * pile)
    return canvas


def _weave(rng: Generator, shape: Sequence[int], scale: float) -> Frame:
    canvas = paint.flat(shape, household_colour(rng))
    pitch = max(3, scale * between(rng, 0.08, 0.7))
    warp = np.sin(np.arange(shape[1], dtype=np.float32) * (math.tau / pitch))
    weft = np.sin(np.arange(shape[0], dtype=np.float32) * (math.tau / pitch * between(rng, 0.5, 1.5)))[:, None]
    threads = pick(rng, (warp * weft, (warp + weft) / 2, -2 * np.maximum(warp + weft - 1, 0), np.sign(warp * weft)))
    paint.dim(canvas, 1 + rng.uniform(0.08, 0.5) * (threads + rng.uniform(0.1, 0.6) * clouds(rng, shape, pitch / 2)))
    return canvas


def _felt(rng: Generator, shape: Sequence[int], scale: float) -> Frame:
    """A dice tray's lining, in a strong colour."""
    canvas = paint.flat(shape, colour(rng, saturation=(0.7, 1), value=(0.3, 0.95)))
    paint.dim(canvas, 1 + 0.08 * clouds(rng, shape, 3 * scale) + rng.uniform(0, 0.05) * clouds(rng, shape, 2))
    return canvas


def _looped(rng: Generator, shape: Sequence[int], scale: float) -> Frame:
    """Upholstery: uneven rows of loops about as large as pips, and here and there one is missing."""
    across, down = (max(3.5, scale * between(rng, 0.1, 0.45)) for _ in range(2))
    rows, columns = np.indices(shape[:2], np.float32) + rng.uniform(0, 0.2) * across * clouds(rng, shape, 2 * across)
    waves = np.sin(rows * (math.tau / down)) + np.sin(
        (columns / across + rows // down * pick(rng, (0, 0.5))) * math.tau
    )
    loops = np.clip(2 * (waves - rng.uniform(0, 1) + rng.uniform(0.1, 0.7) * clouds(rng, shape, across, down)), 0, 1)
    shades = [colour(rng, saturation=(0, 0.5), value=value) for value in ((0.03, 0.3), (0.4, 0.95))]
    canvas, thread = (paint.flat(shape, shade) for shade in shades[:: pick(rng, (1, 1, -1))])
    paint.blend(canvas, thread, loops.astype(np.float32))
    return canvas


def _flowered(rng: Generator, shape: Sequence[int], scale: float) -> Frame:
    """Blobs about as large as dice, each with others inside it."""
    canvas, palette = _carpet(rng, shape, scale), [household_colour(rng) for _ in range(5)]
    for at in rng.random((int(rng.integers(6, 30)), 2)) * shape[0]:
        radius = scale * between(rng, 0.3, 1.2)
        for share in (1, rng.uniform(0.4, 0.8), rng.uniform(0.1, 0.3))[: rng.integers(2, 4)]:
            petals = paint.RING[::2] * (1 + rng.normal(0, rng.uniform(0.05, 0.2), (24, 1))) * rng.uniform(0.7, 1.2, 2)
            paint.fill(canvas, at + petals * radius * share, pick(rng, palette))
    paint.dim(canvas, 1 + rng.uniform(0.03, 0.2) * clouds(rng, shape, between(rng, 1.5, 4)))
    return paint.soften(canvas, between(rng, 0.4, 1.5))


def _ruled(rng: Generator, shape: Sequence[int], scale: float) -> Frame:
    canvas = _plain(rng, shape, scale)
    ink, width = canvas[0, 0] * rng.uniform(0.3, 0.9), max(1, scale * between(rng, 0.01, 0.08))
    for at in np.arange(rng.uniform(0, scale), shape[0], scale * between(rng, 0.25, 4)):
        line = np.array([[0, at], [shape[1], at]])
        paint.stroke(canvas, line, ink, width)
        paint.stroke(canvas, line[:, ::-1], ink, width)
    return canvas


def _tiles(rng: Generator, shape: Sequence[int], scale: float) -> Frame:
    count = int(shape[0] / (scale * between(rng, 0.4, 2))) + 2
    palette = np.array([household_colour(rng) for _ in range(rng.integers(2, 6))])
    tiles = palette[rng.integers(len(palette), size=(count, count))] * rng.uniform(0.6, 1, (count, count, 1))
    canvas = cv2.resize(tiles.astype(np.uint8), (shape[1], shape[0]), interpolation=cv2.INTER_NEAREST)
    return paint.soften(canvas, rng.uniform(0.5, 2))


def _patterned(rng: Generator, shape: Sequence[int], scale: float) -> Frame:
    palette = np.array([household_colour(rng) for _ in range(rng.integers(2, 6))], np.uint8)
    field = clouds(rng, shape, scale * between(rng, 0.3, 2)) + rng.uniform(0, 0.5) * clouds(rng, shape, 2 + scale / 10)
    return paint.soften(np.take(palette, (field * rng.uniform(0.5, 2) + 50).astype(int) % len(palette), axis=0), 0.8)


def _heap(rng: Generator, shape: Sequence[int], scale: float) -> Frame:
    canvas = _plain(rng, shape, scale)
    litter(rng, canvas, scale, int(rng.integers(5, 16)))
    return canvas


def _leaves(rng: Generator, shape: Sequence[int], scale: float) -> Frame:
    """Shapes of every size that hide each other, which is much how the detail of any photograph is made up."""
    palette = np.array([household_colour(rng) for _ in range(rng.integers(2, 7))])
    canvas, count = paint.flat(shape, palette[0]), int(between(rng, 30, 400))
    radii = np.sort(scale * between(rng, 0.03, 0.15) / rng.uniform(0.002, 1, count) ** 0.6)[::-1]
    shades = palette[rng.integers(len(palette), size=count)] * rng.uniform(0.5, 1.1, (count, 1))
    corners = paint.RING[:: pick(rng, (4, 4, 12))]
    outlines = corners @ (np.eye(2) + rng.normal(0, rng.uniform(0.1, 0.8), (count, 2, 2))) * radii[:, None, None]
    for outline, shade in zip(outlines + rng.random((count, 1, 2)) * shape[0], shades, strict=True):
        paint.fill(canvas, outline, shade)
    paint.dim(canvas, 1 + rng.uniform(0, 0.15) * clouds(rng, shape, between(rng, 1.5, 12)))
    return paint.soften(canvas, between(rng, 0.2, 2))


def _terrazzo(rng: Generator, shape: Sequence[int], scale: float) -> Frame:
    """Chips of stone about as large as pips."""
    canvas, size = _plain(rng, shape, scale), scale * between(rng, 0.07, 0.28)
    count = min(int(shape[0] * shape[1] / size**2 * rng.uniform(0.015, 0.09)), 6000)
    palette = np.array([colour(rng, saturation=(0, 0.4)) for _ in range(rng.integers(2, 9))])
    corners = paint.RING[::6] * rng.uniform(0.6, 1.2, (count, 8, 1)) * size * rng.uniform(0.4, 1.5, (count, 1, 2))
    chips = corners @ (np.eye(2) + rng.normal(0, 0.25, (count, 2, 2))) + rng.random((count, 1, 2)) * shape[0]
    for chip, shade in zip(chips, palette[rng.integers(len(palette), size=count)], strict=True):
        paint.fill(canvas, chip, shade)
    return canvas


def _checks(rng: Generator, shape: Sequence[int], scale: float) -> Frame:
    """Gingham and tartan."""
    canvas = paint.flat(shape, pick(rng, (household_colour(rng), np.full(3, rng.uniform(190, 245)))))
    for _ in range(pick(rng, (1, 1, 2, 3))):
        pitch, width = scale * between(rng, 0.5, 4), pick(rng, (0.5, rng.uniform(0.1, 0.5)))
        stripes = (np.arange(shape[0]) / pitch % 1 < width).astype(np.float32)
        dye = paint.flat(shape, colour(rng, saturation=(0.4, 1), value=(0.1, 0.85)))
        paint.blend(canvas, dye, (stripes + stripes[:, None]) / 2)
    paint.dim(canvas, 1 + rng.uniform(0, 0.07) * clouds(rng, shape, 1.5))
    return paint.soften(canvas, 0.6)


def _dotted(rng: Generator, shape: Sequence[int], scale: float) -> Frame:
    """Polka dots, on a plain cloth or on checks."""
    canvas, pitch = pick(rng, (_plain, _plain, _ruled))(rng, shape, scale), max(9, scale * between(rng, 0.3, 1.6))
    shade = pick(rng, (colour(rng), np.full(3, 25), np.full(3, 240)))
    dot, stagger = paint.oval(np.zeros(2), pitch * rng.uniform(0.1, 0.32))[::3], pick(rng, (0, 0.5))
    for row, y in enumerate(np.arange(0, shape[0], pitch)):
        for x in np.arange(row % 2 * stagger * pitch, shape[1], pitch):
            paint.fill(canvas, dot + np.array([x, y]), shade)
    return canvas


def _flecked(rng: Generator, shape: Sequence[int], scale: float) -> Frame:
    """A carpet of many colours."""
    tuft, strength = max(1.5, scale * between(rng, 0.04, 0.2)), rng.uniform(8, 35)
    flecks = np.stack([clouds(rng, shape, tuft) for _ in range(3)], axis=2)
    shades = household_colour(rng) + strength * (flecks + rng.uniform(0, 1.5) * flecks[..., :1])
    return np.asarray(np.clip(shades, 0, 255), np.uint8)


def dark(rng: Generator, shape: Sequence[int], scale: float) -> Frame:
    """Black, with the rings, streaks and specks of a lit plate or a worn tray."""
    canvas = paint.flat(shape, colour(rng, saturation=(0, 0.3), value=(0.03, 0.22)))
    for _ in range(rng.integers(8)):
        arc = paint.oval(rng.uniform(0.2, 0.8, 2) * shape[0], scale * between(rng, 0.6, 3), 1, rng.uniform(0, 7))
        paint.stroke(canvas, arc[: rng.integers(3, 49)], between(rng, 15, 170), scale * between(rng, 0.02, 0.4))
    paint.dim(canvas, 1 + rng.uniform(0, 0.4) * clouds(rng, shape, scale * between(rng, 0.05, 1)))
    for at in rng.random((pick(rng, (0, 20, 150)), 2)) * shape[0]:
        paint.fill(canvas, paint.oval(at, scale * between(rng, 0.008, 0.05))[::6], between(rng, 40, 220))
    return paint.soften(canvas, between(rng, 0.3, 1.5))


def _board(rng: Generator, shape: Sequence[int], scale: float) -> Frame:
    """The board of another game."""
    canvas, radius = _leaves(rng, shape, scale / 2), scale * rng.uniform(1, 2.5)
    border, sides = household_colour(rng), pick(rng, (8, 12))
    for n in range(7):
        at = shape[0] / 2 + heading(n * math.tau / 6 + math.pi / 6) * radius * 1.73 * (n < 6)
        paint.stroke(canvas, paint.oval(at, radius)[::sides], border, 0.15 * radius, closed=True)
        lookalikes.token(rng, canvas, at, 0, 0.6 * radius)
    return canvas
