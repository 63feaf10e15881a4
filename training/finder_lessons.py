"""Examples for the finder, and what it is marked on."""

import math
from collections.abc import Iterator

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, logsigmoid

from training.album import Photo, is_legible, recolour, said_vantage
from training.fitting import Batch
from vision.finder import BEST_PX, FOUND_PX, STRIDE, even_out, shrink
from vision.frames import Array
from vision.simulator import paint
from vision.simulator.paint import between
from vision.vantage import quarter_turns

TILE = 96
_CELLS = TILE // STRIDE
_COLUMNS, _ROWS = np.meshgrid(*[np.arange(_CELLS, dtype=np.float32)] * 2)


def batches(rng: Generator, photos: list[Photo], size: int = 24) -> Iterator[Batch]:
    while True:
        examples = [_example(rng, photos[n]) for n in rng.integers(len(photos), size=size)]
        yield [np.stack(part) for part in zip(*examples, strict=True)]


def loss(maps: Tensor, heat: Tensor, heed: Tensor, stuff: Tensor, shape: Tensor, near: Tensor) -> dict[str, Tensor]:
    logit, peak = maps[:, 0], heat == 1
    chance = logit.sigmoid()
    missed, invented = -((1 - chance) ** 2) * logsigmoid(logit), -(chance**2) * (1 - heat) ** 4 * logsigmoid(-logit)
    covered = binary_cross_entropy_with_logits(maps[:, 1], stuff.clamp(min=0), reduction="none")
    error = (maps[:, 2:] - shape).abs() * torch.tensor([1, 1, 3, 0.5, 0.5])[:, None, None]
    return {
        "centres": (torch.where(peak, missed, invented) * heed).sum() / (3 * len(maps)),
        "stuff": 3 * (covered * (stuff >= 0)).mean(),
        "shape": 0.4 * (error.sum(1) * near).sum() / (near.sum() + 1),
    }


def _example(rng: Generator, photo: Photo) -> tuple[Array, ...]:
    # Some examples have dice far too big or small, as most levels of an image pyramid do.
    span = paint.pick(rng, [(11, 27)] * 6 + [(14, 20)] * 4 + [(30, 120), (6, 11)])
    scale = min(between(rng, *span) / photo.die_px, 2.5)
    small = shrink(photo.frame(), scale)
    room = np.array(small.shape[1::-1]) - TILE
    corner = np.rint(room * (rng.random(2) + rng.random(2)) / 2)
    vantage, mirror = said_vantage(rng, photo)[0], paint.pick(rng, (1, -1))
    slant = vantage.slant(complex(photo.side, photo.side) / 2, BEST_PX / scale)
    slant = complex(mirror * slant.real, slant.imag)
    spin = (-1j) ** (quarter_turns(slant) if slant or photo.view == "above" else int(rng.integers(4)))
    matrix, middle = np.array([[mirror * spin.real, -spin.imag], [mirror * spin.imag, spin.real]]), (TILE - 1) / 2
    move = np.column_stack([matrix, middle - matrix @ (corner + middle)])
    tile = cv2.warpAffine(small, move, (TILE, TILE), flags=cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE)

    def cells(points: Array) -> Array:
        moved: Array = (((points + 0.5) * scale - 0.5) @ matrix.T + move[:, 2] + 0.5) / STRIDE - 0.5
        return moved

    heat, near = np.zeros((2, _CELLS, _CELLS), np.float32)
    heed, shape = np.ones_like(heat), np.zeros((5, _CELLS, _CELLS), np.float32)
    for mark in photo.marks:
        (x, y), size = cells(mark.centre).tolist(), mark.size * scale
        if mark.stacked or not (-2 < x < _CELLS + 1 and -2 < y < _CELLS + 1) or size > 1.3 * FOUND_PX[1]:
            continue
        away = (x - _COLUMNS) ** 2 + (y - _ROWS) ** 2
        inside = min(x, y) > -0.5 and max(x, y) < _CELLS - 0.5 and photo.holds(mark.centre)
        if not inside or not FOUND_PX[0] <= size <= FOUND_PX[1] or not (is_legible(mark) or 0.3 < mark.smear < 0.6):
            heed[away < (0.5 * size / STRIDE) ** 2 + 1] = 0
            continue
        np.maximum(heat, np.exp((away.min() - away) / (2 * (0.3 + size / 36) ** 2)), out=heat)
        close, turn = away < 1.7, 4 * mark.angle * mirror
        near[close] = 1
        shape[0, close], shape[1, close] = x - _COLUMNS[close], y - _ROWS[close]
        shape[2:, close] = [[math.log(size / BEST_PX)], [math.cos(turn)], [math.sin(turn)]]
    outlines = [mark.outline for mark in photo.marks if mark.contrast > 6 or mark.smear > 0.3 or mark.glare]
    fine = paint.mask_of((TILE, TILE), [(cells(outline) + 0.5) * STRIDE - 0.5 for outline in outlines])
    stuff = cv2.resize(fine, (_CELLS, _CELLS), interpolation=cv2.INTER_AREA)
    if not 9 < photo.die_px * scale < 32:
        stuff[cv2.dilate(stuff, np.ones((3, 3))) > 0] = -1
    return even_out(recolour(rng, tile), vantage.levels(slant * spin)), heat, heed, stuff, shape, near
