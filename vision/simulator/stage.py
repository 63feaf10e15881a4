"""A well-lit stand-in for a rig, on which cups come and go."""

import math
import threading
from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

import cv2
import numpy as np

from vision.calibration import Window
from vision.frames import Array, Frame, View
from vision.simulator import cups, flaws, kinds, paint
from vision.simulator.layout import Piece, scatter
from vision.simulator.lens import Lens, rotation
from vision.simulator.paint import heading
from vision.simulator.scenes import cast_shadows
from vision.simulator.shading import draw_dice, random_light

MOST_WINDOWS = 8
_EDGE, _CUP, _WINDOW = 16, 41, 50  # In mm: a die, and the radii of a cup and a window.
_BUILDS = {"pod": ((480, 640), 110, 4.5), "table": ((1232, 1640), 290, 2.45)}  # Frame, lens to plate, pixels a mm.


@dataclass(frozen=True)
class Cup:
    """Dice as they lie in a cup."""

    pieces: tuple[Piece, ...]

    @property
    def values(self) -> list[int]:
        """What was rolled, in the order in which it was thrown."""
        return [_flipped(piece.shown, piece.view) for piece in self.pieces]


@dataclass
class _Port:
    """One window: the square of the frame round it, its pictures with and without the cup, and those to come."""

    rows: slice
    columns: slice
    lens: Lens
    centre: Array
    hole: Array
    bare: Frame
    resting: Frame
    coming: deque[Frame]


