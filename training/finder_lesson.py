"""What the finder is shown in one step, and what it is marked on."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, max_pool2d, pixel_shuffle, pixel_unshuffle

from training.album import Album
from training.draws import Draws, Placing, between, happens
from training.models import Finder, levels
from vision.reader.networks import BEST_PX, CELL, FOUND_PX

_CELLS = 24
_MIDDLE, _OFF = 0.2, 0.36
"""In a face's edges. A cell within the first is its middle, one beyond the second is not, and between anything goes."""
_DECOYS = 3
"""The most that come from one photo."""


def finder_lesson(finder: Finder, album: Album, draws: Draws) -> tuple[dict[str, Tensor], Tensor]:
    """The losses, and for each photo the spots that fooled the finder most: log odds, x, y, size and angle."""
    placing, marks = _placing(draws), draws.marks
    endless = ((draws.high - draws.low).amin(1) > 3 * draws.die_px) & happens(len(draws.rows), 0.8)
    pictures = pixel_unshuffle(levels(draws.picture(album, placing, CELL * _CELLS, endless)), CELL)
    answer = finder(draws.with_vantage(pictures, placing, BEST_PX * placing.step))
    maps = pixel_shuffle(answer, 2).flatten(2).transpose(1, 2)
    odds, cells = maps[..., 0], placing.grid(_CELLS, CELL)

    on_face, from_die = marks.away(cells)
    shifts = placing.inwards((marks.centre[:, :, None] - cells[:, None]).flatten(1, 2)).view(*on_face.shape, 2) / CELL
    edge, nearest = marks.size / placing.step[:, None], shifts.abs().amax(-1)
    taught = (marks.visible > 0) & (draws.inset > 0.4 * endless[:, None]) & (edge > FOUND_PX[0]) & (edge < FOUND_PX[1])
    middle = (((on_face < _MIDDLE) | (nearest <= 0.5)) & taught[..., None]).any(1)
    near = (on_face < _OFF) | (nearest < 0.8) | (from_die < 0) | (~taught[..., None] & (on_face < 0.6))
    near &= (edge < 1.4 * FOUND_PX[1])[..., None]
    heeded = middle | (~near.any(1) & (draws.holds(cells) | ~endless[:, None]))
    missed = binary_cross_entropy_with_logits(odds, middle.float(), reduction="none")

    die = on_face.argmin(1)
    turn = 4 * (marks.angle - placing.angle[:, None]) * placing.mirror[:, None]
    shape = torch.stack([(edge / BEST_PX).log(), turn.cos(), turn.sin()], -1).gather(
        1, die[..., None].expand(-1, -1, 3)
    )
    shift = shifts.gather(1, die[:, None, :, None].expand(-1, 1, -1, 2))[:, 0]
    placed = (near & (from_die < 0.6) & (taught | ((edge > 6) & (marks.visible > 0)))[..., None]).gather(
        1, die[:, None]
    )[:, 0]
    error = (maps[..., 1:] - torch.cat([shift, shape], -1)).abs()
    error = error[..., :2].sum(-1) + 3 * error[..., 2] + 0.5 * error[..., 3:].sum(-1)
    weight = placed * (0.3 + middle)
    losses = {
        "middles": (missed * heeded).sum() / (4 * len(maps)),
        "places": 0.5 * (error * weight).sum() / (weight.sum() + 1),
    }
    return losses, _decoys(maps.detach(), heeded & ~middle, cells, placing)


def _placing(draws: Draws) -> Placing:
    """Some have dice far too large or small, as most scales of a search do."""
    count = len(draws.rows)
    edge = torch.where(happens(count, 0.5), between(count, 8.5, 27), between(count, 9.5, 17))
    edge = torch.where(happens(count, 0.15), between(count, 28, 110), edge)
    edge = torch.where(happens(count, 0.05), between(count, 4, 9), edge)
    step = (draws.die_px / edge).clamp(min=0.5)
    room = ((draws.high - draws.low) - (CELL * _CELLS * step)[:, None]).abs() + (2 * CELL * step)[:, None]
    centre = (draws.low + draws.high + room * (torch.rand(count, 2) - torch.rand(count, 2))) / 2
    return Placing(centre, step, draws.turn, torch.where(happens(count, 0.5), 1.0, -1.0))


def _decoys(maps: Tensor, bare: Tensor, cells: Tensor, placing: Placing) -> Tensor:
    odds = maps[..., 0]
    peaks = odds == max_pool2d(odds.view(-1, 1, _CELLS, _CELLS), 3, 1, 1).flatten(1)
    odds, cell = torch.where(peaks & bare, odds, -99).topk(_DECOYS)
    found = maps.gather(1, cell[..., None].expand(-1, -1, maps.shape[-1]))
    at = cells.gather(1, cell[..., None].expand(-1, -1, 2)) + placing.outwards(CELL * found[..., 1:3])
    size = BEST_PX * found[..., 3].clamp(-1, 1).exp() * placing.step[:, None]
    angle = placing.angle[:, None] + placing.mirror[:, None] * torch.atan2(found[..., 5], found[..., 4]) / 4
    return torch.stack([odds, *at.unbind(-1), size, angle], -1)
