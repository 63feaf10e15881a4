"""The seals and the deal of one round, and the check of each shown cup against them."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from companion.actions import Commit, Dice
from companion.errors import IllegalError, StaleError, require
from companion.fair import digests
from companion.fair.deals import Deal, verify
from companion.fair.lines import Dispute, NewDeal, Seal, Shared, Shown
from companion.games.common.state import REAL_CUPS, Game
from companion.language import _

Proof = Seal | Dispute | NewDeal | Commit | Shared


class Proofs(Struct, frozen=True):
    game_id: str
    seals: Mapping[int, str] = {}
    reshakes: Mapping[int, int] = {}
    disputes: Mapping[int, Dispute] = {}
    deal: Deal | None = None
    checked: Mapping[int, str | None] = {}  # with the salt, if it was a seal that was opened
    corrected: frozenset[int | None] = frozenset()

    @property
    def vouched_for(self) -> frozenset[int]:
        """The cups that count just as they were sealed or dealt, with no word from the players."""
        return frozenset(seat for seat in self.checked if seat not in self.disputes and seat not in self.corrected)

    def overruled(self, seat: int | None) -> Proofs:
        return replace(self, corrected=self.corrected | {seat})

    def apply(self, game: Game, line: Proof) -> Proofs:
        require(not game.over, "The game is over")
        if not isinstance(line, NewDeal) and line.seat is not None:
            game.require_seat(line.seat)
        if isinstance(line, Seal):
            return self._seal(game, line.seat, line.digest)
        if isinstance(line, Dispute):
            return self._dispute(game, line)
        require(not game.round.claims, "The dice are dealt before the first bid")
        if isinstance(line, NewDeal):
            phones = tuple(game.seats_with("phone"))
            verify(phones, "There is no phone cup to deal to")
            verify(self.deal is None, "This round has been dealt already")
            return replace(self, deal=Deal(line.deal, phones, {digests.TABLE: line.shared}))
        deal = self.deal_named(line.deal)
        if isinstance(line, Commit):
            return replace(self, deal=deal.commit(game, line.seat, line.private, line.shared))
        return replace(self, deal=deal.share(game, digests.TABLE if line.seat is None else line.seat, line.secret))

    def deal_named(self, deal_id: str) -> Deal:
        if self.deal is None or self.deal.id != deal_id:
            raise StaleError(_("That is not the present deal"))
        return self.deal

    def _seal(self, game: Game, seat: int, digest: str) -> Proofs:
        name, standing = game.name(seat), game.round.standing
        verify(game.stacks[seat] and game.players[seat].cup != "phone", f"{name} has no cup to seal")
        verify(not game.round.challenge, "It is too late to seal a cup after the challenge")
        verify(seat in game.hands, "Only the caller's hand is sealed")
        if seat not in self.seals:
            return replace(self, seals={**self.seals, seat: digest})
        verify(not standing, f"{name}'s cup is sealed, and the bidding has begun")
        reshakes = {**self.reshakes, seat: self.reshakes.get(seat, 0) + 1}
        return replace(self, seals={**self.seals, seat: digest}, reshakes=reshakes)

    def _opened(self, game: Game, seat: int, dice: Dice, salt: str | None) -> Proofs:
        verify(seat in self.seals, f"{game.name(seat)}'s cup was never sealed")
        verify(salt, f"{game.name(seat)}'s cup is sealed, and this has no salt to open it")
        opens = digests.seal(self.game_id, seat, dice, salt or "") == self.seals[seat]
        verify(opens, f"{game.name(seat)}'s dice do not match their seal")
        return replace(self, checked={**self.checked, seat: salt})

    def _dispute(self, game: Game, line: Dispute) -> Proofs:
        seat = line.seat
        verify(seat in game.due and seat not in self.disputes, f"{game.name(seat)}'s cup is not being opened")
        verify(game.cups_open, "The cups are not open yet")
        verify(game.players[seat].cup in REAL_CUPS, "Only a real cup can be changed or misread")
        opened = self._opened(game, seat, line.sealed, line.salt)
        # A true seal says nothing for dice that were changed before it was made.
        return replace(self if line.before else opened, disputes={**self.disputes, seat: line})

    def show(self, game: Game, line: Shown) -> Proofs:
        """Checks a cup that the rules have accepted."""
        if line.seat is None:
            # Showing cups together counts as the table's ruling on any dispute among them.
            for seat in self.seals.keys() & game.real_due - self.disputes.keys():
                raise IllegalError(_("{name}'s cup is sealed, and opens first", name=game.name(seat)))
            return self
        seat, name = line.seat, game.name(line.seat)
        verify(not line.ruling or seat in self.disputes, f"{name}'s cup is in no dispute to rule on")
        if game.players[seat].cup == "phone":
            if self.deal is None or not self.deal.ready or line.secret is None:
                raise IllegalError(f"{name}'s phone cup is shown without its commitments and its opening")
            verify(line.salt is None, f"{name}'s phone cup has no seal")
            deal = self.deal.show(game, seat, line.secret, line.dice)
            return replace(self, deal=deal, checked={**self.checked, seat: None})
        verify(line.secret is None, f"{name} has no phone cup to open with a secret")
        if seat in self.disputes:
            verify(line.ruling, f"{name}'s cup was changed or misread, and needs the table's ruling")
            return self
        return self._opened(game, seat, line.dice, line.salt) if seat in self.seals or line.salt else self

    def unsealed(self, seat: int) -> Proofs:
        return replace(self, seals={other: digest for other, digest in self.seals.items() if other != seat})

    def carried(self, old: Game, new: Game) -> Proofs:
        """What still holds in the game as it now is: a new round has no proofs, and a resized cup no seal."""
        if new.over or new.round.number != old.round.number:
            return Proofs(self.game_id)
        if (old.stacks, old.players) == (new.stacks, new.players):
            return self
        was = {seat: (old.players[seat], old.dice_in_cup(seat)) for seat in old.live}
        same = [seat for seat in new.live if was.get(seat) == (new.players[seat], new.dice_in_cup(seat))]
        seals = {seat: digest for seat, digest in self.seals.items() if seat in same}
        deal = self.deal if self.deal and self.deal.seats == tuple(new.seats_with("phone")) else None
        return replace(self, seals=seals, deal=deal)
