"""The poker-hand game's rules: rolls, calls, bets, and who pays."""

from dataclasses import replace

from companion.actions import Dice, Liar, Move, Roll
from companion.errors import IllegalError, require
from companion.games.common.interface import Mark, RuleFacts
from companion.games.common.options import Rules
from companion.games.common.rounds import cap, settle
from companion.games.common.state import Challenge, Claim, Game, Round
from companion.games.poker.calls import CALLS, Call, MakeCall, call_of, called
from companion.games.poker.options import ours
from companion.language import N_, _, about, capital, plural

MOST_ROLLS = 3
MOST_RAISE = 3

chips_count = plural("{count} chip", "{count} chips")


class Fold(Move, frozen=True, tag="fold"): ...


def standing_call(round_: Round) -> Call | None:
    return called(round_.standing) if round_.standing else None


def legal_calls(game: Game) -> tuple[Call, ...]:
    standing = standing_call(game.round)
    return CALLS[standing.rung + 1 :] if standing else CALLS


def most_raise(game: Game) -> int:
    return min(MOST_RAISE, cap(game) - game.round.stake) if game.round.stake else 0


def facts(game: Game) -> RuleFacts:
    calls = () if game.round.on_turn is None or game.round.challenge else legal_calls(game)
    return RuleFacts(bool(calls), calls[0].rung if calls else None, most_raise(game))


def _require(condition: object, game: Game, seat: int, reason: str, to_you: str = "", **words: object) -> None:
    """Refuses with the reason, and what is legal instead."""
    if not condition:
        calls, ante = legal_calls(game), ours(game.rules).ante
        left = _("only a challenge or a fold is left") if ante else _("only a challenge is left")
        advice = _("call at least {call}", call=calls[0]) if calls else left
        raise IllegalError(capital(f"{about(game.name(seat), reason, to_you or reason, **words)}: {advice}"))


def play(game: Game, move: Move) -> Game:
    seat, round_ = move.seat, game.round
    if isinstance(move, MakeCall):
        return _call(game, seat, call_of(move.rank, move.faces), move.raised)
    if isinstance(move, Fold):
        return _fold(game, seat)
    require(isinstance(move, Liar | Roll), "There is no Spot on in the poker game")
    game.require_turn(seat)
    if isinstance(move, Roll):
        _require(legal_calls(game), game, seat, N_("Nothing beats five sixes"))
        _require(
            round_.rolls < MOST_ROLLS,
            game,
            seat,
            N_("{name} has had all three rolls"),
            N_("You have had all three rolls"),
        )
        return game.with_round(rolls=round_.rolls + 1)
    _require(round_.standing, game, seat, N_("Nobody has called yet, so {name} cannot challenge"))
    _require(
        not round_.rolls,
        game,
        seat,
        N_("{name} has rolled, and so cannot challenge"),
        N_("You have rolled, and so cannot challenge"),
    )
    return _pay_up(game, seat).with_round(challenge=Challenge(seat, Liar))


def _call(game: Game, seat: int, made: Call, raised: int) -> Game:
    game.require_turn(seat)
    standing, most = standing_call(game.round), most_raise(game)
    beats = standing is None or made.rung > standing.rung
    _require(beats, game, seat, N_("{call} does not beat {standing}"), call=made, standing=standing)
    require(ours(game.rules).ante or not raised, "This game has no betting, so a call carries no raise")
    require(raised <= most, "The raise can be at most {chips} now", chips=chips_count(most))
    claim = Claim(seat, made, raised, game.round.rolls)
    game = _pay_up(game.with_round(stake=game.round.stake + raised), seat)
    return game.with_round(claims=(*game.round.claims, claim), on_turn=game.after(seat), rolls=0)


def _pay_up(game: Game, seat: int) -> Game:
    return game.with_round(paid={**game.round.paid, seat: game.round.stake}) if game.round.stake else game


def _fold(game: Game, seat: int) -> Game:
    require(ours(game.rules).ante, "This game has no betting, so there is no folding")
    game.require_turn(seat)
    _require(game.round.standing, game, seat, N_("Nobody has called yet, so {name} cannot fold"))
    _require(
        not game.round.rolls,
        game,
        seat,
        N_("{name} has rolled, and so cannot fold"),
        N_("You have rolled, and so cannot fold"),
    )
    game = game.with_round(folded=game.round.folded | {seat})
    if game.after(seat) == game.round.claims[-1].seat:
        return _pay_pot(game, None, winner=game.after(seat), loser=seat)
    return game.with_round(on_turn=game.after(seat))


def marks(rules: Rules, round_: Round, dice: Dice) -> list[Mark]:
    named = called(round_.claims[-1]).dice
    return ["match" if dice[: place + 1].count(die) <= named.count(die) else "miss" for place, die in enumerate(dice)]


def holds(game: Game) -> bool:
    return called(game.round.claims[-1]).is_true(game.round.opened, ours(game.rules).truth)


def judge(game: Game, holds: bool) -> Game:
    standing, doubt = game.round.standing, game.round.challenge
    assert standing and doubt
    winner, loser = (standing.seat, doubt.seat) if holds else (doubt.seat, standing.seat)
    if ours(game.rules).ante:
        return _pay_pot(game, holds, winner, loser)
    stacks = [stack - (seat == loser) for seat, stack in enumerate(game.stacks)]
    return settle(replace(game, pot=game.pot + 1), stacks, holds, loser, opener=loser)


def _pay_pot(game: Game, holds: bool | None, winner: int, loser: int) -> Game:
    stacks = [stack - game.round.paid.get(seat, 0) for seat, stack in enumerate(game.stacks)]
    stacks[winner] += sum(game.round.paid.values())
    return settle(game, stacks, holds, loser, opener=loser)
