"""Opening the cups at a challenge: what the table can open by itself, and what it must ask."""

from collections.abc import Mapping
from dataclasses import dataclass

from companion.actions import Open, Show
from companion.cups.hidden import Evidence, Secrets
from companion.cups.trackers import moved, values
from companion.cups.windows import Windows
from companion.errors import require
from companion.fair.lines import Dispute, Shown
from companion.games.common import referee
from companion.games.common.state import REAL_CUPS
from companion.record.entries import Draft
from companion.record.match import Match
from vision.watch import Sighting


@dataclass(frozen=True)
class Reveal:
    """Only reads what it is given."""

    match: Match
    windows: Windows
    secrets: Secrets
    chosen: int | None  # the seat that the table has said is next
    opened: Mapping[int, Sighting]  # what the camera saw of this round's opened cups

    def sighting(self, seat: int) -> Sighting | None:
        """The one that counts. Only a cup that was not seen before LIAR is read after it."""
        game, windows = self.match.game, self.windows
        if tracker := windows.trackers.get(seat):
            return tracker.counting(game.dice_in_cup(seat))
        window = windows.of(seat)
        if window is None or seat in self.match.proofs.seals or self.secrets.evidence(self.match, seat):
            return None
        return window.fresh if seat == self.on_pod() or not windows.shared else None

    def on_pod(self) -> int | None:
        """Whose cup a shared window is waiting for."""
        return next((seat for seat in self._in_order(self.match.game.due) if self.windows.of(seat)), None)

    def _in_order(self, seats: list[int]) -> list[int]:
        return sorted(seats, key=lambda seat: seat != self.chosen)

    def twin(self, seat: int) -> int | None:
        """The seat whose opened cup this one looks exactly like, in its dice and in how they lie."""
        if not self.windows.shared or (sighting := self.sighting(seat)) is None:
            return None
        for other, dice in self.match.game.round.shown.items():
            earlier = self.opened.get(other)
            if earlier and values(sighting) in (list(dice), values(earlier)) and not moved(earlier, sighting):
                return other
        return None

    def evidence(self, seat: int) -> Evidence | None:
        sighting, count = self.sighting(seat), self.match.game.dice_in_cup(seat)
        return self.secrets.evidence(self.match, seat) or (Evidence.of(sighting, count) if sighting else None)

    def unaided(self) -> Draft | None:
        """Shows a cup that needs nobody's help."""
        for seat in self.match.game.due:
            if seat in self.match.proofs.disputes:
                continue
            seen = self.evidence(seat)
            if sealed := self.secrets.sealed(self.match, seat):
                return Draft(self.match).then(sealed.opened(seat, (seen or sealed).dice))
            if seen and seen.sure and self.twin(seat) is None:
                return Draft(self.match).then(Shown(seat, seen.dice))
        return None

    def by_hand(self, show: Show) -> Draft:
        """The players enter a real cup, answer the reader's question, or rule on a changed cup."""
        game, seat, dice, draft = self.match.game, show.seat, tuple(sorted(show.dice)), Draft(self.match)
        if seat in self.match.proofs.disputes:
            return draft.then(Shown(seat, dice, ruling=True))
        game.require_seat(seat)
        require(
            game.players[seat].cup in REAL_CUPS,
            "{name}'s dice are virtual, and open by themselves",
            name=game.name(seat),
        )
        if (sealed := self.secrets.sealed(self.match, seat)) is None:
            return draft.then(Shown(seat, dice))
        # The rules come before the seal is looked at, or the kind of refusal would tell a right guess from a wrong one.
        referee.apply(game, show)
        # The seal is opened all the same, so that the record shows what the table overruled.
        draft = (draft if game.cups_open else draft.then(Open())).then(opened := sealed.opened(seat, dice))
        return draft.then(Shown(seat, dice, ruling=True)) if isinstance(opened, Dispute) else draft

    def next_cup(self) -> int | None:
        """The real cup that the players should see to now."""
        real, proofs = self._in_order(self.match.game.real_due), self.match.proofs
        return next((seat for seat in real if seat in proofs.disputes or seat not in proofs.seals), None)

    def in_doubt(self) -> tuple[int, Evidence] | None:
        """The cup that the reader is unsure of. Nobody is asked about one that is still secret."""
        seat = self.next_cup()
        if not self.match.game.cups_open or seat is None or seat in self.match.proofs.disputes:
            return None
        seen = self.evidence(seat)
        return (seat, seen) if seen and not (seen.sure and self.twin(seat) is None) else None
