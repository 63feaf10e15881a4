"""A few frames of the table while the cups were down. They are read only once somebody has challenged."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from vision.frames import Array, Frame
from vision.layouts import edges_apart
from vision.pictures.marking import to_jpeg
from vision.pictures.scaling import halved
from vision.reading import Die
from vision.watching.gate import BLURRED, Difference, Thumbnail, changed_cells

_MOST_FRAMES = 6
"""Each has to be read after a challenge."""
_REMEMBERED_S = 90
_STILL_S, _RESTLESS_S = 0.5, 2
"""The least time between two frames that are kept, if the table has come to rest and if it has not."""
_LONG_COVERED_S = 2
_CLEAR_OF_DICE, _SURROUNDS = 1.0, 2.0
"""In edges from a die's centre."""


@dataclass
class KeptFrame:
    jpeg: bytes
    thumbnail: Thumbnail
    taken_at: float
    seconds: float = 0  # for which the table looked like this

    @property
    def frame(self) -> Frame:
        return np.asarray(cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), cv2.IMREAD_COLOR), np.uint8)


class Past:
    def __init__(self) -> None:
        self.frames: list[KeptFrame] = []

    def add(self, frame: Frame, thumbnail: Thumbnail, taken_at: float, is_still: bool) -> None:
        kept = [each for each in self.frames if each.thumbnail.grey.shape == thumbnail.grey.shape]
        if kept:
            last = kept[-1]
            last.seconds = taken_at - last.taken_at
            if last.seconds < (_STILL_S if is_still else _RESTLESS_S) or not Difference.between(
                last.thumbnail, thumbnail
            ):
                return
        kept = [each for each in kept if each.taken_at + each.seconds > taken_at - _REMEMBERED_S]
        kept.append(KeptFrame(to_jpeg(frame, 90), thumbnail, taken_at))
        if len(kept) > _MOST_FRAMES:
            del kept[min(range(1, len(kept) - 1), key=lambda at: kept[at + 1].taken_at - kept[at - 1].taken_at)]
        self.frames = kept

    def on_bare_table(self, thumbnail: Thumbnail, dice: Sequence[Die], scale: float) -> frozenset[int]:
        """The dice that lie where no cup stood. `scale` takes their pixels to the thumbnail's cells."""
        now, kept = (
            _coarse(thumbnail),
            [each for each in self.frames if each.thumbnail.grey.shape == thumbnail.grey.shape],
        )
        if not (dice and kept):
            return frozenset()
        changed = np.stack([_changed(_coarse(each.thumbnail), now) for each in kept])
        seconds = np.array([each.seconds for each in kept])
        rows, columns = np.indices(now.shape[:2]) + 0.5
        away = [np.hypot(columns / scale - die.x, rows / scale - die.y) / die.size for die in dice]
        clear = np.minimum.reduce(away) > _CLEAR_OF_DICE
        rings = (clear & (edges < _SURROUNDS) for edges in away)
        hidden = [seconds[changed[:, ring].sum(axis=1) >= ring.sum() / 4].sum() for ring in rings]
        least = min(seconds.sum() / 5, _LONG_COVERED_S)
        covered = [die for die, each in zip(dice, hidden, strict=True) if each >= least]
        # A tall cup seems to lean away from the camera, and so hides only some of the table round its dice.
        return frozenset(at for at, die in enumerate(dice) if all(edges_apart(die, it) > _SURROUNDS for it in covered))


def _changed(before: Array, now: Array) -> Array:
    return np.asarray(changed_cells(before, now, (now.mean() + 0.5) / (before.mean() + 0.5), BLURRED).any(axis=2))


def _coarse(thumbnail: Thumbnail) -> Array:
    """In colour, since a cup may be as dark as the cloth."""
    return np.asarray(cv2.GaussianBlur(halved(thumbnail.area.picture), (3, 3), 0.7), np.float32)
