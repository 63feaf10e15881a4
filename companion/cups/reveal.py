"""Opening the cups at a challenge: what the table can open by itself, and what it must ask."""

from collections.abc import Sequence

from companion.actions import Action, Correct, Open, Reread, Show
from companion.cups.hidden import Evidence, Secrets
from companion.cups.pictures import Pictures
from companion.cups.public import Question, reason
from companion.cups.trackers import moved, values
from companion.cups.windows import Windows
from companion.errors import require
from companion.fair.lines import Dispute, Shown
from companion.games.common import referee
from companion.games.common.state import REAL_CUPS
from companion.language import _
from companion.record.entries import Draft
from companion.record.match import Match
from vision.watching.watch import Sighting


class Reveal:
    def __init__(self, windows: Windows, secrets: Secrets, pictures: Pictures) -> None:
        self._windows, self._secrets, self._pictures = windows, secrets, pictures
        self._chosen = "", 0, 0  # the game, the round and the seat whose cup the table has said is next

    def choose(self, match: Match, seat: int) -> None:
        self._chosen = match.header.id, match.revealed.number, seat

    def _in_order(self, match: Match, seats: list[int]) -> list[int]:
        return sorted(seats, key=lambda seat: (match.header.id, match.game.round.number, seat) != self._chosen)

    def on_pod(self, match: Match) -> int | None:
        """Whose cup a shared window is waiting for."""
        return next((seat for seat in self._in_order(match, match.game.due) if self._windows.of(seat)), None)

    def next_cup(self, match: Match) -> int | None:
        """The real cup that the players should see to now."""
        real, proofs = self._in_order(match, match.game.real_due), match.proofs
        return next((seat for seat in real if seat in proofs.disputes or seat not in proofs.seals), None)

    def _sighting(self, match: Match, seat: int) -> Sighting | None:
        """The one that counts. Only a cup that was not seen before LIAR is read after it."""
        if tracker := self._windows.trackers.get(seat):
            return tracker.counting(match.game.dice_in_cup(seat))
        window = self._windows.of(seat)
        if window is None or seat in match.proofs.seals or self._secrets.evidence(match, seat):
            return None
        return window.fresh if seat == self.on_pod(match) or not self._windows.shared else None

    def _evidence(self, match: Match, seat: int) -> Evidence | None:
        sighting, count = self._sighting(match, seat), match.game.dice_in_cup(seat)
        return self._secrets.evidence(match, seat) or (Evidence.of(sighting, count) if sighting else None)

    def _twin(self, match: Match, seat: int) -> int | None:
        """The seat whose opened cup this one looks exactly like, in its dice and in how they lie."""
        if not self._windows.shared or (sighting := self._sighting(match, seat)) is None:
            return None
        for other, dice in match.game.round.shown.items():
            earlier = self._pictures.opened(match, other)
            if earlier and values(sighting) in (list(dice), values(earlier)) and not moved(earlier, sighting):
                return other
        return None

    def unaided(self, match: Match) -> Draft | None:
        """Shows a cup that needs nobody's help."""
        for seat in match.game.due:
            if seat in match.proofs.disputes:
                continue
            seen = self._evidence(match, seat)
            if sealed := self._secrets.sealed(match, seat):
                return Draft(match).then(sealed.opened(seat, (seen or sealed).dice))
            if seen and seen.sure and self._twin(match, seat) is None:
                return Draft(match).then(Shown(seat, seen.dice))
        return None

    def by_hand(self, match: Match, show: Show) -> Draft:
        """The players enter a real cup, answer the reader's question, or rule on a changed cup."""
        game, seat, dice, draft = match.game, show.seat, tuple(sorted(show.dice)), Draft(match)
        if seat in match.proofs.disputes:
            return draft.then(Shown(seat, dice, ruling=True))
        game.require_seat(seat)
        is_real = game.players[seat].cup in REAL_CUPS
        require(is_real, "{name}'s dice are virtual, and open by themselves", name=game.name(seat))
        if (sealed := self._secrets.sealed(match, seat)) is None:
            return draft.then(Shown(seat, dice))
        # The rules come before the seal is looked at, or the kind of refusal would tell a right guess from a wrong one.
        referee.apply(game, show)
        # The seal is opened all the same, so that the record shows what the table overruled.
        draft = (draft if game.cups_open else draft.then(Open())).then(opened := sealed.opened(seat, dice))
        return draft.then(Shown(seat, dice, ruling=True)) if isinstance(opened, Dispute) else draft

    def question(self, match: Match) -> Question | None:
        """About the next cup, if the reader is unsure of it. Nobody is asked about one that is still secret."""
        game, seat = match.game, self.next_cup(match)
        if not game.cups_open or seat is None or seat in match.proofs.disputes:
            return None
        seen, sighting, twin = self._evidence(match, seat), self._sighting(match, seat), self._twin(match, seat)
        if seen is None or (seen.sure and twin is None):
            return None
        if twin is not None:
            why = _("this looks like the cup just counted for {name}", name=game.name(twin))
        elif seen.changed and len(seen.dice) == game.dice_in_cup(seat):
            why = _("the kept dice came back changed")
        else:
            why = reason(seen.problem, len(seen.dice), game.dice_in_cup(seat), sighting.reading if sighting else None)
        picture = self._pictures.keep_asked(match, seat, sighting) if sighting else None
        return Question(seat, seen.dice, why, picture, twin)

    def committed(self, before: Match, lines: Sequence[Action]) -> None:
        """These lines are on the disk, and only now are their cups' pictures let out."""
        pictures, closed = self._pictures, [line.seat for line in lines if isinstance(line, Reread)]
        # A cup that is moved to another seat takes its picture with it.
        moving = {before.revealed.shown[seat]: pictures.opened(before, seat) for seat in closed}
        for line in lines:
            if isinstance(line, Reread):
                self.choose(before, line.seat)
            if isinstance(line, Shown | Dispute):
                sighting = (
                    moving[line.dice] if moving and isinstance(line, Shown) else self._sighting(before, line.seat)
                )
                pictures.keep(before, line.seat, sighting)
            if isinstance(line, Shown | Correct):
                pictures.keep_correction(before, line.seat, line.dice)
            if isinstance(line, Dispute) and (tracker := self._windows.trackers.get(line.seat)):
                pictures.keep(before, line.seat, tracker.sealed, "sealed")
