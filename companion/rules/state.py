"""The state of a game. Nothing here is secret, and nothing is changed in place."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from companion.errors import IllegalError, require
from companion.rules.bids import Bid
from companion.rules.hands import POKER_DICE, Call
from companion.rules.options import Rules

Dice = tuple[int, ...]

CUPS = ("camera", "manual", "phone", "computer")
REAL_CUPS = ("camera", "manual")
LEVELS = ("easy", "medium", "hard")


@dataclass(frozen=True)
class Player:
    name: str
    cup: str = "manual"
    level: str | None = None  # set when a computer plays this seat


@dataclass(frozen=True)
class Claim:
    """A bid or a call, with who made it."""

    seat: int
    what: Bid | Call
    raised: int = 0
    rolls: int = 0


@dataclass(frozen=True)
class Challenge:
    seat: int
    kind: str  # "liar" or "spot_on"
    open: bool = False


@dataclass(frozen=True)
class Round:
    number: int  # counts void rounds too, so it names one shake of the dice
    opener: int | None  # None during the opening roll
    turn: int | None
    claims: tuple[Claim, ...] = ()
    challenge: Challenge | None = None
    shown: Mapping[int, Dice] = field(default_factory=dict)
    palifico: bool = False
    rolls: int = 0
    stake: int = 0
    paid: Mapping[int, int] = field(default_factory=dict)
    folded: frozenset[int] = frozenset()

    @property
    def standing(self) -> Claim | None:
        return self.claims[-1] if self.claims else None


@dataclass(frozen=True)
class Verdict:
    players: tuple[Player, ...]
    round: Round
    holds: bool | None  # None when all others folded
    counted: bool
    loser: int | None
    before: tuple[int, ...]
    stacks: tuple[int, ...]

    @property
    def changes(self) -> list[int]:
        return [now - before for now, before in zip(self.stacks, self.before, strict=True)]


@dataclass(frozen=True)
class Game:
    rules: Rules
    players: tuple[Player, ...]
    stacks: tuple[int, ...]  # dice or chips; a round's bets stay here until it is settled
    round: Round
    verdicts: tuple[Verdict, ...] = ()
    out: tuple[tuple[int, ...], ...] = ()  # groups of seats, in the order that they went out
    left: Mapping[int, str] = field(default_factory=dict)  # seat to why
    pot: int = 0  # the plain poker game's prize
    had_palifico: frozenset[int] = frozenset()
    opening: Mapping[int, int | None] = field(default_factory=dict)  # who is in the opening roll, and their die
    ended: bool = False

    @property
    def live(self) -> list[int]:
        return [seat for seat, stack in enumerate(self.stacks) if stack]

    @property
    def over(self) -> bool:
        return self.ended or len(self.live) < 2

    @property
    def ranking(self) -> list[list[int]] | None:
        if not self.over:
            return None
        stacks = sorted({self.stacks[seat] for seat in self.live}, reverse=True)
        still_in = [[seat for seat in self.live if self.stacks[seat] == stack] for stack in stacks]
        return still_in + [sorted(group) for group in reversed(self.out)]

    @property
    def due(self) -> list[int]:
        """The seats that have still to show their cups, starting with the challenged one."""
        if not (self.round.challenge and self.round.standing):
            return []
        first = self.round.standing.seat
        seats = [first] if self.rules.game == "poker" else sorted(self.live, key=lambda seat: seat < first)
        return [seat for seat in seats if seat not in self.round.shown]

    def name(self, seat: int) -> str:
        return self.players[seat].name

    def dice_in_cup(self, seat: int) -> int:
        return POKER_DICE if self.rules.game == "poker" else self.stacks[seat]

    def seats_with(self, *cups: str) -> list[int]:
        return [seat for seat in self.live if self.players[seat].cup in cups]

    def after(self, seat: int) -> int:
        """The next seat still in the round."""
        seats = [other for other in self.live if other not in self.round.folded]
        return next((other for other in seats if other > seat), seats[0])

    def before(self, seat: int) -> int:
        return next((other for other in reversed(self.live) if other < seat), self.live[-1])

    def with_round(self, **changes: Any) -> Game:
        return replace(self, round=replace(self.round, **changes))

    def require_seat(self, seat: int) -> None:
        require(seat < len(self.players), f"There is no seat {seat}: they run from 0 to {len(self.players) - 1}")

    def require_turn(self, seat: int) -> None:
        if self.round.turn is None:
            raise IllegalError("The opening roll comes first")
        require(seat == self.round.turn, f"It is {self.name(self.round.turn)}'s turn, not {self.name(seat)}'s")
