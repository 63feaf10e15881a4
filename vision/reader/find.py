"""The first stage: finds the spots that may be dice, in a shrunk picture."""

import cv2
import numpy as np

from vision.frames import Frame
from vision.pictures.scaling import shrink
from vision.reader.networks import BEST_PX, CELL, LEVELS, MAPS, OUTSIDE, folded, network
from vision.reader.spots import Spot, Vantage, distinct

_BLOCK = 16
"""The finder takes pictures whose sides are multiples of this."""
_FAINTEST = -3.5
"""Log odds. Fainter spots are too many to look at, and are hardly ever dice."""
_MOST_CELLS = 1500
"""Enough for sixty large dice. A patterned cloth must not take for ever."""


def find(picture: Frame, vantage: Vantage, scale: float, halvings: bool = False) -> list[Spot]:
    """Searches the picture shrunk by `scale`, and with `halvings` at every half of that too. The likeliest is first."""
    small = shrink(picture, scale)
    spots = _spots_in(small, vantage, scale)
    while halvings and min(small.shape[:2]) >= 2 * BEST_PX:
        small, scale = shrink(small, 0.5), scale / 2
        spots += _spots_in(small, vantage, scale)
    return distinct(spots)


def _spots_in(small: Frame, vantage: Vantage, scale: float) -> list[Spot]:
    height, width = small.shape[:2]
    padded = cv2.copyMakeBorder(
        small, 0, -height % _BLOCK, 0, -width % _BLOCK, cv2.BORDER_CONSTANT, value=[OUTSIDE] * 3
    )
    rows, columns = padded.shape[0] // CELL, padded.shape[1] // CELL
    given = np.empty((3 * CELL**2 + 3, rows * columns), np.float32)
    cv2.LUT(folded(padded[None], CELL).reshape(-1, rows * columns), LEVELS, given[:-3])
    given[-3:].T[:] = vantage.channels(vantage.slant(complex(width, height) / 2 / scale, BEST_PX / scale))
    answer = network("finder")(given.reshape(1, -1, rows, columns)).reshape(MAPS, -1)

    cells = np.flatnonzero(answer[0] > _FAINTEST)
    cells = cells[np.argsort(-answer[0, cells])[:_MOST_CELLS]]
    down, across, row, column = np.unravel_index(cells, (2, 2, rows // 2, columns // 2))
    found, dx, dy, grow, cos, sin = answer[:, cells]
    at = (2 * column + across + dx + 0.5 + 1j * (2 * row + down + dy + 0.5)) * CELL / scale - (0.5 + 0.5j)
    spots = zip(
        at.tolist(),
        (BEST_PX / scale * np.exp(grow)).tolist(),
        (np.arctan2(sin, cos) / 4).tolist(),
        found.tolist(),
        strict=True,
    )
    return [Spot(*spot) for spot in spots]
