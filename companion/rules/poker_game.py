"""The poker-hand game: rolls, calls, bets, and who pays."""

from dataclasses import replace

from companion.errors import IllegalError, require
from companion.rules import words
from companion.rules.hands import CALLS, Call
from companion.rules.rounds import cap, run_opening, settle
from companion.rules.state import Challenge, Claim, Game, Round

MOST_ROLLS = 3
MOST_RAISE = 3


def standing_call(round_: Round) -> Call | None:
    standing = round_.standing
    return standing.what if standing and isinstance(standing.what, Call) else None


def legal_calls(game: Game) -> tuple[Call, ...]:
    standing = standing_call(game.round)
    return CALLS[standing.rung + 1 :] if standing else CALLS


def most_raise(game: Game) -> int:
    return min(MOST_RAISE, cap(game) - game.round.stake) if game.round.stake else 0


def _advice(game: Game) -> str:
    if calls := legal_calls(game):
        return f"call at least {calls[0]}"
    return "only a challenge or a fold is left" if game.rules.ante else "only a challenge is left"


def opening_roll(game: Game, seat: int, face: int) -> Game:
    require(game.opening, "The opener has been chosen")
    require(game.opening.get(seat, 0) is None, f"{game.name(seat)} has no die to roll now")
    return run_opening(replace(game, opening={**game.opening, seat: face}))


def roll(game: Game, seat: int) -> Game:
    game.require_turn(seat)
    require(legal_calls(game), f"Nothing beats five sixes: {_advice(game)}")
    require(game.round.rolls < MOST_ROLLS, f"{game.name(seat)} has had all three rolls: {_advice(game)}")
    return game.with_round(rolls=game.round.rolls + 1)


def call(game: Game, seat: int, made: Call, raised: int) -> Game:
    game.require_turn(seat)
    standing = standing_call(game.round)
    if standing and made.rung <= standing.rung:
        raise IllegalError(words.capital(f"{made} does not beat {standing}: {_advice(game)}"))
    require(game.rules.ante or not raised, "This game has no betting, so a call carries no raise")
    require(raised <= most_raise(game), f"The raise can be at most {words.chips(most_raise(game))} now")
    claim = Claim(seat, made, raised, game.round.rolls)
    game = _pay_up(game.with_round(stake=game.round.stake + raised), seat)
    return game.with_round(claims=(*game.round.claims, claim), turn=game.after(seat), rolls=0)


def _pay_up(game: Game, seat: int) -> Game:
    return game.with_round(paid={**game.round.paid, seat: game.round.stake}) if game.round.stake else game


def _facing(game: Game, seat: int, verb: str) -> Claim:
    """The call that this seat may still answer without rolling."""
    game.require_turn(seat)
    if game.round.standing is None:
        raise IllegalError(f"Nobody has called yet, so {game.name(seat)} cannot {verb}: {_advice(game)}")
    require(not game.round.rolls, f"{game.name(seat)} has rolled, and so cannot {verb}: {_advice(game)}")
    return game.round.standing


def challenge(game: Game, seat: int, kind: str) -> Game:
    require(kind == "liar", "There is no Spot on in the poker game")
    _facing(game, seat, "challenge")
    return _pay_up(game, seat).with_round(challenge=Challenge(seat, kind))


def fold(game: Game, seat: int) -> Game:
    require(game.rules.ante, "This game has no betting, so there is no folding")
    standing = _facing(game, seat, "fold")
    game = game.with_round(folded=game.round.folded | {seat})
    if game.after(seat) == standing.seat:
        return _pay_pot(game, None, winner=standing.seat, loser=seat)
    return game.with_round(turn=game.after(seat))


def holds(game: Game) -> bool:
    standing = standing_call(game.round)
    assert standing
    (dice,) = game.round.shown.values()
    return standing.is_true(dice, game.rules.truth)


def judge(game: Game, true: bool) -> Game:
    standing, doubt = game.round.standing, game.round.challenge
    assert standing and doubt
    winner, loser = (standing.seat, doubt.seat) if true else (doubt.seat, standing.seat)
    if game.rules.ante:
        return _pay_pot(game, true, winner, loser)
    stacks = [stack - (seat == loser) for seat, stack in enumerate(game.stacks)]
    return settle(replace(game, pot=game.pot + 1), stacks, true, loser, opener=loser)


def _pay_pot(game: Game, true: bool | None, winner: int, loser: int) -> Game:
    stacks = [stack - game.round.paid.get(seat, 0) for seat, stack in enumerate(game.stacks)]
    stacks[winner] += sum(game.round.paid.values())
    return settle(game, stacks, true, loser, opener=loser)
