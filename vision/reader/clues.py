"""Sets out what the weigher is told: of each thing, of how it lies to its neighbours, and of the rest of the picture.

Nothing here decides. A clue is a measure with no threshold, and the weigher has learned what it is worth.
"""

import math
from typing import NamedTuple

import cv2
import numpy as np

from vision.area import Area
from vision.frames import Array
from vision.ranks import ranked
from vision.reader import things as row
from vision.reader.find import BEST_PX
from vision.reader.hints import Hints
from vision.reader.things import Spot, Thing

NEIGHBOURS = 8
_UNLIKELY = 6
"""In edges. A neighbour that is hardly a die counts as this much farther off, so that clutter crowds no die out."""
_UNRELATED, _FAR_OFF = 1.2, 12
"""The log of a ratio of sizes, and a distance in edges, beyond which more says no more."""
_SHARP_PX = 30
"""A die with a longer edge is no plainer to the networks."""
_SPECK = 1 / 80
"""The least share of the picture's side that the weigher has met."""
_PICTURE, _UNTOLD = 6, 0.15
"""The last face, and how much rarer it is than the face networks think when nobody has said that there is one."""
_ONE_HOT = np.eye(7, dtype=np.float32)
_THUMBNAIL, _BURNT = (96, 96), 245
_TURNS = np.arange(12) * math.pi / 12
_DIRECTIONS = np.array([np.cos(_TURNS) ** 2, np.sin(_TURNS) ** 2, np.sin(2 * _TURNS)]).T
NOT_BLANK: tuple[float, ...] = (0,) * 6


class Setting(NamedTuple):
    """The picture's size, the lens's axis and the window in it, and how it has been searched.

    `scales` are those of the searches so far. `blank` is `blankness`, if the first found nothing likely.
    """

    width: int
    height: int
    axis: complex
    circle: tuple[float, float, float] | None
    scales: tuple[float, ...]
    blank: tuple[float, ...]


class Clues(NamedTuple):
    """Each has a row for each thing, and a last one for the rest of the picture, in which dice may have been missed.

    `near` are the rows of its neighbours, and `pairs` how it lies to each. `faces` are its faces, the likeliest first,
    where 7 is a picture.
    """

    own: Array
    near: Array
    pairs: Array
    faces: Array


def blankness(area: Area) -> tuple[float, ...]:
    """Signs that movement or glare has wiped dice out: the detail along and across a smear, and what is burnt out."""
    small = cv2.resize(area.picture, _THUMBNAIL, interpolation=cv2.INTER_AREA)
    grey, middle = cv2.cvtColor(small, cv2.COLOR_BGR2GRAY), small[20:-20, 20:-20].min(axis=2)
    bends = np.array([cv2.Sobel(grey, cv2.CV_32F, *order).ravel() for order in ((2, 0), (0, 2), (1, 1))])
    detail = np.abs(_DIRECTIONS @ bends)
    amounts = np.sqrt((detail**2).mean(axis=1))
    burnt = min(cv2.distanceTransform((middle > _BURNT).astype(np.uint8), cv2.DIST_L2, 3).max(), 99)
    smear = [amounts.min(), amounts.max(), detail[amounts.argmin()].max()]
    return tuple(np.log1p([*smear, burnt, float(ranked(middle, 0.25)), float(ranked(middle, 0.99))]).tolist())


def faces_of(looks: Array, logo: int | None) -> Array:
    """Each look's chances of each face, with a picture counted for the value that it is said to stand for."""
    chances = looks[..., row.FACES].copy()
    if logo:
        chances[..., logo - 1] += chances[..., _PICTURE]
    chances[..., _PICTURE] *= 0 if logo else _UNTOLD
    return chances


def clues_of(things: list[Thing], setting: Setting, hints: Hints) -> Clues:
    usual = hints.die_px or (things[0].spot.size if things else min(setting.width, setting.height) / 7)
    things = [*things, Thing(Spot(setting.width / 2, setting.height / 2, usual, 0), 0)]
    looks, last = np.array([thing.looks for thing in things]), np.array([thing.last for thing in things])
    spots = np.array([(*thing.spot, thing.rough) for thing in things], np.float32)
    rows = np.arange(len(things))

    chances, pictured = faces_of(looks, hints.logo), looks[..., _PICTURE]
    order = np.argsort(-chances.sum(axis=1), axis=1)
    first, second, is_die = chances[rows, :, order[:, 0]], chances[rows, :, order[:, 1]], chances.sum(axis=2)
    looked = is_die > 0
    looks[..., row.PIPS] -= (order[:, :1] + 1) * (1 - pictured)
    odds = np.log(
        (np.array([first, second, pictured]) + 1e-7)
        / (np.array([is_die - first, is_die, is_die + pictured]).clip(0) + 1e-7)
    )
    each_look = np.concatenate([looks[..., row.CLUES], odds.transpose(1, 2, 0), looked[..., None]], axis=2)

    far = np.array([thing.far for thing in things], np.complex64)
    own = [
        (each_look * looked[..., None]).reshape(len(things), -1),
        last[:, row.DETAILS],
        _ONE_HOT[order[:, :2]].reshape(len(things), -1) * looked[:, :1],
        spots[:, 4:-1],
        _sizes(np.log(spots[:, 2]), spots[:, -1] ** 4),
        np.full((len(things), 5), _shared(spots, setting, hints), np.float32),
        np.array([*_places(spots, far, setting, hints), np.hypot(*last[:, row.SQUASH].T)], np.float32).T,
        (rows == rows[-1])[:, None] * np.array([1, len(setting.scales) > 1, *setting.blank], np.float32),
    ]
    return Clues(np.concatenate(own, axis=1), *_neighbours(spots, far, last[:, row.COLOUR], order[:, 0]), order + 1)


