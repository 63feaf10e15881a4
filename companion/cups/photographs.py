"""A photograph of the reveal: its dice as the table has mended them, and what they settle."""

from __future__ import annotations

import statistics
from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from companion.actions import Dice, Edit, ShowAll
from companion.errors import MalformedError, require
from companion.games.common.evidence import NO_DIE, doubts_that_matter
from companion.games.common.state import FACES, Game
from companion.language import _, ngettext
from vision import Die, Reading
from vision.photographs import groups

MOST_DICE = 200


class PhotoDie(Struct, frozen=True, omit_defaults=True):
    x: float
    y: float
    size: float
    value: int
    could_be: Dice
    out: bool = False
    seat: int | None = None  # its owner, if the place where it lies has told
    pictured: bool = False

    @classmethod
    def of(cls, die: Die, scale: float) -> PhotoDie:
        could_be = die.could_be or (tuple(FACES) if die.doubt else (die.value,))
        x, y, size = (round(length * scale, 1) for length in (die.x, die.y, die.size))
        return cls(x, y, size, die.value, could_be, pictured=die.pictured)

    @property
    def unsure(self) -> bool:
        return self.could_be != (self.value,)

    def as_die(self) -> Die:
        return Die(self.x, self.y, self.size, self.value)


def grouped(dice: Iterable[PhotoDie]) -> list[list[int]]:
    """The places of the dice that lie together."""
    return groups([die.as_die() for die in dice])


class Photo(Struct, frozen=True):
    """It is saved beside the line that shows its dice, so that the verdict has it after a restart."""

    id: str
    width: int
    height: int
    dice: tuple[PhotoDie, ...]
    complete: bool  # these are all the dice, by the reader's word or the table's
    round_number: int = 0
    seats: tuple[int, ...] = ()
    expected: int = 0
    box: tuple[int, int, int, int] | None = None  # of the picture that is kept
    from_above: bool = False  # gathered by the overhead camera
    wants_logo: bool = False

    @classmethod
    def of(cls, photo_id: str, width: int, height: int, reading: Reading, scale: float) -> Photo:
        dice = tuple(PhotoDie.of(reading.dice[at], scale) for group in groups(reading.dice[:MOST_DICE]) for at in group)
        complete = reading.status == "ok" or reading.complete
        return cls(photo_id, width, height, dice, complete, wants_logo=reading.wants_logo)

    @property
    def counted(self) -> list[PhotoDie]:
        return [die for die in self.dice if not die.out]

    @property
    def values(self) -> Dice:
        return tuple(die.value for die in self.counted)

    def mended(self, edits: Sequence[Edit], accept: bool) -> Photo:
        dice = list(self.dice)
        for edit in edits:
            if edit.die is not None and edit.die < len(dice) and (edit.value or edit.out is not None):
                die = replace(dice[edit.die], out=bool(edit.out))
                dice[edit.die] = replace(die, value=edit.value, could_be=(edit.value,)) if edit.value else die
            elif edit.die is None and edit.value and edit.x is not None and edit.y is not None:
                require(edit.x <= self.width and edit.y <= self.height, "That place is outside the photograph")
                require(len(dice) < MOST_DICE, "That is too many dice: take another photograph")
                size = statistics.median([die.size for die in dice] or [self.width / 25])
                dice.append(PhotoDie(edit.x, edit.y, size, edit.value, (edit.value,)))
            else:
                raise MalformedError(
                    _('An edit is a "die" of the photograph with its "value" or "out", or "x", "y" and "value"')
                )
        if accept:
            dice = [replace(die, could_be=(die.value,)) for die in dice]
        # Whoever mends the count has looked at all that the picture shows.
        recounted = len(self.counted) != self.expected
        return replace(self, dice=tuple(dice), complete=self.complete or accept or recounted)

    def without(self, entered: Sequence[Dice]) -> Photo:
        """Leaves out the groups that are hands which the table has already, so that none is counted twice."""
        dice, complete, surplus = list(self.dice), self.complete, len(self.dice) - self.expected
        sure = [group for group in grouped(dice) if not any(dice[at].unsure for at in group)]
        for hand in entered:
            same = next((group for group in sure if sorted(dice[at].value for at in group) == sorted(hand)), None)
            if same and len(same) <= surplus:
                sure.remove(same)
                surplus -= len(same)
                dice = [replace(die, out=True) if at in same else die for at, die in enumerate(dice)]
            elif same:
                complete = False  # It is another player's equal hand, or that one while a cup is still down.
        return replace(self, dice=tuple(dice), complete=complete)

    def doubts(self, game: Game) -> set[int]:
        """The places of the dice that hold up the verdict."""
        places = [place for place, die in enumerate(self.dice) if not die.out]
        return {places[at] for at in doubts_that_matter(game, [die.could_be for die in self.counted])}

    def trouble(self, game: Game) -> str:
        """Why its dice cannot be shown yet, or nothing."""
        seen, expected = len(self.counted), self.expected
        if seen < expected:
            return _("{seen} of {count} seen", seen=seen, count=expected)
        if seen > expected:
            return _("{seen} seen, but only {count} in play", seen=seen, count=expected)
        if doubts := self.doubts(game):
            if any(self.dice[place].pictured for place in doubts):
                return _("A die has a picture in place of pips: set the logo")
            return ngettext("{count} die is unclear", "{count} dice are unclear", len(doubts))
        return "" if self.complete else _("Check that these are the dice")

    def shown(self, game: Game) -> ShowAll:
        """With owners only where the groups plainly match the cups, by their places or their numbers alone."""
        dice, counts = self.counted, game.dice_in_cups(self.seats)
        found, sizes = grouped(dice), Counter(counts.values())
        by_size = {count: seat for seat, count in counts.items() if sizes[count] == 1}
        plain = Counter(map(len, found)) == sizes and len(counts) > 1
        owners = {at: by_size.get(len(group)) for group in found for at in group} if plain and by_size else {}
        placed = Counter(die.seat for die in dice)
        if whole := {seat for seat, count in counts.items() if placed[seat] == count and len(counts) > 1}:
            owners = {at: die.seat if die.seat in whole else None for at, die in enumerate(dice)}
        unsure = tuple(at for at, die in enumerate(dice) if set(die.could_be) - {NO_DIE} != {die.value})
        return ShowAll(self.values, tuple(owners[at] for at in sorted(owners)), unsure)
