"""What a phone that is a live camera is told after each frame."""

from typing import Literal

from msgspec import Struct

from companion.views.aim import AimedDie

Mount = Literal["hand", "above", "below"]


class FinderView(Struct):
    """A hand-held frame as it was read. It has no values, since a cup may still be down."""

    width: int
    height: int
    dice: list[AimedDie]
    seen: int
    expected: int
    advice: str


class FrameView(Struct):
    wait: float  # seconds until the next frame is wanted
    clock: float  # the table's own, by which the phone dates that frame
    longest: int  # the most pixels that a side of it should have
    mount: Mount
    finder: FinderView | None = None
