"""Pips: a whole game, to show what adding one takes. A claim is the least that all the dice add up to.

It is so small that this one module meets all four protocols.
"""

import sys
from typing import Annotated

from msgspec import Meta

from companion.actions import Amend, ClaimMove, Count, Liar
from companion.errors import require
from companion.games.common.dialogs import DIGITS, set_number, steps
from companion.games.common.interface import ClaimView, GameType, RuleFacts
from companion.games.common.options import Option, Preset, Rules
from companion.games.common.rounds import settle
from companion.games.common.state import Challenge, Claim, Claimed, Result
from companion.games.common.wording import dice_count


class PipsRules(Rules, frozen=True):
    game = "pips"
    cubes: Annotated[int, Meta(ge=1, le=3)] = 1

    @property
    def first_stack(self):
        return self.cubes


class Total(Claimed, frozen=True):
    pips: Count

    def __str__(self):
        return f"{self.pips} pips"


class Promise(ClaimMove, frozen=True, tag="promise"):
    pips: Count


def standing(game):
    return game.round.standing.what.pips if game.round.standing else 0


def play(game, move):
    game.require_turn(move.seat)
    if isinstance(move, Promise):
        require(move.pips > standing(game), "Promise more")
        claims = (*game.round.claims, Claim(move.seat, Total(move.pips)))
        return game.with_round(claims=claims, on_turn=game.after(move.seat))
    require(isinstance(move, Liar) and standing(game), "There is nothing to doubt")
    return game.with_round(challenge=Challenge(move.seat, Liar))


def restate(game, claim, challenge):
    return game.with_round(claims=(*game.round.claims[:-1], claim), challenge=challenge)


def hands(game):
    return game.live


def result(rules, round_, dice):
    return Result(sum(dice) >= round_.standing.what.pips)


def judge(game, result):
    loser = game.round.challenge.seat if result.holds else game.round.standing.seat
    return settle(game, [stack - (seat == loser) for seat, stack in enumerate(game.stacks)], result, loser, loser)


def marks(rules, round_, dice):
    return ["match"] * len(dice)


def facts(game):
    return RuleFacts(not game.round.challenge, standing(game) + 1)


def rules_help(rules):
    return ["Promise more pips than the last player, or call Liar."]


def rules_line(rules):
    return [dice_count(rules.cubes)]


def prompt(game):
    return "Promise more, or call Liar"


def claim_view(claim):
    return ClaimView(claim.seat, str(claim.what))


def the_sum(rules, round_):
    return f"{sum(round_.opened)} pips in all."


def outcome(rules, verdict):
    return f"{verdict.players[verdict.loser].name} loses a die."


def made_good(rules, wrong, void):
    return f"{wrong.players[wrong.loser].name} takes a die back."


def move(game, seat, dice, level, random):
    return Liar(seat) if standing(game) > 3 * sum(game.stacks) else Promise(seat, standing(game) + 1)


def chance(game, claim):
    return float(claim.what.pips <= 3.5 * sum(game.stacks))


def is_bluff(rules, verdict, claim, dice):
    return None


def respond(game, pad, key):
    seat = game.round.on_turn
    if key in DIGITS:
        return [Promise(seat, (yield from set_number("Pips", int(key))))]
    return [Liar(seat)] if key == "liar1" else []


def amend(game, key):
    return [Amend({"pips": (yield from set_number("Pips", standing(game)))})]


def legend(game):
    return {"1-6": "Promise", "LIAR": "Liar"}


def keys_for(game, move):
    return ["1", *steps(move.pips - 1), "ok"] if isinstance(move, Promise) else ["liar1"]


HERE = sys.modules[__name__]
GAME = GameType(
    title="Pips",
    noun="the pips game",
    most_players=3,
    options={"cubes": Option("Dice each")},
    presets={"standard": Preset("Pips", PipsRules(), "Promise a total.")},
    claim_move=Promise,
    claimed=Total,
    other_moves=(),
    referee=HERE,
    wording=HERE,
    bot=HERE,
    grammar=HERE,
)
