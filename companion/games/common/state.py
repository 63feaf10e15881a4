"""The state of a game. Nothing here is secret, and nothing is changed in place."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Self, TypedDict, Unpack

from msgspec import Struct, field
from msgspec.structs import replace

from companion.actions import Cup, Dice, Doubt, Level, Why
from companion.errors import IllegalError, require
from companion.games.common.chain import Chain
from companion.games.common.options import Rules
from companion.language import YOU, _, about
from companion.validation import Fields

if TYPE_CHECKING:
    from companion.games.common.interface import GameType, RuleFacts

FACES = range(1, 7)
REAL_CUPS: tuple[Cup, ...] = ("camera", "manual")


class Player(Struct, frozen=True):
    name: str
    cup: Cup = "manual"
    level: Level | None = None  # set when a computer plays this seat


class Claimed(Fields, frozen=True):
    """What a bid or a call says. `str` gives it in words."""


class Claim(Struct, frozen=True):
    """A bid or a call, with who made it."""

    seat: int
    what: Claimed
    raised: int = 0
    rolls: int = 0


class Challenge(Struct, frozen=True):
    seat: int | None  # None while nobody has said what was challenged, or by whom
    kind: type[Doubt]
    open: bool = False


class Showing(Struct, frozen=True):
    """Dice that were shown at once. A verdict needs the total, so a die need not have a known owner."""

    seats: tuple[int, ...]
    dice: Dice
    owners: tuple[int | None, ...]
    unsure: tuple[int, ...] = ()  # the places of dice whose value is a guess that could not change the count
    seat: int | None = None  # if one cup was shown by itself

    @classmethod
    def of_cup(cls, seat: int, dice: Dice, unsure: Collection[int] = ()) -> Showing:
        order = sorted(range(len(dice)), key=dice.__getitem__)
        guessed = tuple(at for at, place in enumerate(order) if place in unsure)
        return cls((seat,), tuple(sorted(dice)), (seat,) * len(dice), guessed, seat)

    def places(self, owner: int | None) -> list[int]:
        return [place for place, each in enumerate(self.owners) if each == owner]


class Own(Struct, frozen=True):
    """What only one game knows. Each round hands it on to the next, and History keeps its fields by name."""

    @property
    def special(self) -> str:
        """The name of this kind of round, if it is not an ordinary one."""
        return ""

    def reminder(self, rules: Rules, challenged: bool) -> str:
        """What the screens must keep saying of such a round."""
        return ""

    def dealt(self, game: Game) -> Self:
        """As a round begins, or begins again. The round has no opener if there is no play in it."""
        return self

    def after_leave(self, game: Game) -> Self:
        return self

    def reseated(self, place: Sequence[int]) -> Self:
        """`place` has each seat's new number."""
        return self


class Round(Struct, frozen=True):
    number: int  # counts void rounds too, so it names one shake of the dice
    own: Own
    opener: int | None = None  # None during the opening roll
    on_turn: int | None = None
    claims: tuple[Claim, ...] = ()
    challenge: Challenge | None = None
    showings: tuple[Showing, ...] = ()
    rolls: int = 0

    @property
    def standing(self) -> Claim | None:
        return self.claims[-1] if self.claims else None

    @property
    def lifted(self) -> bool:
        """Whether the cups were lifted on a bid that the table does not know."""
        return self.challenge is not None and self.challenge.seat is None

    @property
    def judged(self) -> Claim | None:
        """The claim that the round turns on."""
        return None if self.lifted else self.standing

    @property
    def opened(self) -> Dice:
        """All the dice that have been shown."""
        return tuple(die for each in self.showings for die in each.dice)

    @property
    def shown(self) -> dict[int, Dice]:
        """The cups that were shown one by one."""
        return {each.seat: each.dice for each in self.showings if each.seat is not None}

    @property
    def together(self) -> Showing | None:
        return next((each for each in self.showings if each.seat is None), None)

    def dice_of(self, owner: int | None) -> list[tuple[int, bool]]:
        """Each opened die of this seat's, or of nobody known, and whether its value is sure."""
        return [(each.dice[at], at not in each.unsure) for each in self.showings for at in each.places(owner)]

    @property
    def hands(self) -> dict[int, Dice]:
        """The opened cups whose owners are known, by seat."""
        owners = sorted({owner for each in self.showings for owner in each.owners if owner is not None})
        return {seat: tuple(die for die, _sure in self.dice_of(seat)) for seat in owners}

    @property
    def sure_hands(self) -> dict[int, Dice]:
        """The same, without any die whose value is a guess."""
        return {seat: tuple(die for die, sure in self.dice_of(seat) if sure) for seat in self.hands}

    def without(self, seat: int | None) -> Round:
        """With this cup closed again or, for None, those that were shown together."""
        return replace(self, showings=tuple(each for each in self.showings if each.seat != seat))


class _RoundChanges(TypedDict, total=False):
    opener: int | None
    on_turn: int
    claims: tuple[Claim, ...]
    challenge: Challenge | None
    showings: tuple[Showing, ...]
    rolls: int
    own: Own


