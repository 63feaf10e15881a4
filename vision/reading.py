"""What the reader says of a cup."""

from dataclasses import dataclass, field
from typing import Literal

Status = Literal["ok", "unsure", "empty"]
Problem = Literal["", "count", "leaning", "dark", "glare", "blur", "dirty", "unclear"]

PICTURED = "a picture"
"""The doubt about a face with a picture, when nobody has said which value that stands for."""
TOO_BRIGHT, NOT_STILL = "too bright", "the picture will not keep still: steady the camera"
"""Reasons that are about the whole picture, and say more than their problem does."""


@dataclass(frozen=True)
class Die:
    """One die: the centre and edge of its face in the frame's pixels, and the value that was rolled.

    `confidence` runs from 0 to 1. `doubt` says in a few words why the die is unsure, and is empty if it is sure.
    `angle` is the face's turn in radians, which is known only to a quarter turn.
    `could_be` holds every value that may have been rolled, sorted: only `value` if the die is sure. A 0 among them
    says that the thing may not be a die at all. `pictured` says that its face plainly is a picture.
    """

    x: float
    y: float
    size: float
    value: int
    confidence: float = 1
    doubt: str = ""
    angle: float = 0
    could_be: tuple[int, ...] = ()
    pictured: bool = False

    @property
    def wants_logo(self) -> bool:
        return self.doubt == PICTURED


@dataclass(frozen=True)
class Reading:
    """A cup as it was read.

    `values` are the rolled values, sorted, and only a best guess unless `status` is "ok". When it is "unsure",
    `problem` names the cause for a program and `reason` for the table. Neither ever gives a value away.
    `complete` says that `dice` are surely all the dice and only dice, so that the only doubts are in their `could_be`.
    `confidence` is the chance that `values` are all right.
    """

    status: Status
    values: list[int] = field(default_factory=list)
    dice: tuple[Die, ...] = ()
    reason: str = ""
    problem: Problem = ""
    complete: bool = False
    confidence: float = 1

    @property
    def wants_logo(self) -> bool:
        return any(die.wants_logo for die in self.dice)
