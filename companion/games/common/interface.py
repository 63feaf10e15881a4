"""All that the table asks of a game. Each protocol is met by one module of the game's folder."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Literal, Protocol

from msgspec import Struct

from companion.actions import Action, ClaimMove, Dice, Doubt, Level, Move
from companion.games.common.dialogs import Exchange, Pad
from companion.games.common.options import Option, Preset, Rules
from companion.games.common.state import Challenge, Claim, Claimed, Game, Own, Result, Round, Verdict
from companion.validation import Json

Mark = Literal["match", "wild", "miss"]


class ClaimView(Struct, frozen=True):
    """A game adds its claim's own fields."""

    seat: int
    text: str


class Bets(Struct, frozen=True):
    """What the screens show of a game that is played for a pot."""

    pot: int = 0
    stake: int = 0
    most_raise: int = 0
    paid: Mapping[int, int] = {}
    folded: frozenset[int] = frozenset()


class RuleFacts(Struct, frozen=True):
    """What the rules allow now, so that no script works it out again."""

    can_claim: bool
    lowest: list[int | None] | int | None
    wild: bool = False
    spot_on: bool = False
    out_of_turn: tuple[type[Doubt], ...] = ()  # the shouts that need not come from the player on turn
    bets: Bets = Bets()
    for_script: Json = {}


class Referee(Protocol):
    def hands(self, game: Game) -> list[int]:
        """The seats whose dice a challenge would open now."""

    def play(self, game: Game, move: Move) -> Game:
        """Raises IllegalError if the rules forbid it."""

    def restate(self, game: Game, claim: Claim, challenge: Challenge) -> Game:
        """The same challenge, with these in place of what was entered or left out."""

    def result(self, rules: Rules, round_: Round, dice: Dice) -> Result:
        """What these dice, as all that are shown, say of the standing claim."""

    def judge(self, game: Game, result: Result) -> Game: ...

    def marks(self, rules: Rules, round_: Round, dice: Dice) -> list[Mark]: ...

    def facts(self, game: Game) -> RuleFacts: ...


class Wording(Protocol):
    def rules_help(self, rules: Rules) -> list[str]: ...

    def rules_line(self, rules: Rules) -> list[str]: ...

    def prompt(self, game: Game) -> str:
        """What the player on turn may do."""

    def claim_view(self, claim: Claim) -> ClaimView: ...

    def the_sum(self, rules: Rules, round_: Round) -> str:
        """What the opened cups held, against what was claimed."""

    def outcome(self, rules: Rules, verdict: Verdict) -> str:
        """What the players must now do with their dice or chips."""

    def made_good(self, rules: Rules, wrong: Verdict, void: bool) -> str:
        """What they must do to take that back."""


class Bot(Protocol):
    """It is given the public game and its own dice, and nothing else."""

    def move(self, game: Game, seat: int, dice: Dice, level: Level, random: Random) -> Move:
        """Where players roll in turn, `dice` is empty until it has rolled."""

    def chance(self, game: Game, claim: Claim) -> float:
        """That the claim is true, from what the whole table knows."""

    def is_bluff(self, rules: Rules, verdict: Verdict, claim: Claim, dice: Dice) -> bool | None:
        """None if the claim was not made on these dice."""


class Grammar(Protocol):
    def respond(self, game: Game, pad: Pad, key: str) -> Exchange: ...

    def amend(self, game: Game, key: str) -> Exchange: ...

    def legend(self, game: Game) -> dict[str, str]:
        """The keys that work now, with what each does, on a turn or in the countdown. The shouts may be left out."""

    def keys_for(self, game: Game, move: Move) -> list[str]:
        """What a player presses to make this move."""


class Tallying(Struct, frozen=True):
    """Claims need not be entered: the table counts the dice, and the players name the loser."""

    tally: Callable[[Rules, Round], list[int]]  # the opened dice that would count for each face
    result: Callable[[Round, int], Result]  # given how many dice count towards the standing claim
    lose: Callable[[Game, int, int], Game]  # given the loser, and how much they lose


class GameType(Struct, frozen=True):
    title: str
    noun: str
    most_players: int
    options: Mapping[str, Option]
    presets: Mapping[str, Preset]  # the first is "standard"
    claim_move: type[ClaimMove]
    claimed: type[Claimed]
    other_moves: tuple[type[Action], ...]
    referee: Referee
    wording: Wording
    bot: Bot
    grammar: Grammar
    own: Own = Own()  # as a game begins
    tallying: Tallying | None = None
    opening_roll: bool = False  # or else the first opener is drawn
    phones: bool = True  # whether phone cups can play
    most_rolls: int = 0  # in a turn. With none, all shake once, as a round begins
    to_reroll: Callable[[Game, Dice, int], Sequence[int]] = lambda game, dice, rolls_left: ()  # a computer's choice
    is_right: Callable[[Rules, Verdict, Mapping[int, Dice]], bool] | None = (
        None  # by a count of its own, for `simulate`
    )
    for_script: Callable[[], Json] = dict  # more fields of /api/rules, for the game's own script
