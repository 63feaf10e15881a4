"""What a window, a photograph or an overhead camera has seen of some cups, as the players have corrected it."""

from __future__ import annotations

import secrets
import statistics
from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from companion.actions import CorrectPhoto, Dice
from companion.errors import MalformedError, require
from companion.games.common.doubts import NO_DIE
from companion.games.common.state import FACES
from companion.language import _
from vision import Die, Reading
from vision.layouts import groups

MOST_DICE = 200

# Why the picture as a whole needs the players' word.
Suspicion = Literal["", "repeat", "twin", "kept", "changed", "picked_up", "whose", "cup_down"]


class SeenDie(Struct, frozen=True, omit_defaults=True):
    x: float
    y: float
    size: float
    value: int
    could_be: Dice
    out: bool = False
    seat: int | None = None  # its owner, if that is plain
    pictured: bool = False
    stray: bool = False  # it lies where no cup stood
    gone: bool = False  # it has been picked up, and is not in the picture
    read: int | None = None  # once a player has given its value: the reader's, or NO_DIE if it was missed

    @classmethod
    def of(cls, die: Die, scale: float = 1) -> SeenDie:
        could_be = die.could_be or (tuple(FACES) if die.doubt else (die.value,))
        x, y, size = (round(length * scale, 1) for length in (die.x, die.y, die.size))
        return cls(x, y, size, die.value, could_be, pictured=die.pictured)

    def given(self, value: int) -> SeenDie:
        return replace(self, value=value, could_be=(value,), read=self.value if self.read is None else self.read)


class Evidence(Struct, frozen=True):
    """A whole table's is saved beside the line that shows its dice, so that the verdict has it after a restart."""

    id: str
    width: int
    height: int
    dice: tuple[SeenDie, ...]
    complete: bool  # these are all the dice, by the reader's word or the players'
    round_number: int = 0
    seats: tuple[int, ...] = ()
    box: tuple[int, int, int, int] | None = None  # of the picture that is kept
    from_above: bool = False  # by the overhead camera
    wants_logo: bool = False
    lost: int = 0  # the lost dice that should be in the picture too
    maybe_lost: int = 0  # and how many more could be
    suspicion: Suspicion = ""

    @classmethod
    def of(cls, dice: Iterable[SeenDie], width: int, height: int, complete: bool) -> Evidence:
        found = list(dice)[:MOST_DICE]
        in_groups = tuple(found[at] for group in groups(found) for at in group)
        return cls(secrets.token_hex(8), width, height, in_groups, complete)

    @classmethod
    def read(cls, reading: Reading, width: int = 0, height: int = 0, scale: float = 1) -> Evidence:
        dice = (SeenDie.of(die, scale) for die in reading.dice)
        evidence = cls.of(dice, width, height, reading.status == "ok" or reading.complete)
        return replace(evidence, wants_logo=reading.wants_logo)

    @property
    def places(self) -> list[int]:
        """Of the dice that count."""
        return [place for place, die in enumerate(self.dice) if not die.out]

    @property
    def counted(self) -> list[SeenDie]:
        return [die for die in self.dice if not die.out]

    @property
    def values(self) -> Dice:
        return tuple(die.value for die in self.counted)

    @property
    def left_out(self) -> list[SeenDie]:
        """The lost dice in it."""
        return [die for die in self.dice if die.out and die.seat is None and NO_DIE not in die.could_be]

    def with_dice(self, changed: dict[int, SeenDie]) -> Evidence:
        return replace(self, dice=tuple(changed.get(place, die) for place, die in enumerate(self.dice)))

    def as_shown(self, values: Dice, unsure: Iterable[int] = ()) -> Evidence:
        """With the values that the record has, which is where corrections are kept."""
        guessed = {self.places[at] for at in unsure}
        dice = {place: (self.dice[place], value) for place, value in zip(self.places, values, strict=True)}
        told = (place for place, (die, value) in dice.items() if die.value != value or len(die.could_be) > 1)
        return self.with_dice({at: dice[at][0].given(dice[at][1]) for at in told if at not in guessed})

    def corrected(self, correction: CorrectPhoto) -> Evidence:
        dice = list(self.dice)
        if correction.logo:
            dice = [
                replace(die, value=correction.logo, could_be=(correction.logo,))
                if die.pictured and die.read is None
                else die
                for die in dice
            ]
        for edit in correction.edits:
            if edit.die is not None and edit.die < len(dice) and (edit.value or edit.out is not None):
                die = dice[edit.die]
                die = replace(die, out=bool(edit.out), seat=die.seat if die.out == bool(edit.out) else None)
                dice[edit.die] = die.given(edit.value) if edit.value else die
            elif edit.die is None and edit.value and edit.x is not None and edit.y is not None:
                require(edit.x <= self.width and edit.y <= self.height, "That place is outside the photograph")
                require(len(dice) < MOST_DICE, "That is too many dice: take another photograph")
                size = statistics.median([die.size for die in dice] or [self.width / 25])
                dice.append(SeenDie(edit.x, edit.y, size, edit.value, (edit.value,), read=NO_DIE))
            else:
                raise MalformedError(
                    _('An edit is a "die" of the photograph with its "value" or "out", or "x", "y" and "value"')
                )
        # Whoever corrects the count has looked at all that the picture shows.
        recounted = sum(not die.out for die in dice) != len(self.counted)
        corrected = replace(self, dice=tuple(dice), complete=self.complete or recounted)
        return (
            replace(corrected, complete=True, lost=0, maybe_lost=0, suspicion="")
            if correction.accept or correction.checked
            else corrected
        )
