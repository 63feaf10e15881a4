"""The seals and the deal of one round, and the check of each shown cup against them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from companion.errors import IllegalError, StaleError, require
from companion.fair import digests
from companion.fair.deals import Deal
from companion.fields import Json
from companion.rules.state import REAL_CUPS, Dice, Game

PROOF_ACTIONS = ("seal", "dispute", "deal", "commit", "share")


@dataclass(frozen=True)
class Proofs:
    game_id: str
    seals: Mapping[int, str] = field(default_factory=dict)
    reshakes: Mapping[int, int] = field(default_factory=dict)
    disputes: Mapping[int, tuple[Dice, Dice]] = field(default_factory=dict)  # as sealed, as seen
    deal: Deal | None = None
    checked: frozenset[int] = frozenset()

    def apply(self, game: Game, action: Json) -> Proofs:
        require(not game.over, "The game is over")
        if "seat" in action:
            game.require_seat(action["seat"])
        if action["do"] == "seal":
            return self._seal(game, action["seat"], action["digest"])
        if action["do"] == "dispute":
            return self._dispute(game, action)
        require(not game.round.claims, "The dice are dealt before the first bid")
        if action["do"] == "deal":
            phones = tuple(game.seats_with("phone"))
            require(phones, "There is no phone cup to deal to")
            require(self.deal is None, "This round has been dealt already")
            return replace(self, deal=Deal(action["deal"], phones, {digests.TABLE: action["shared"]}))
        deal = self.deal_named(action["deal"])
        if action["do"] == "commit":
            return replace(self, deal=deal.commit(game, action["seat"], action["private"], action["shared"]))
        return replace(self, deal=deal.share(game, action.get("seat", digests.TABLE), action["secret"]))

    def deal_named(self, deal_id: str) -> Deal:
        if self.deal is None or self.deal.id != deal_id:
            raise StaleError("That is not the present deal")
        return self.deal

    def _seal(self, game: Game, seat: int, digest: str) -> Proofs:
        name, standing = game.name(seat), game.round.standing
        require(game.stacks[seat] and game.players[seat].cup != "phone", f"{name} has no cup to seal")
        require(not game.round.challenge, "It is too late to seal a cup after the challenge")
        require(game.rules.game == "bid" or (standing and standing.seat == seat), "Only the caller's hand is sealed")
        if seat not in self.seals:
            return replace(self, seals={**self.seals, seat: digest})
        require(not standing, f"{name}'s cup is sealed, and the bidding has begun")
        reshakes = {**self.reshakes, seat: self.reshakes.get(seat, 0) + 1}
        return replace(self, seals={**self.seals, seat: digest}, reshakes=reshakes)

    def _require_opens(self, game: Game, seat: int, dice: Dice, salt: str | None) -> None:
        require(seat in self.seals, f"{game.name(seat)}'s cup was never sealed")
        require(salt, f"{game.name(seat)}'s cup is sealed, and this has no salt to open it")
        opens = digests.seal(self.game_id, seat, dice, salt or "") == self.seals[seat]
        require(opens, f"{game.name(seat)}'s dice do not match their seal")

    def _dispute(self, game: Game, action: Json) -> Proofs:
        seat, sealed, seen = action["seat"], tuple(action["sealed"]), tuple(action["seen"])
        require(seat in game.due and seat not in self.disputes, f"{game.name(seat)}'s cup is not being opened")
        require(game.round.challenge and game.round.challenge.open, "The cups are not open yet")
        require(game.players[seat].cup in REAL_CUPS, "Only a real cup can be changed or misread")
        self._require_opens(game, seat, sealed, action["salt"])
        return replace(self, disputes={**self.disputes, seat: (sealed, seen)}, checked=self.checked | {seat})

    def show(self, game: Game, action: Json) -> Proofs:
        """Checks a cup that the rules have accepted."""
        seat, dice, name = action["seat"], tuple(action["dice"]), game.name(action["seat"])
        require(not action.get("ruling") or seat in self.disputes, f"{name}'s cup is in no dispute to rule on")
        if game.players[seat].cup == "phone":
            if self.deal is None or not self.deal.ready or "secret" not in action:
                raise IllegalError(f"{name}'s phone cup is shown without its commitments and its opening")
            require("salt" not in action, f"{name}'s phone cup has no seal")
            return replace(self, deal=self.deal.show(game, seat, action["secret"], dice), checked=self.checked | {seat})
        require("secret" not in action, f"{name} has no phone cup to open with a secret")
        if seat in self.disputes:
            require(action.get("ruling"), f"{name}'s cup was changed or misread, and needs the table's ruling")
            return self
        if seat not in self.seals and "salt" not in action:
            return self
        self._require_opens(game, seat, dice, action.get("salt"))
        return replace(self, checked=self.checked | {seat})

    def unsealed(self, seat: int) -> Proofs:
        return replace(self, seals={other: digest for other, digest in self.seals.items() if other != seat})

    def carried(self, old: Game, new: Game) -> Proofs:
        """What still holds in the game as it now is: a new round has no proofs, and a resized cup no seal."""
        if new.over or new.round.number != old.round.number:
            return Proofs(self.game_id)
        if (old.stacks, old.players) == (new.stacks, new.players):
            return self
        was = dict(enumerate(zip(old.players, old.stacks, strict=True)))
        same = [seat for seat in new.live if was.get(seat) == (new.players[seat], new.stacks[seat])]
        seals = {seat: digest for seat, digest in self.seals.items() if seat in same}
        deal = self.deal if self.deal and self.deal.seats == tuple(new.seats_with("phone")) else None
        return replace(self, seals=seals, deal=deal)