class Stage:
    """The same seed and the same calls give the same frames. Its methods may be called from any thread."""

    def __init__(self, build: Literal["pod", "table"], seed: int, windows: int = 1, view: View = "below") -> None:
        if build not in _BUILDS:
            raise ValueError(f'build must be "pod" or "table", not {build!r}')
        if not 1 <= windows <= (most := 1 if build == "pod" else MOST_WINDOWS):
            raise ValueError(f"a {build} has room for 1 to {most} windows, not {windows}")
        shape, height, px_per_mm = _BUILDS[build]
        self.view, self._lock = view, threading.Lock()
        # The noise has its own stream, so the number of frames taken does not change how the next dice fall.
        self._rng, self._noise = (np.random.default_rng([abs(seed), stream]) for stream in range(2))
        rng = self._rng
        self._kind = kinds.random_kind(rng, paint.pick(rng, ("white", "white", "coloured", "asian")), _EDGE)
        self._kind = replace(self._kind, gloss=0.1, wear=0, ball=max(self._kind.ball, 1.55))
        self._cup = replace(cups.random_cup(rng, _CUP, dark=True), nap=0, stitched=False)
        self._light = random_light(rng, 2, 40, 55)
        lens = Lens.aimed(np.array([0, 0, -height]), rotation(), px_per_mm, np.array(shape[::-1]) / 2)
        self._canvas = paint.flat(shape, np.array([38, 36, 35]))
        centres = [heading(math.tau * n / windows) * [190, 160] * (build == "table") for n in range(windows)]
        self._ports = [self._port(lens, centre, round(_WINDOW * px_per_mm)) for centre in centres]
        places = [lens.project(np.append(centre, 0)).tolist() for centre in centres]
        self.windows = [Window(0, (x, y, _WINDOW * px_per_mm), _EDGE * px_per_mm) for x, y in places]

    def throw(self, values: Iterable[int]) -> Cup:
        """Lays out dice that rolled these values."""
        return self._laid([self._piece(value) for value in values], {})

    def reroll(self, cup: Cup, values: Mapping[int, int]) -> Cup:
        """Throws the dice at these indexes of `cup.values` again. The others stay where they lie."""
        if not all(0 <= index < len(cup.pieces) for index in values):
            raise ValueError(f"the cup has {len(cup.pieces)} dice, so it has none at {max(values, key=abs)}")
        pieces = [self._piece(values[n]) if n in values else piece for n, piece in enumerate(cup.pieces)]
        return self._laid(pieces, {n: piece for n, piece in enumerate(cup.pieces) if n not in values}, cup.pieces)

    def lean(self, cup: Cup) -> Cup:
        """The same dice, with the last one cocked."""
        pieces = [*cup.pieces[:-1], replace(cup.pieces[-1], lean=math.radians(35))]
        return self._laid(pieces, dict(enumerate(cup.pieces[:-1])))

    def put(self, window: int, cup: Cup) -> None:
        """The cup slides in over the next three frames, and rests at a slightly different place and turn each time."""
        with self._lock:
            rng, port = self._rng, self._ports[window]
            at, turn = port.centre + rng.uniform(-3, 3, 2), rng.uniform(-0.4, 0.4)
            pieces, picture = [piece.carried(turn, at) for piece in cup.pieces], port.bare.copy()
            if self.view == "below":
                cups.draw_cup(rng, picture, self._cup, at, pieces, port.lens, self._light)
            else:
                cast_shadows(rng, picture, pieces, port.lens, self._light, len(picture) * _EDGE / _WINDOW / 2)
                draw_dice(picture, pieces, port.lens, self._light)
            port.resting = paint.soften(picture, 0.6)
            port.coming.extend([*self._sliding(port.resting, (0.5, 0.25, 0.08)), port.resting])

    def lift(self, window: int) -> None:
        """The cup slides away over the next two frames."""
        with self._lock:
            port = self._ports[window]
            if port.resting is not port.bare:
                port.coming.extend([*self._sliding(port.resting, (0.15, 0.5)), port.bare])
                port.resting = port.bare

    def wave(self, window: int) -> None:
        """A hand passes over the next four frames."""
        with self._lock:
            port = self._ports[window]
            side = len(port.resting)
            for x in (0.15, 0.38, 0.62, 0.85):
                picture = port.resting.copy()
                paint.stroke(
                    picture, np.array([[x, 0.4], [x + 0.1, 1.2]]) * side, np.array([105, 130, 185]), 0.35 * side
                )
                port.coming.append(paint.soften(picture, side / 150))
            port.coming.append(port.resting)

    def frame(self) -> Frame:
        """The next frame, with fresh noise."""
        with self._lock:
            for port in self._ports:
                if port.coming:
                    cv2.copyTo(port.coming.popleft(), port.hole, self._canvas[port.rows, port.columns])
            return flaws.grain(self._noise, self._canvas, 2)

    def _port(self, lens: Lens, centre: Array, radius: int) -> _Port:
        left, top = np.rint(lens.project(np.append(centre, 0)) - radius).astype(int)
        side = 2 * radius
        hole = (paint.mask_of((side, side), [paint.oval(np.full(2, radius), radius - 1)]) > 0.5).astype(np.uint8)
        bare = paint.flat((side, side), np.array([88, 96, 104]))
        paint.dim(bare, 1 + 0.08 * paint.clouds(self._rng, (side, side), radius))
        rows, columns = slice(top, top + side), slice(left, left + side)
        # Scenes that nobody takes frames of are dropped, oldest first.
        return _Port(rows, columns, lens.cut(left, top), centre, hole, bare, bare, deque([bare], maxlen=16))

    def _piece(self, value: int) -> Piece:
        if value not in range(1, 7):
            raise ValueError(f"a die rolls 1 to 6, not {value!r}")
        return Piece(self._kind, _flipped(value, self.view), self.view, 0, 0, 0)

    def _laid(self, pieces: list[Piece], lying: dict[int, Piece], vacated: tuple[Piece, ...] = ()) -> Cup:
        """Places the pieces that are not `lying`, if it can well away from where any `vacated` one lay."""
        loose, best = [piece for n, piece in enumerate(pieces) if n not in lying], None
        with self._lock:
            for _ in range(40):
                placed = scatter(self._rng, loose, _CUP, tuple(lying.values()))
                if len(placed) == len(loose):
                    best = iter(placed)
                    if all(math.hypot(new.x - old.x, new.y - old.y) > _EDGE / 4 for new in placed for old in vacated):
                        break
        if best is None:
            raise ValueError(f"{len(pieces)} dice do not fit in the cup")
        return Cup(tuple(lying.get(n) or next(best) for n in range(len(pieces))))

    def _sliding(self, picture: Frame, distances: tuple[float, ...]) -> list[Frame]:
        """A picture on its way, these shares of the window from its place. Being blurred, it is made small."""
        way, size = self._rng.uniform(0, math.tau), picture.shape[1::-1]
        small = cv2.resize(picture, None, fx=0.25, fy=0.25)
        steps = []
        for distance in distances:
            move = np.column_stack([np.eye(2), heading(way) * distance * len(small)])
            moved = cv2.warpAffine(small, move, small.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)
            steps.append(np.asarray(cv2.resize(flaws.smear(np.asarray(moved), 0.09 * len(small), way), size), np.uint8))
        return steps


def _flipped(value: int, view: View) -> int:
    return 7 - value if view == "below" else value
