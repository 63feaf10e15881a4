"""Shows spots to a face network, and turns its numbers into looks."""

import math
from typing import Literal

import numpy as np

from vision.frames import Array
from vision.reader.crops import CLASSES, DIE, LOGO, NO_DIE, SHAPE, SIDE, Crop, channels_of
from vision.reader.faces import has_a_faint_pip, is_face, may_be_ghosts
from vision.reader.finder import Spot
from vision.reader.looks import Look
from vision.reader.networks import network, peaks, sigmoid, unfolded

Name = Literal["quick", "careful"]

_BATCH = 16
"""A larger one is no quicker, and takes more memory."""
_FAINT = 4
"""A face whose grey levels vary by less than this is fainter than any that the networks were taught."""
_RARE, _COMMON = 0.1, 6
"""How often clutter has a perfect face, and how often it has none, against how often it has in training."""
_UNTOLD = 0.15
"""The same for a picture on a die, when nobody has said that there is one."""
_NO_GHOSTS = 0.985
_CELLS, _FAINTEST_PIP = SIDE // 2, 0.3
_MIDDLE = complex(SIDE - 1, SIDE - 1) / 2


def looks_at(name: Name, crops: list[Crop], logo: int | None) -> list[Look]:
    looks: list[Look] = []
    for start in range(0, len(crops), _BATCH):
        batch = crops[start : start + _BATCH]
        verdicts, maps = network(name)(channels_of(batch), "verdict", "pips")
        answers = zip(batch, verdicts.reshape(len(batch), -1).tolist(), _pips(maps), strict=True)
        looks += [_look(*answer, logo) for answer in answers]
    return looks


def _doubt_of(crop: Crop, shown: int, patterned: bool) -> float:
    """How many times likelier than the network thinks it is that this is no die.

    The finder saw more round it. And the network was taught on clutter with perfect faces, which is rare on a table.
    """
    found = min(max(1 / crop.spot.score - 1, 0.1), 8)
    face = _RARE if patterned and 1 < shown < LOGO else 1 if patterned and shown == 1 else _COMMON
    is_blank = shown == LOGO and crop.middle_spread < 2 * _FAINT
    return found * face * (50 if is_blank or max(crop.spread) < _FAINT else 1)


def _look(crop: Crop, verdict: list[float], pips: list[complex], logo: int | None) -> Look:
    top = max(verdict[:CLASSES])
    chances, flags = [math.exp(each - top) for each in verdict[:CLASSES]], list(map(sigmoid, verdict[CLASSES:-SHAPE]))
    spot, (dx, dy, grow, cos, sin, far_x, far_y, wide, skew, doubt) = crop.spot, verdict[-SHAPE:]
    shift, grow = complex(dx, dy) * DIE, math.exp(min(max(grow, -0.7), 0.7))
    if not logo:
        chances[LOGO] *= _UNTOLD
    faces = chances[1:]
    shown, chance = faces.index(max(faces)) + 1, max(faces) / (sum(faces) + 1e-30)
    patterned = sum(faces) > 0.01 * chances[NO_DIE] and _has_pattern(
        crop, shown, chance, pips, _MIDDLE + shift, DIE * grow
    )
    chances[NO_DIE] *= _doubt_of(crop, shown, patterned)
    total = sum(chances)
    chances = [each / total for each in chances]
    pictured = chances[LOGO]
    if logo:
        chances[logo], chances[LOGO] = chances[logo] + chances[LOGO], 0
    centre, far = complex(spot.x, spot.y) + crop.outwards(shift), crop.outwards(complex(far_x, far_y))
    angle = math.remainder(spot.angle + math.atan2(sin, cos) / (-4 if crop.mirrored else 4), math.pi / 2)
    found = Spot(centre.real, centre.imag, spot.size * grow, angle, spot.score)
    return Look(
        found,
        chances,
        flags,
        float(patterned),
        far * DIE / spot.size,
        math.exp(min(doubt, 1)),
        pictured,
        crop,
        complex(wide, skew),
    )


def _has_pattern(crop: Crop, shown: int, chance: float, pips: list[complex], centre: complex, edge: float) -> bool:
    """Whether the map of pips bears out the likeliest face."""
    if shown == LOGO:
        return True
    if not is_face([(pip - centre) / edge for pip in pips], shown):
        return False
    # Seen through a one, two or three, the far pips make a perfect six, five or four.
    return (
        shown < 4
        or chance >= _NO_GHOSTS
        or not (has_a_faint_pip(crop.picture, pips) or may_be_ghosts(crop.picture, pips))
    )


def _pips(maps: Array) -> list[list[complex]]:
    """The peaks of each crop's map of pips, in the crop's pixels."""
    logits = unfolded(maps).reshape(-1, _CELLS)
    found: list[list[tuple[float, int]]] = [[] for _ in maps]
    chance = (0.5 + 0.5 * np.tanh(0.5 * logits)).item
    for cell in peaks(logits, _FAINTEST_PIP):
        found[cell // _CELLS**2].append((chance(cell), cell))
    pips: list[list[complex]] = [[] for _ in maps]
    for these, tops in zip(pips, found, strict=True):
        # A face's pips are alike, so a much fainter peak is a speck.
        faintest = 0.6 * max(tops)[0] if tops else 0
        for peak, cell in tops:
            row, column = divmod(cell % _CELLS**2, _CELLS)
            if peak > faintest and 0 < row < _CELLS - 1 and 0 < column < _CELLS - 1:
                left, right, up, down = chance(cell - 1), chance(cell + 1), chance(cell - _CELLS), chance(cell + _CELLS)
                shift = complex((right - left) / (left + peak + right), (down - up) / (up + peak + down))
                these.append(2 * complex(column, row) + 2.1 * shift + 0.5 + 0.5j)
    return pips
