"""The first stage: finds the spots that may be dice, in a shrunk picture."""

import math

import cv2
import numpy as np

from vision.area import Area
from vision.frames import Array, Frame
from vision.pictures.scaling import shrink
from vision.reader.networks import Network, chances_of, folded, unfolded
from vision.reader.things import Spot
from vision.reader.vantage import Vantage, quarter_turns

CHANNELS, MAPS, STRIDE = 5, 7, 4
BEST_PX = 16
"""The edge, in the shrunk picture, at which dice are found best."""
FOUND_PX = (8, 28)
"""The edges that the finder is taught. They span more than an octave, so halving the picture skips no size."""

_BLOCK = 16
"""The finder's picture is padded to a multiple of this."""
FAINTEST, _COVERED = 0.12, 0.11
"""The least score of a spot, and how much of that is waived where a die seems to cover it."""
_RIVAL, _SAME = 0.2, 0.45
"""Two faces can lie in cells that touch. So a cell that has this share of its best neighbour's score counts too, unless
a better one's square overlaps its own by more than so much."""
_NO_CONTRAST, _BOLD = 10, 40
"""In levels: how little a spot may stand out, and how much a bare pip must."""
_BESIDE, _NEARBY = np.ones((3, 3), np.uint8), np.ones((5, 5), np.uint8)
_LEFT_TURNS = {1: cv2.ROTATE_90_COUNTERCLOCKWISE, 2: cv2.ROTATE_180, 3: cv2.ROTATE_90_CLOCKWISE}


def snug(frame: Frame, scale: float) -> float:
    """The largest scale that costs the finder no more than this one."""
    return min(math.ceil(side * scale / _BLOCK) * _BLOCK / side for side in (len(frame), len(frame[0])))


def even_out(small: Frame, vantage: tuple[float, float], cells: Frame | None = None) -> Array:
    """The finder's channels. Colours are divided by the brightness round about, so that a dim corner looks bright.

    The last two say the vantage, on which it depends which of a die's faces is the one to read.
    """
    height, width = small.shape[:2]
    grey = cv2.cvtColor(shrink(small, 1 / STRIDE) if cells is None else cells, cv2.COLOR_BGR2GRAY)
    gain = cv2.resize(2 / (np.sqrt(cv2.sqrBoxFilter(grey, cv2.CV_32F, (9, 9))) + 8), (width, height))
    channels = np.empty((CHANNELS, height, width), np.float32)
    for channel, colour in zip(channels, cv2.split(small), strict=False):
        np.multiply(colour, gain, out=channel)
    channels[:3] -= 1.6
    channels[3], channels[4] = vantage
    return channels


def _turned(picture: Array, turns: int) -> Array:
    return cv2.rotate(picture, _LEFT_TURNS[turns % 4]) if turns % 4 else picture


def find(small: Frame, scale: float, vantage: Vantage, finder: Network) -> list[Spot]:
    """Searches a picture that was shrunk by `scale`, and answers in the pixels of the whole one."""
    height, width = small.shape[:2]
    slant = vantage.slant(complex(width, height) / 2 / scale, BEST_PX / scale)
    turns = quarter_turns(slant)
    padded = cv2.copyMakeBorder(small, 0, -height % _BLOCK, 0, -width % _BLOCK, cv2.BORDER_REPLICATE)
    averages = shrink(turned := _turned(padded, turns), 1 / STRIDE)
    channels = even_out(turned, vantage.levels(slant * (-1j) ** turns), averages)
    maps = unfolded(finder(folded(channels[None]), "maps")[0])
    maps[:2] = chances_of(maps[:2])
    least = np.maximum(_RIVAL * cv2.dilate(maps[0], _BESIDE), FAINTEST - _COVERED * maps[1])
    cells, (rows, columns) = np.flatnonzero(maps[0] >= least), maps.shape[1:]
    # Evening out the light makes much of next to nothing, such as the lens's own reflection in a black cup.
    cells = cells[
        cv2.morphologyEx(averages, cv2.MORPH_GRADIENT, _NEARBY).reshape(-1, 3)[cells].max(axis=1) > _NO_CONTRAST
    ]
    middle, spots = complex(padded.shape[1], padded.shape[0]) / 2, []
    for cell, (score, covered, dx, dy, grow, cos, sin) in zip(
        cells.tolist(), maps.reshape(MAPS, -1).T[cells].tolist(), strict=True
    ):
        aside = complex(cell % columns - (columns - 1) / 2, cell // columns - (rows - 1) / 2) * STRIDE
        centre = middle + aside * 1j**turns
        if centre.real < width + STRIDE / 2 and centre.imag < height + STRIDE / 2:
            at = (centre + complex(dx, dy) * STRIDE * 1j**turns) / scale - (0.5 + 0.5j)
            size, angle = BEST_PX * math.exp(grow) / scale, math.atan2(sin, cos) / 4
            spots.append(Spot(at.real, at.imag, size, angle, score, covered, grow))
    # `distinct` would merge most of these too, but only after they had crowded fainter spots out.
    boxes = [(spot.x - spot.size / 2, spot.y - spot.size / 2, spot.size, spot.size) for spot in spots]
    return [spots[n] for n in cv2.dnn.NMSBoxes(boxes, [spot.score for spot in spots], 0, _SAME)]


def boldest_pip(area: Area, die_px: float) -> list[Spot]:
    """A one in a cup of its own colour shows nothing but that pip, which the finder can miss."""
    scale = min(BEST_PX / die_px, 1)
    grey = cv2.cvtColor(shrink(area.picture, scale), cv2.COLOR_BGR2GRAY)
    bold = cv2.absdiff(cv2.blur(grey, (3, 3)), cv2.medianBlur(grey, 9))
    if area.circle:
        x, y, radius = (round(length * scale) for length in area.circle)
        within = cv2.circle(np.zeros_like(bold), (x, y), radius * 2 // 3, (255,), cv2.FILLED)  # The rim is bold too.
        bold = cv2.min(bold, within)
    _, most, _, (x, y) = cv2.minMaxLoc(bold)
    return [Spot((x + 0.5) / scale, (y + 0.5) / scale, die_px, 0)] * (most > _BOLD)
