"""Examples for the finder, and what it is marked on."""

import math
from collections.abc import Iterator

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, logsigmoid, pixel_shuffle

from training.pictures.album import Photo, is_legible, recolour, said_vantage
from training.pictures.fitting import Batch
from vision.frames import Array
from vision.reader.find import BEST_PX, CHANNELS, FOUND_PX, STRIDE, even_out
from vision.reader.networks import folded
from vision.reader.vantage import quarter_turns
from vision.simulator import paint
from vision.simulator.paint import between, pick

_BATCH, _CELLS = 8, 40
_ROWS, _COLUMNS = np.indices((_CELLS, _CELLS), np.float32)
_EDGES = [(8.5, 27)] * 6 + [(8.5, 16)] * 4 + [(30, 120), (5, 10)]
"""In pixels. A first search sees small dice. Some are far too big or small, as most levels of an image pyramid do."""
_TARGETS = 9
_NEAR, _FAR = 1.2, 0.12
"""A cell's say in a die's shape fades over this squared distance in cells, and ends when it is down to so little."""


def batches(rng: Generator, photos: list[Photo]) -> Iterator[Batch]:
    """Each example is a patchwork of four photos, since one photo is smaller than what the finder takes in."""
    while True:
        channels = np.empty((_BATCH, CHANNELS, STRIDE * _CELLS, STRIDE * _CELLS), np.float32)
        targets = np.empty((_BATCH, _TARGETS, _CELLS, _CELLS), np.float32)
        for n in range(_BATCH):
            row = int(rng.integers(14, 27))
            for top, bottom in ((0, row), (row, _CELLS)):
                column = int(rng.integers(14, 27))
                for left, right in ((0, column), (column, _CELLS)):
                    seen, wanted = _patch(rng, pick(rng, photos), bottom - top, right - left)
                    channels[n, :, STRIDE * top : STRIDE * bottom, STRIDE * left : STRIDE * right] = seen
                    targets[n, :, top:bottom, left:right] = wanted
        yield [folded(channels), targets]


def loss(answer: Tensor, targets: Tensor) -> dict[str, Tensor]:
    maps, (heat, heed, cover, near), shape = pixel_shuffle(answer, 2), targets[:, :4].unbind(1), targets[:, 4:]
    logit, peak = maps[:, 0], heat == 1
    chance = logit.sigmoid()
    missed, invented = -((1 - chance) ** 2) * logsigmoid(logit), -(chance**2) * (1 - heat) ** 4 * logsigmoid(-logit)
    covered = binary_cross_entropy_with_logits(maps[:, 1], cover.clamp(min=0), reduction="none")
    error = (maps[:, 2:] - shape).abs() * torch.tensor([1, 1, 3, 0.5, 0.5])[:, None, None]
    return {
        "centres": (torch.where(peak, missed, invented) * heed).sum() / (9 * len(maps)),
        "cover": 3 * (covered * (cover >= 0)).mean(),
        "shape": 0.4 * (error.sum(1) * near).sum() / (near.sum() + 1),
    }


def _patch(rng: Generator, photo: Photo, rows: int, columns: int) -> tuple[Array, Array]:
    """A part of a photo that fills so many cells, turned and mirrored, and the maps that the finder should give."""
    scale = min(between(rng, *pick(rng, _EDGES)) / photo.die_px, 2.5)
    small, size = recolour(rng, photo.frame(scale)), (STRIDE * columns, STRIDE * rows)
    vantage, mirror = said_vantage(rng, photo)[0], pick(rng, (1, -1))
    slant = vantage.slant(complex(photo.side, photo.side) / 2, BEST_PX / scale)
    slant = complex(mirror * slant.real, slant.imag)
    spin = (-1j) ** (quarter_turns(slant) if slant or photo.view == "above" else int(rng.integers(4)))
    matrix = np.array([[mirror * spin.real, -spin.imag], [mirror * spin.imag, spin.real]])
    corner = np.rint((len(small) - np.array(size)) * (rng.random(2) + rng.random(2)) / 2)
    shift = (1 - matrix.sum(axis=1)) * (len(small) - 1) / 2 - corner
    move = np.column_stack([matrix, shift])
    tile = cv2.warpAffine(small, move, size, flags=cv2.INTER_NEAREST, borderMode=cv2.BORDER_REPLICATE)
    move = np.vstack([scale * matrix.T, shift + matrix.sum(axis=1) * (scale - 1) / 2])
    channels = even_out(np.asarray(tile, np.uint8), vantage.levels(slant * spin))
    return channels, _targets(photo, move, scale, mirror, rows, columns)


def _targets(photo: Photo, move: Array, scale: float, mirror: int, rows: int, columns: int) -> Array:
    """`move` takes a row of x, y and 1 from the photo to the patch. Where `heed` is 0 or `cover` -1, anything goes."""
    targets, fine = (
        np.zeros((_TARGETS, rows, columns), np.float32),
        np.zeros((STRIDE * rows, STRIDE * columns), np.uint8),
    )
    (heat, heed, cover, near), shape = targets[:4], targets[4:]
    heed[:] = 1
    for mark in photo.marks:
        (x, y), size = ((mark.centre @ move[:2] + move[2] + 0.5) / STRIDE - 0.5).tolist(), mark.size * scale
        if mark.contrast > 6 or mark.smear > 0.3 or mark.glare:
            paint.fill(fine, mark.outline @ move[:2] + move[2], 255)
        if mark.stacked or not (-2 < x < columns + 1 and -2 < y < rows + 1) or size > 1.3 * FOUND_PX[1]:
            continue
        across, down = x - _COLUMNS[:rows, :columns], y - _ROWS[:rows, :columns]
        away = across * across + down * down
        inside = -0.5 < x < columns - 0.5 and -0.5 < y < rows - 0.5 and photo.holds(mark.centre)
        if not inside or not FOUND_PX[0] <= size <= FOUND_PX[1] or not (is_legible(mark) or 0.3 < mark.smear < 0.6):
            heed[away < (0.5 * size / STRIDE) ** 2 + 1] = 0
            continue
        np.maximum(heat, np.exp((away.min() - away) / (2 * (0.3 + size / 36) ** 2)), out=heat)
        # Each cell points to its nearest die, so that two which point to one place can be taken for one.
        nearness, turn = np.exp(-away / _NEAR), 4 * mark.angle * mirror
        close = nearness > np.maximum(near, _FAR)
        near[close], shape[0, close], shape[1, close] = nearness[close], across[close], down[close]
        shape[2:, close] = [[math.log(size / BEST_PX)], [math.cos(turn)], [math.sin(turn)]]
    cover[:] = cv2.resize(fine, (columns, rows), interpolation=cv2.INTER_AREA) / 255
    if not 7.5 < photo.die_px * scale < 32:
        cover[cv2.dilate(cover, np.ones((3, 3))) > 0] = -1
    return targets
