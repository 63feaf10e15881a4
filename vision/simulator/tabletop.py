"""A whole table from above, on which cups are slammed down and lifted, and hands come and go."""

import math
import threading
from collections import deque
from collections.abc import Iterable, Sequence
from typing import Literal

import numpy as np

from vision.frames import Array, Frame
from vision.simulator import flaws, kinds, lookalikes, paint, props, surfaces
from vision.simulator.fancy import with_logo
from vision.simulator.layout import Piece, scatter
from vision.simulator.lens import Lens, rotation
from vision.simulator.light import random_light
from vision.simulator.paint import colour, heading, pick
from vision.simulator.scenes import cast_shadows
from vision.simulator.shading import draw_dice
from vision.simulator.truth import Mark, Scene, mark_of

Camera = Literal["overhead", "phone", "chair"]
MOST_SEATS = 10
_EDGE = 16
_CAMERAS = {
    "overhead": ((1080, 1920), 720, 2.1, 6, (290, 155)),
    "phone": ((1200, 1600), 520, 2.3, 22, (215, 150)),
    "chair": ((1200, 1600), 640, 2.3, 52, (215, 150)),
}
"""The frame, the lens's distance in mm, pixels a mm, the most tilt in degrees, and the ring of cups in mm."""


class Tabletop:
    """The same seed and the same calls give the same frames. Its methods may be called from any thread.

    A table is calm and well lit unless it is `rough`, when it may have any cloth, dice and light.

        >>> table = Tabletop(seed=1, seats=2)
        >>> table.throw([[1, 4, 4], [2, 6]])
        >>> table.lift(0, 1)
        >>> frame = [table.frame() for _ in range(3)][-1]
    """

    def __init__(
        self, seed: int, seats: int, camera: Camera = "overhead", logo: int | None = None, rough: bool = False
    ) -> None:
        if not 1 <= seats <= MOST_SEATS:
            raise ValueError(f"a table has room for 1 to {MOST_SEATS} seats, not {seats}")
        shape, distance, px_per_mm, tilt, ring = _CAMERAS[camera]
        self._rng, self._noise = (np.random.default_rng([abs(seed), stream]) for stream in range(2))
        rng, self.die_px, self._lock = self._rng, _EDGE * px_per_mm, threading.Lock()
        turn = rotation(x=-math.radians(tilt * rng.uniform(0.5, 1)))
        self._lens = Lens.aimed(turn.T @ [0, 0, -distance], turn, px_per_mm, np.array(shape[::-1]) / 2)
        self._light = random_light(rng, pick(rng, (1, 2)), 30 if rough else 50, 75)
        names = kinds.COMMON if rough else ("white", "coloured", "coloured")
        self._kinds = [kinds.random_kind(rng, pick(rng, names), _EDGE) for _ in range(seats)]
        if not rough:
            self._kinds = [kinds.plain(kind) for kind in self._kinds]
        if logo:
            self._kinds = with_logo(rng, self._kinds, logo)
        self._places = [heading(math.tau * (n + 0.5) / seats + math.pi / 2) * ring for n in range(seats)]
        self._leather, self._lining = colour(rng, (0.03, 0.09), (0.4, 0.7), (0.2, 0.5)), colour(rng, value=(0.1, 0.5))
        self._skins = [props.skin_colour(rng) for _ in range(seats)]
        self._cloth = surfaces.random_surface(rng, shape, self.die_px) if rough else surfaces.calm(rng, shape)
        self._set_out_clutter()
        self._dice: list[list[Piece]] = [[] for _ in range(seats)]
        self._spares: list[Piece] = []
        self._down: set[int] = set()
        self._reaching: set[int] = set()
        self._coming: deque[tuple[tuple[int, ...], float]] = deque(maxlen=2)
        self._laid: Frame | None = None
        self._still: Frame | None = None

    def throw(self, hands: Sequence[Iterable[int]]) -> None:
        """Each seat slams its cup down over dice of these values. A seat with none leaves its cup aside."""
        with self._lock:
            throws = zip(self._kinds, hands, self._places, strict=True)
            self._dice = [self._scattered(kind, values, at) for kind, values, at in throws]
            self._down, self._laid = {seat for seat, dice in enumerate(self._dice) if dice}, None
            self._move(self._down)

    def leave(self, values: Iterable[int]) -> None:
        """These lost dice, and no others, lie in the middle."""
        with self._lock:
            self._spares = self._scattered(self._kinds[0], values, np.zeros(2))
            self._laid = self._still = None

    def lift(self, *seats: int) -> None:
        """Hands move for two frames, and then the cups stand aside. So it is with the other moves."""
        with self._lock:
            self._down -= set(seats)
            self._move(seats)

    def cover(self, *seats: int) -> None:
        """The cups go back over their dice."""
        with self._lock:
            self._down |= set(seats)
            self._move(seats)

    def reach(self, *seats: int) -> None:
        """A hand rests over the dice of these seats, and of no others."""
        with self._lock:
            moved, self._reaching = self._reaching ^ set(seats), set(seats)
            self._move(moved)

    def scoop(self, *seats: int) -> None:
        """The dice are picked up."""
        with self._lock:
            self._dice = [[] if seat in seats else dice for seat, dice in enumerate(self._dice)]
            self._laid = None
            self._move(seats)

    def frame(self) -> Frame:
        """The next frame, with fresh noise."""
        with self._lock:
            frame = self._at_rest()
            if self._coming:
                frame, (seats, withdrawn) = frame.copy(), self._coming.popleft()
                for seat in seats:
                    self._draw_hand(frame, seat, withdrawn)
            return flaws.grain(self._noise, frame, 2)

    def scene(self) -> Scene:
        """The table once it is at rest, with the dice that are in view."""
        with self._lock:
            marks = [mark for seat in range(len(self._dice)) for mark in self._marks(seat)]
            marks += [mark_of(piece, self._lens) for piece in self._spares]
            return Scene(flaws.grain(self._noise, self._at_rest(), 2), marks, "above", self.die_px, square=False)

    def _marks(self, seat: int) -> list[Mark]:
        return [] if seat in self._down | self._reaching else [mark_of(piece, self._lens) for piece in self._dice[seat]]

    def _scattered(self, kind: kinds.Kind, values: Iterable[int], at: Array) -> list[Piece]:
        pieces = [Piece(kind, value, "above", 0, 0, 0) for value in values]
        if wrong := [piece.shown for piece in pieces if piece.shown not in range(1, 7)]:
            raise ValueError(f"a die rolls 1 to 6, not {wrong[0]!r}")
        placed = scatter(self._rng, pieces, props.CUP_RADIUS - 2)
        if len(placed) < len(pieces):
            raise ValueError(f"{len(pieces)} dice do not fit in a cup")
        return [piece.carried(0, at) for piece in placed]

    def _set_out_clutter(self) -> None:
        rng, (left, right) = self._rng, self._lens.project(np.array([[-110, 0, 0], [110, 0, 0]]))
        for thing, at in ((lookalikes.keypad, left), (pick(rng, (lookalikes.playing_card, lookalikes.chips)), right)):
            thing(rng, self._cloth, at, rng.normal(0, 0.3), self.die_px)
        corner = self._lens.ray_matrix() @ [*(np.array(self._cloth.shape[1::-1]) * [0.95, 0.1]), 1]
        under = self._lens.position - corner * self._lens.position[2] / corner[2]
        props.draw_glass(rng, self._cloth, self._lens, under[:2])

    def _move(self, seats: Iterable[int]) -> None:
        self._still = None
        self._coming.extend((tuple(seats), withdrawn) for withdrawn in (10, 60))

    def _at_rest(self) -> Frame:
        if self._laid is None:
            self._laid = self._cloth.copy()
            for group in filter(None, [*self._dice, self._spares]):
                self._draw_group(self._laid, group)
            self._laid = paint.soften(self._laid, 0.55)
        if self._still is None:
            self._still = self._laid.copy()
            for seat, at in enumerate(self._places):
                if seat in self._down and self._dice[seat]:
                    props.draw_cup(self._still, self._lens, at, self._leather)
                else:
                    aside = at * (1 + 105 / np.linalg.norm(at))
                    props.draw_cup(self._still, self._lens, aside, self._leather, self._lining)
            for seat in sorted(self._reaching):
                self._draw_hand(self._still, seat, 0)
        return self._still

    def _draw_group(self, canvas: Frame, group: list[Piece]) -> None:
        left, top = np.maximum(self._lens.project(group[0].centre) - 7 * self.die_px, 0).astype(int)
        patch, lens = canvas[top:, left:][: int(14 * self.die_px), : int(14 * self.die_px)], self._lens.cut(left, top)
        cast_shadows(np.random.default_rng(0), patch, group, lens, self._light, self.die_px)
        draw_dice(patch, group, lens, self._light)

    def _draw_hand(self, canvas: Frame, seat: int, withdrawn: float) -> None:
        at = self._places[seat]
        palm = self._lens.project(np.append(at * (1 + withdrawn / np.linalg.norm(at)), -12))
        inwards = math.atan2(-at[1], -at[0])
        props.draw_hand(np.random.default_rng(seat), canvas, palm, inwards, 1.25 * self.die_px, self._skins[seat])


def table_picture(
    hands: Sequence[Iterable[int]],
    seed: int,
    down: Iterable[int] = (),
    spares: Iterable[int] = (),
    camera: Camera = "overhead",
    logo: int | None = None,
    rough: bool = False,
) -> Scene:
    """A table whose cups have just been lifted off dice of these values, all but those of the seats in `down`.

    >>> frame = table_picture([[1, 4, 4], [2, 6]], seed=1, camera="phone").frame
    """
    table = Tabletop(seed, len(hands), camera, logo, rough)
    table.leave(spares)
    table.throw(hands)
    table.lift(*set(range(len(hands))) - set(down))
    return table.scene()
