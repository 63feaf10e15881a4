"""What the table is built from, and what its cameras tell it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from companion.rules.state import Dice


@dataclass(frozen=True)
class Rig:
    build: str = "none"  # "pod", "table" or "none"
    windows: int = 0
    cameras: int = 0  # real ones, which can be calibrated
    demo: bool = False  # its computers shake simulated cups and press the pad, like anybody else
    join_url: Callable[[], str] = str


class Sight(Protocol):
    """What one window shows. Only a still one has dice."""

    window: int
    state: str  # "empty", "moving" or "still"
    dice: Dice
    sure: bool
    problem: str  # "count", "leaning", or another kind that is never mentioned before the reveal
    reason: str

    def moved_since(self, earlier: Sight) -> int:
        """How many dice lie where none did before, by their places alone."""

    def picture(self) -> bytes:
        """This window alone, with the values drawn on."""

    def plain_picture(self) -> bytes:
        """This window alone, as the camera saw it."""
