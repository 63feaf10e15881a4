"""A well-lit stand-in for a rig, on which cups come and go."""

import math
import threading
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from vision.calibration import Window
from vision.frames import Frame, View
from vision.simulator import cups, flaws, kinds, paint
from vision.simulator.layout import Piece, scatter
from vision.simulator.lens import Lens, rotation
from vision.simulator.light import random_light
from vision.simulator.paint import heading
from vision.simulator.ports import Port
from vision.simulator.scenes import cast_shadows
from vision.simulator.shading import draw_dice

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
        self._kind = kinds.plain(self._kind)
        self._cup = replace(cups.random_cup(rng, _CUP, dark=True), nap=0, stitched=False)
        self._light = random_light(rng, 2, 40, 55)
        lens = Lens.aimed(np.array([0, 0, -height]), rotation(), px_per_mm, np.array(shape[::-1]) / 2)
        self._canvas = paint.flat(shape, cups.DECK)
        centres = [heading(math.tau * n / windows) * [165, 145] * (build == "table") for n in range(windows)]
        self._ports = [Port(rng, lens, centre, round(_WINDOW * px_per_mm)) for centre in centres]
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
            port.arrive(paint.soften(picture, 0.6))

    def lift(self, window: int) -> None:
        """The cup slides away over the next two frames."""
        with self._lock:
            self._ports[window].leave()

    def wave(self, window: int) -> None:
        """A hand passes over the next four frames."""
        with self._lock:
            self._ports[window].wave()

    def frame(self) -> Frame:
        """The next frame, with fresh noise."""
        with self._lock:
            for port in self._ports:
                port.show_next(self._canvas)
            return flaws.grain(self._noise, self._canvas, 2)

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


def _flipped(value: int, view: View) -> int:
    return 7 - value if view == "below" else value
