"""What the table has committed, and the snapshot that it publishes. Nothing here is hidden, or changed in place."""

from msgspec import Struct

from companion.actions import Action
from companion.cups.public import PublicCups
from companion.errors import IllegalError
from companion.games.common.dialogs import Pad
from companion.games.common.state import Player
from companion.language import Sentence, _
from companion.record.match import Match
from companion.table.rig import Rig
from companion.table.room import Room
from companion.validation import Json


class Committed(Struct, frozen=True):
    room: Room
    epoch: str
    seq: int = 0
    decision: int = 0  # the view's `turn`
    last: Match | None = None  # the present game, or in set-up the one before
    record: tuple[Json, ...] = ()
    news: Action | None = None  # the last line that was no proof

    @property
    def match(self) -> Match | None:
        return None if self.room.setting_up else self.last

    @property
    def players(self) -> tuple[Player, ...]:
        return self.match.game.players if self.match else self.room.seats

    @property
    def playing(self) -> bool:
        return self.match is not None and not self.match.game.over

    @property
    def round(self) -> int:
        """That play has reached, or 0 between games."""
        return len(self.match.game.verdicts) + 1 if self.match and self.playing else 0

    @property
    def language(self) -> str:
        return self.room.speaks

    @property
    def replaced(self) -> list[int]:
        """The seats whose phone came after the deal, and so has no dice."""
        if not (self.match and (deal := self.match.proofs.deal)):
            return []
        return [seat for seat in deal.seats if self.room.replaced.get(self.players[seat].name) == deal.id]

    def require_match(self) -> Match:
        if self.match is None:
            raise IllegalError(_("No game is on: start one first"))
        return self.match


class Notice(Struct, frozen=True):
    id: int
    text: Sentence
    until: float
    news: bool = False  # nothing has gone wrong


class Trouble(Struct, frozen=True):
    text: Sentence
    lasting: bool  # the table simply lacks this part, which need not be said all through the game


class Waits(Struct, frozen=True):
    held: bool  # somebody is in the middle of entering something
    shouted: bool  # that is a shout, at which people lift their cups long before its details are in
    countdown_ran_out: float  # when, by the table's clock
    ready: frozenset[int]  # the phones that have read the verdict
    call: str | None  # the shout that a screen is entering


class Snapshot(Struct, frozen=True):
    """All that the keypad and the views are given."""

    state: Committed
    cups: PublicCups
    rig: Rig
    pad: Pad
    countdown: int
    has_keypad: bool
    faults: tuple[Trouble, ...]
    notice: Notice | None
    reading_photo: bool
    waits: Waits

    @property
    def choosing_window(self) -> int | None:
        """The seat that should now put its cup on a window of the glass table."""
        room, rig = self.state.room, self.rig
        if rig.build != "table" or rig.fixed_windows or not room.setting_up or len(room.windows) >= rig.windows:
            return None
        seats = (seat for seat, player in enumerate(room.seats) if player.cup == "camera")
        return next((seat for seat in seats if room.seats[seat].name not in room.windows), None)