def _sizes(sizes: Array, says: Array) -> Array:
    """How far each is from the usual size of the others, and how much those differ among themselves."""
    others = says * (1 - np.eye(len(says), dtype=np.float32))
    others /= others.sum(axis=1, keepdims=True) + 0.1
    unlike = (sizes[:, None] - sizes).clip(-_UNRELATED, _UNRELATED)
    odd = (others * unlike).sum(axis=1)
    return np.multiply(3, [odd, abs(odd), (others * abs(unlike - odd[:, None])).sum(axis=1)], dtype=np.float32).T


def _shared(spots: Array, setting: Setting, hints: Hints) -> list[float]:
    below = hints.view == "below"
    # A camera under the plate faces the dice squarely, as does one calibrated on a window. Others may be tipped.
    square = below or bool(hints.die_px and setting.circle)
    return [below, square, bool(hints.logo), bool(hints.die_px), math.log1p(spots[:, -1].sum())]


def _places(spots: Array, far: Array, setting: Setting, hints: Hints) -> list[Array]:
    """How large each is, at what slant it is seen, and how far it lies from the lens's axis and from the edge."""
    (x, y, size), (width, height, axis, circle, scales, _) = spots.T[:3], setting
    at, above = x + 1j * y, hints.view == "above"
    inwards = (axis - at) / size
    reach = abs(inwards) + 1
    along = far * inwards.conj() / reach
    border = np.minimum(np.minimum(x, y), np.minimum(width - x, height - y)) / size
    room = (circle[2] - abs(at - complex(*circle[:2]))) / size if circle else border
    sizes = [
        np.minimum(size, _SHARP_PX),
        (size / math.sqrt(width * height)).clip(_SPECK, 1),
        size / (hints.die_px or size),
        np.minimum(size * max(scales), BEST_PX),
    ]
    slant = [abs(far), far.imag * above, abs(far.real) * above, along.real, abs(along.imag), 5 * along.real / reach]
    return [*np.log(sizes), *slant, np.log(reach), np.minimum(border, 1), np.minimum(room, 2)]


def _neighbours(spots: Array, far: Array, colours: Array, faces: Array) -> tuple[Array, Array]:
    """Dice are much of a size, and lie in one plane, so that neighbours are seen at one slant. They do not overlap."""
    at, size, rough = spots[:, 0] + 1j * spots[:, 1], spots[:, 2], spots[:, -1]
    between = (at - at[:, None]) * 2 / (size + size[:, None])
    between[-1] = between[:, -1] = 0
    apart = abs(between)
    # One that touches is a neighbour however unlikely. A thing with few has itself for the others.
    rank = apart + _UNLIKELY * (1 - rough) * np.minimum(apart, 1) ** 2
    rank[-1], rank[:, -1] = -rough, np.inf
    np.fill_diagonal(rank, 1e6)
    count, rows = len(spots), np.arange(len(spots))[:, None]
    near = np.argsort(rank, axis=1)[:, np.minimum(np.arange(NEIGHBOURS), max(count - 2, 0))]
    between, apart = between[rows, near], apart[rows, near]
    towards = between.conj() / (apart + 0.1)
    mine, theirs = far[:, None] * towards, far[near] * towards
    shades = np.log(colours + 10)
    unlike, larger = shades[near] - shades[:, None], np.log(size[near] / size[:, None]).clip(-_UNRELATED, _UNRELATED)
    pairs = [
        np.log1p(np.minimum(apart, _FAR_OFF)),
        np.minimum(apart, 1.5),
        larger,
        abs(larger),
        np.sign(near - rows),
        faces[near] == faces[:, None],
    ]
    pairs += [mine.real, theirs.real, abs((mine - theirs).imag), abs(far[near] - far[:, None])]
    blue, green, red = unlike.transpose(2, 0, 1)
    pairs += [abs(blue + green + red), abs(blue - green) + abs(red - green)]
    pairs += [np.minimum(apart * (1 + np.exp(-abs(larger))), 2)]
    # As far apart as they would lie on the table, where two tops cannot be nearer than an edge.
    pairs += [np.minimum(apart * np.sqrt(1 + theirs.real**2 / np.maximum(1 - abs(far) ** 2, 0.2)[near]), 1.5)]
    return near, np.array(pairs, np.float32).transpose(1, 2, 0)