class Result(Struct, frozen=True):
    """What the dice say of a claim."""

    holds: bool
    found: int | None = None  # how many count towards it, where that is known and the game goes by it


class Verdict(Struct, frozen=True):
    players: tuple[Player, ...]
    round: Round
    result: Result | None  # None when all others folded, or the players only named the loser
    counted: bool
    loser: int | None
    before: tuple[int, ...]
    stacks: tuple[int, ...]

    @property
    def holds(self) -> bool | None:
        return self.result.holds if self.result else None

    @property
    def found(self) -> int | None:
        return self.result.found if self.result else None

    @property
    def changes(self) -> list[int]:
        return [now - before for now, before in zip(self.stacks, self.before, strict=True)]

    def put_out(self, rules: Rules) -> list[int]:
        emptied = [seat for seat, change in enumerate(self.changes) if change and not self.stacks[seat]]
        return [] if rules.counts == "points" else emptied


class Game(Struct, frozen=True, dict=True):  # The dict is for the cached properties.
    type: GameType
    rules: Rules
    players: tuple[Player, ...]
    stacks: tuple[int, ...]  # of what the rules count; a round's bets stay here until it is settled
    round: Round
    verdicts: Chain[Verdict] = field(default_factory=Chain)
    out: tuple[tuple[int, ...], ...] = ()  # groups of seats, in the order that they went out
    left: Mapping[int, Why] = {}
    opening: Mapping[int, int | None] = {}  # who is in the opening roll, and their die
    ended: bool = False

    @cached_property
    def facts(self) -> RuleFacts:
        return self.type.referee.facts(self)

    @cached_property
    def live(self) -> list[int]:
        return [seat for seat, stack in enumerate(self.stacks) if stack]

    @property
    def over(self) -> bool:
        # Nobody sits out of a game for points, so it ends with the first who would.
        is_beaten = self.rules.counts == "points" and len(self.live) + len(self.left) < len(self.players)
        return self.ended or is_beaten or len(self.live) < 2

    @property
    def ranking(self) -> list[list[int]] | None:
        if not self.over:
            return None
        stacks = sorted({self.stacks[seat] for seat in self.live}, reverse=True)
        still_in = [[seat for seat in self.live if self.stacks[seat] == stack] for stack in stacks]
        return still_in + [sorted(group) for group in reversed(self.out)]

    @property
    def hands(self) -> list[int]:
        """The seats whose dice are in play now, and may be sealed."""
        return self.type.referee.hands(self)

    @property
    def to_show(self) -> list[int]:
        """The seats that must show their cups at this challenge, starting with the challenged one."""
        first = self.round.judged.seat if self.round.judged else self.round.opener or 0
        return sorted(self.hands, key=lambda seat: seat < first) if self.round.challenge else []

    @property
    def due(self) -> list[int]:
        """Those of them that have not shown yet."""
        shown = {seat for each in self.round.showings for seat in each.seats}
        return [seat for seat in self.to_show if seat not in shown]

    @property
    def total(self) -> int:
        return self.rules.dice_in_play(self.stacks)

    @property
    def real_due(self) -> list[int]:
        return [seat for seat in self.due if self.players[seat].cup in REAL_CUPS]

    @property
    def cups_open(self) -> bool:
        return bool(self.round.challenge and self.round.challenge.open)

    def name(self, seat: int) -> str:
        return self.players[seat].name

    def is_in(self, seat: int) -> bool:
        """Unlike `live`, this has the player whose last point ended the game."""
        return self.stacks[seat] > 0 or (self.rules.counts == "points" and seat not in self.left)

    def dice_in_cup(self, seat: int) -> int:
        return self.rules.dice_in_cup(self.stacks[seat])

    def dice_in_cups(self, seats: Iterable[int]) -> dict[int, int]:
        return {seat: self.dice_in_cup(seat) for seat in seats}

    def seats_with(self, *cups: Cup) -> list[int]:
        return [seat for seat in self.live if self.players[seat].cup in cups]

    def after(self, seat: int) -> int:
        """The next seat still in."""
        return next((other for other in self.live if other > seat), self.live[0])

    def before(self, seat: int) -> int:
        return next((other for other in reversed(self.live) if other < seat), self.live[-1])

    def with_round(self, **changes: Unpack[_RoundChanges]) -> Game:
        return replace(self, round=replace(self.round, **changes))

    def require_seat(self, seat: int) -> None:
        last = len(self.players) - 1
        require(seat <= last, "There is no seat {seat}: they run from 0 to {last}", seat=seat, last=last)

    def require_turn(self, seat: int) -> None:
        if self.round.on_turn is None:
            raise IllegalError(_("The opening roll comes first"))
        if seat != self.round.on_turn:
            name, other = self.name(self.round.on_turn), self.name(seat)
            require(other != YOU, "It is {name}'s turn", name=name)
            raise IllegalError(
                about(name, "It is {name}'s turn, not {other}'s", "It is your turn, not {other}'s", other=other)
            )
