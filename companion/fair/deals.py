"""A deal among phones: commit, open the shared secrets, open the private ones."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from companion.actions import Dice
from companion.errors import IllegalError, require
from companion.fair import digests
from companion.games.common.state import Game
from companion.language import _


def verify(condition: object, complaint: str) -> None:
    """For what only a made-up record can get wrong. That is told in English, as all is on the command line."""
    if not condition:
        raise IllegalError(complaint)


class Deal(Struct, frozen=True):
    id: str
    seats: tuple[int, ...]
    shared: Mapping[int | str, str]  # commitments, the table's among them
    private: Mapping[int, str] = {}
    shares: Mapping[int | str, str] = {}
    secrets: Mapping[int, str] = {}

    @property
    def committed(self) -> bool:
        return len(self.private) == len(self.seats)

    @property
    def ready(self) -> bool:
        return len(self.shares) == len(self.seats) + 1

    @property
    def awaited(self) -> list[int]:
        """The phones that hold up the deal."""
        done = self.shares if self.committed else self.private
        return [seat for seat in self.seats if seat not in done]

    def commit(self, game: Game, seat: int, private: str, shared: str) -> Deal:
        require(seat in self.seats, "{name} has no phone cup in this deal", name=game.name(seat))
        require(seat not in self.private, "{name} has committed to this deal already", name=game.name(seat))
        return replace(self, private={**self.private, seat: private}, shared={**self.shared, seat: shared})

    def share(self, game: Game, seat: int | str, secret: str) -> Deal:
        name = game.name(seat) if isinstance(seat, int) else _("The table")
        require(self.committed, "A shared secret is opened only when every commitment is in")
        require(seat in self.shared, "{name}'s cup has no part in this deal", name=name)
        require(seat not in self.shares, "{name}'s shared secret is open already", name=name)
        require(self.opens("shared", seat, secret), "{name}'s shared secret does not match its commitment", name=name)
        return replace(self, shares={**self.shares, seat: secret})

    def opens(self, purpose: str, seat: int | str, secret: str) -> bool:
        promised = self.private[seat] if purpose == "private" and isinstance(seat, int) else self.shared[seat]
        return digests.commitment(purpose, self.id, seat, secret) == promised

    def dice(self, seat: int, secret: str, count: int) -> Dice:
        order: list[int | str] = [digests.TABLE, *self.seats]
        return digests.derive_dice(digests.seed(self.id, (self.shares[who] for who in order)), seat, secret, count)

    def show(self, game: Game, seat: int, secret: str, dice: Dice) -> Deal:
        name = game.name(seat)
        verify(self.opens("private", seat, secret), f"{name}'s secret does not match its commitment")
        dealt = self.dice(seat, secret, game.dice_in_cup(seat))
        verify(sorted(dealt) == sorted(dice), f"{name}'s dice are not the ones that were dealt")
        return replace(self, secrets={**self.secrets, seat: secret})
