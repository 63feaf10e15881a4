"""Where thrown dice come to rest."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.random import Generator

from vision.frames import Array, View
from vision.simulator.kinds import AXES, Kind
from vision.simulator.lens import rotation
from vision.simulator.paint import heading

_TRIES = 160


@dataclass(frozen=True)
class Piece:
    """A die in the world. `shown` is the value of the face turned to the lens; `lift` is its height in mm."""

    kind: Kind
    shown: int
    view: View
    x: float
    y: float
    angle: float
    lean: float = 0
    lift: float = 0
    seed: int = 0

    @cached_property
    def turn(self) -> Array:
        upright = AXES[self.shown] * [[1], [1], [-1]]
        tipped = rotation(*(self.lean * heading(self.seed % 4 * math.pi / 2 + (self.seed % 7 - 3) ** 3 * 0.02)))
        turn: Array = rotation(z=self.angle) @ tipped @ upright
        return turn

    @cached_property
    def centre(self) -> Array:
        height = float((self.kind.skin @ self.turn[2]).max()) * self.kind.edge / 2 + self.lift
        return np.array([self.x, self.y, height if self.view == "below" else -height])

    def place(self, points: Array) -> Array:
        """Takes points from the die's own axes, in half edges, to the world."""
        placed: Array = points @ self.turn.T * (self.kind.edge / 2) + self.centre
        return placed

    def carried(self, turn: float, to: Array) -> "Piece":
        """The same die after its cup has been turned and slid."""
        x, y = rotation(z=turn)[:2, :2] @ [self.x, self.y] + to
        return replace(self, x=x, y=y, angle=self.angle + turn)


def scatter(rng: Generator, pieces: list[Piece], radius: float, lying: tuple[Piece, ...] = ()) -> list[Piece]:
    """Finds room for each piece within a wall, beside those already `lying`. Any that do not fit are left out."""
    best: list[Piece] = []
    for attempt in range(12):
        huddle = heading(rng.uniform(0, math.tau)) * radius * (1 if attempt else rng.uniform(0, 1.2))
        pull = 1.0 if attempt else rng.choice([0, 0.6, 1])
        placed: list[Piece] = []
        for piece in pieces:
            spots = _free_spots(rng, piece, radius, [*lying, *placed])
            if not len(spots):
                break
            nearest = np.hypot(*(spots[:, :2] - huddle).T).argmin()
            x, y, angle = spots[nearest if rng.random() < pull else rng.integers(len(spots))]
            placed.append(replace(piece, x=x, y=y, angle=angle, seed=int(rng.integers(1 << 30))))
        best = max(best, placed, key=len)
        if len(best) == len(pieces):
            break
    return best


def in_rows(rng: Generator, pieces: list[Piece]) -> list[Piece]:
    """The same dice, set out by hand."""
    columns, turn = math.ceil(math.sqrt(len(pieces))), rng.uniform(0, math.tau)
    gap = rng.choice([0.01, rng.uniform(0.1, 1)])
    pitch = max((piece.kind.edge for piece in pieces), default=0) * (1 + gap)
    places = (np.array([divmod(n, columns) for n in range(len(pieces))]) - (columns - 1) / 2) * pitch
    return [
        replace(piece, x=x, y=y, angle=rng.uniform(-0.5, 0.5) * gap).carried(turn, np.zeros(2))
        for piece, (x, y) in zip(pieces, places.tolist(), strict=True)
    ]


def _reach(piece: Piece) -> float:
    return piece.kind.edge / 2 * (1 + 0.35 * math.sin(piece.lean))


def _free_spots(rng: Generator, piece: Piece, radius: float, others: list[Piece]) -> Array:
    half = _reach(piece)
    out, way, angle = rng.random((3, _TRIES))
    out, way, angle = np.sqrt(out) * (radius - half), way * math.tau, angle * math.tau
    x, y = out * np.cos(way), out * np.sin(way)
    if others:
        ox, oy, oangle, ohalf = np.array([(p.x, p.y, p.angle, _reach(p)) for p in others]).T[:, :, None]
        # Chance alone would hardly ever put two dice flush, and in a cup they often are.
        n = 24
        beside = rng.integers(len(others), size=n)
        angle[:n] = oangle[beside, 0] + rng.integers(4, size=n) * math.pi / 2
        gap, slip = half + ohalf[beside, 0] + 0.05, rng.normal(0, 0.4 * half, n)
        x[:n] = ox[beside, 0] + gap * np.cos(angle[:n]) - slip * np.sin(angle[:n])
        y[:n] = oy[beside, 0] + gap * np.sin(angle[:n]) + slip * np.cos(angle[:n])
    along, across = np.abs(x * np.cos(angle) + y * np.sin(angle)), np.abs(y * np.cos(angle) - x * np.sin(angle))
    free = np.hypot(along + 0.93 * half, across + 0.93 * half) <= radius
    if others:
        slant = 0.1 + 0.9 * (np.abs(np.cos(angle - oangle)) + np.abs(np.sin(angle - oangle)))
        apart = (_gap(x - ox, y - oy, angle) >= half + ohalf * slant) | (
            _gap(x - ox, y - oy, oangle) >= ohalf + half * slant
        )
        free &= apart.all(axis=0)
    spots: Array = np.stack([x, y, angle], axis=1)[free]
    return spots


def _gap(dx: Array, dy: Array, angle: Array) -> Array:
    """How far apart two centres are along the better of a square's two axes."""
    cos, sin = np.cos(angle), np.sin(angle)
    gap: Array = np.maximum(np.abs(dx * cos + dy * sin), np.abs(dy * cos - dx * sin))
    return gap
