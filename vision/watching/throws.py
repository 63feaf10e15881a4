"""Finds the throws in a file or a run of frames: one reading for each time that dice come to rest."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from vision.calibration import Window
from vision.frames import Frame, View
from vision.pictures.decoding import PictureError, load_picture
from vision.pictures.videos import frames_of, is_video
from vision.reader import read_cup
from vision.reading import Die, Reading
from vision.watching.gate import Difference, Thumbnail
from vision.watching.watch import UNSTEADY, Watcher

_LAST_DIE = 1
"""Seconds for which a throw is held back, in case another of its dice is still rolling."""
_SAME_PLACE = 0.5
"""In edges."""


@dataclass(frozen=True)
class ReadFrame:
    """`at` is the frame's time in a video, in seconds, and None for a picture."""

    reading: Reading
    frame: Frame
    at: float | None = None


def read_file(path: Path, view: View, expect: int | None, logo: int | None) -> Iterator[ReadFrame]:
    """A picture's one reading, or a video's throws. Raises `PictureError` for a file that cannot be used."""
    if is_video(path):
        yield from throws_in(frames_of(path), view, expect, logo)
    else:
        frame = load_picture(path)
        yield ReadFrame(read_cup(frame, view, expect, logo=logo), frame)


def throws_in(
    frames: Iterable[tuple[float, Frame]], view: View, expect: int | None = None, logo: int | None = None
) -> Iterator[ReadFrame]:
    """Dice that are uncovered again, or left while others are picked up, are no new throw.

    A throw that is unsure is held back while it lies there, since a later frame may be sure of it. A picture that will
    not keep still gives an unsure reading with no dice.
    """
    watcher = Watcher(Window(), view)
    lying: ReadFrame | None = None
    held: list[ReadFrame] = []  # `lying`, until it has been reported.
    rested_at = 0.0
    try:
        for at, frame in frames:
            if held and held[0].reading.status == "ok" and at > rested_at + _LAST_DIE:
                yield held.pop()
            sighting = watcher.feed(frame, at, expect, logo)
            if sighting and sighting.reading and sighting.reading.dice:
                seen = ReadFrame(sighting.reading, frame, at)
                if lying and not _is_news(seen, lying):
                    continue
                if held and not _is_part_of(held[0], seen):
                    yield held.pop()
                lying, held, rested_at = seen, [seen], at
            elif sighting and (sighting.state == "empty" or sighting.reading == UNSTEADY):
                yield from held
                lying, held = lying if sighting.reading else None, []
                if sighting.reading:
                    yield ReadFrame(sighting.reading, frame, at)
    except PictureError:
        yield from held
        raise
    yield from held


def _is_news(seen: ReadFrame, lying: ReadFrame) -> bool:
    now_sure = (lying.reading.status, seen.reading.status) == ("unsure", "ok")
    return (now_sure and len(seen.reading.dice) >= len(lying.reading.dice)) or not _is_part_of(seen, lying)


def _is_part_of(part: ReadFrame, whole: ReadFrame) -> bool:
    """Whether each die of the one is in the other, in a camera that has kept still or moved."""
    movement = Difference.between(Thumbnail.of(part.frame, Window()), Thumbnail.of(whole.frame, Window())).movement
    return any(
        all(any(_same(die, other) for other in whole.reading.dice) for die in reading.dice)
        for reading in (part.reading, movement.carry(part.reading))
    )


def _same(one: Die, other: Die) -> bool:
    near = abs(complex(one.x - other.x, one.y - other.y)) < _SAME_PLACE * one.size
    return near and (one.value == other.value or bool(one.doubt or other.doubt))
