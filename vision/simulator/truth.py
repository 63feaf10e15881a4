"""What the simulator knows of a picture, for training and for scoring. The reader is never given it."""

import cmath
from dataclasses import dataclass, replace

import numpy as np

from vision.frames import Array, Circle, Frame, View
from vision.simulator.kinds import AXES, PIP_VALUES
from vision.simulator.layout import Piece
from vision.simulator.lens import Lens
from vision.simulator.shading import outline_of

_OVER_THE_FACE = np.stack(np.meshgrid(*[np.linspace(-0.42, 0.42, 15)] * 2), axis=-1).reshape(-1, 2)


@dataclass
class Mark:
    """One die in a picture, in pixels. `axes` holds two edges of the face that is turned to the lens.

    `depth` runs from that face's centre to the opposite face's. `lean` is in radians. `glare` and `cover` are the
    shares of the face that are burnt out and hidden, and `smear` is in edges. `contrast` is the pips', in grey levels.
    A face with a `logo` has no pips. A leaning die also has the `side` that it shows most squarely.
    """

    shown: int
    centre: Array
    axes: Array
    depth: Array
    pips: Array
    outline: Array
    lean: float
    stacked: bool
    logo: bool = False
    glare: float = 0
    cover: float = 0
    smear: float = 0
    contrast: float = 255
    side: "Mark | None" = None

    @property
    def size(self) -> float:
        """The edge as it would be without foreshortening."""
        (a, b), (c, d) = self.axes.tolist()
        return float(abs(complex(a + d, b - c)) + abs(complex(a - d, b + c))) / 2

    @property
    def angle(self) -> float:
        """The face's turn, within an eighth of a turn of upright."""
        return cmath.phase(sum(complex(*axis) ** 4 for axis in self.axes.tolist())) / 4

    def moved(self, by: Array) -> "Mark":
        return replace(self, centre=self.centre + by, pips=self.pips + by, outline=self.outline + by)

    def measure_contrast(self, frame: Frame) -> None:
        pips = self.centre + _OVER_THE_FACE @ self.axes if self.logo else self.pips
        between_pips = self.centre + 0.3 * np.vstack([self.axes, -self.axes])
        x, y = np.clip(np.rint(np.vstack([between_pips, pips])), 0, np.array(frame.shape[1::-1]) - 1).astype(int).T
        shades = frame[y, x].astype(float)
        # Two of the four places may fall on pips, so the second most different one stands for the face.
        self.contrast = float(np.sort(np.abs(shades[:4] - shades[4:].mean(axis=0)).max(axis=1))[2])
        if self.logo:  # Noise and shading give any blank square some spread, so a picture needs more than pips do.
            self.contrast = 0.35 * float(np.ptp(np.percentile(shades, (4, 96), axis=0), axis=0).max())

    def share_under(self, at: Array, radius: float) -> float:
        face = self.centre + _OVER_THE_FACE @ self.axes
        return float((np.linalg.norm(face - at, axis=-1) < radius).mean())


@dataclass(frozen=True)
class Scene:
    """A picture and its dice. `square` says that the sensor is parallel to the plane on which they lie.

    `axis` is the pixel at which the lens points, which is outside a picture that is cut from a larger one.
    """

    frame: Frame
    marks: list[Mark]
    view: View
    die_px: float
    square: bool = True
    circle: Circle | None = None
    axis: tuple[float, float] = (0, 0)

    @property
    def shows_every_die(self) -> bool:
        size = self.frame.shape[1::-1]
        return all((mark.outline >= 0).all() and (mark.outline < size).all() for mark in self.marks)

    @property
    def values(self) -> list[int]:
        return sorted(7 - mark.shown if self.view == "below" else mark.shown for mark in self.marks)


def mark_of(piece: Piece, lens: Lens) -> Mark:
    mark = _face_of(piece, piece.shown, lens)
    if piece.lean:
        eye = piece.turn.T @ (lens.position - piece.centre)
        side = max((value for value in AXES if value != piece.shown), key=lambda value: AXES[value][2] @ eye)
        if AXES[side][2] @ eye > 0.55 * np.linalg.norm(eye):
            mark.side = _face_of(piece, side, lens)
    return mark


def _face_of(piece: Piece, value: int, lens: Lens) -> Mark:
    u, v, normal = AXES[value]
    centre, far, *ends = lens.project(piece.place(normal + np.array([0 * u, -2 * normal, u, -u, v, -v])))
    logo = piece.kind.logo is not None and piece.kind.logo.value == value
    pips = lens.project(piece.place(piece.kind.pips[(value == PIP_VALUES) & (not logo)]))
    axes = np.array([ends[0] - ends[1], ends[2] - ends[3]])
    outline = outline_of(piece, lens)
    return Mark(value, centre, axes, far - centre, pips, outline, piece.lean, piece.lift > 0, logo)
