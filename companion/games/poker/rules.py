"""The poker-hand game's rules: rolls, calls, bets, and who pays."""

from msgspec.structs import replace

from companion.actions import Dice, Liar, Move, Roll
from companion.errors import IllegalError, require
from companion.games.common.interface import Bets, Mark, RuleFacts
from companion.games.common.options import Rules
from companion.games.common.rounds import settle
from companion.games.common.state import Challenge, Claim, Game, Result, Round
from companion.games.poker.calls import CALLS, Call, MakeCall, call_of, called
from companion.games.poker.options import ours
from companion.games.poker.pot import cap, next_in, pot_of
from companion.language import _, about, capital, plural

MOST_ROLLS = 3
MOST_RAISE = 3

chips_count = plural("{count} chip", "{count} chips")


class Fold(Move, frozen=True, tag="fold"): ...


def hands(game: Game) -> list[int]:
    return [claim.seat for claim in game.round.claims[-1:]]


def standing_call(round_: Round) -> Call | None:
    return called(round_.standing) if round_.standing else None


def legal_calls(game: Game) -> tuple[Call, ...]:
    standing = standing_call(game.round)
    return CALLS[standing.rung + 1 :] if standing else CALLS


def most_raise(game: Game) -> int:
    stake = pot_of(game.round).stake
    return min(MOST_RAISE, cap(game) - stake) if stake else 0


def facts(game: Game) -> RuleFacts:
    calls = () if game.round.on_turn is None or game.round.challenge else legal_calls(game)
    pot = pot_of(game.round)
    bets = Bets(pot.prize + sum(pot.paid.values()), pot.stake, most_raise(game), pot.paid, pot.folded)
    return RuleFacts(bool(calls), calls[0].rung if calls else None, bets=bets)


def _refusal(game: Game, reason: str) -> IllegalError:
    """Adds what is legal instead."""
    calls, ante = legal_calls(game), ours(game.rules).ante
    left = _("only a challenge or a fold is left") if ante else _("only a challenge is left")
    advice = _("call at least {call}", call=calls[0]) if calls else left
    return IllegalError(capital(f"{reason}: {advice}"))


def play(game: Game, move: Move) -> Game:
    if isinstance(move, MakeCall):
        return _call(game, move.seat, call_of(move.rank, move.faces), move.raised)
    if isinstance(move, Fold):
        return _fold(game, move.seat)
    require(isinstance(move, Liar | Roll), "There is no Spot on in the poker game")
    game.require_turn(move.seat)
    return (_roll if isinstance(move, Roll) else _challenge)(game, move.seat)


def _roll(game: Game, seat: int) -> Game:
    if not legal_calls(game):
        raise _refusal(game, _("Nothing beats five sixes"))
    if game.round.rolls >= MOST_ROLLS:
        raise _refusal(game, about(game.name(seat), "{name} has had all three rolls", "You have had all three rolls"))
    return game.with_round(rolls=game.round.rolls + 1)


def _challenge(game: Game, seat: int) -> Game:
    if not game.round.standing:
        raise _refusal(game, _("Nobody has called yet, so {name} cannot challenge", name=game.name(seat)))
    if game.round.rolls:
        why = about(
            game.name(seat), "{name} has rolled, and so cannot challenge", "You have rolled, and so cannot challenge"
        )
        raise _refusal(game, why)
    return _pay_up(game, seat).with_round(challenge=Challenge(seat, Liar))


def _call(game: Game, seat: int, made: Call, raised: int) -> Game:
    game.require_turn(seat)
    standing, most = standing_call(game.round), most_raise(game)
    if standing and made.rung <= standing.rung:
        raise _refusal(game, _("{call} does not beat {standing}", call=made, standing=standing))
    require(ours(game.rules).ante or not raised, "This game has no betting, so a call carries no raise")
    require(raised <= most, "The raise can be at most {chips} now", chips=chips_count(most))
    claim = Claim(seat, made, raised, game.round.rolls)
    game = _pay_up(game, seat, raised)
    return game.with_round(claims=(*game.round.claims, claim), on_turn=next_in(game, seat), rolls=0)


def _pay_up(game: Game, seat: int, raised: int = 0) -> Game:
    pot = pot_of(game.round)
    stake = pot.stake + raised
    return game.with_round(own=replace(pot, stake=stake, paid={**pot.paid, seat: stake})) if stake else game


def _fold(game: Game, seat: int) -> Game:
    require(ours(game.rules).ante, "This game has no betting, so there is no folding")
    game.require_turn(seat)
    if not game.round.standing:
        raise _refusal(game, _("Nobody has called yet, so {name} cannot fold", name=game.name(seat)))
    if game.round.rolls:
        why = about(game.name(seat), "{name} has rolled, and so cannot fold", "You have rolled, and so cannot fold")
        raise _refusal(game, why)
    pot = pot_of(game.round)
    game = game.with_round(own=replace(pot, folded=pot.folded | {seat}))
    if next_in(game, seat) == game.round.claims[-1].seat:
        return _pay_pot(game, None, winner=next_in(game, seat), loser=seat)
    return game.with_round(on_turn=next_in(game, seat))


def restate(game: Game, claim: Claim, challenge: Challenge) -> Game:
    *earlier, was = game.round.claims
    as_played = (claim.seat, challenge) == (was.seat, game.round.challenge)
    require(as_played, "In the poker game only the call can be amended, and not who made or challenged it")
    said = call_of(called(claim).rank, called(claim).faces)
    _call(game.with_round(claims=tuple(earlier), on_turn=was.seat, challenge=None), was.seat, said, 0)
    return game.with_round(claims=(*earlier, replace(was, what=said)))


def marks(rules: Rules, round_: Round, dice: Dice) -> list[Mark]:
    named = called(round_.claims[-1]).dice
    return ["match" if dice[: place + 1].count(die) <= named.count(die) else "miss" for place, die in enumerate(dice)]


def result(rules: Rules, round_: Round, dice: Dice) -> Result:
    return Result(called(round_.claims[-1]).is_true(dice, ours(rules).truth))


def judge(game: Game, result: Result) -> Game:
    standing, doubt = game.round.standing, game.round.challenge
    assert standing and doubt and doubt.seat is not None
    winner, loser = (standing.seat, doubt.seat) if result.holds else (doubt.seat, standing.seat)
    if ours(game.rules).ante:
        return _pay_pot(game, result, winner, loser)
    stacks = [stack - (seat == loser) for seat, stack in enumerate(game.stacks)]
    pot = pot_of(game.round)
    return settle(game, stacks, result, loser, loser, replace(pot, prize=pot.prize + 1))


def _pay_pot(game: Game, result: Result | None, winner: int, loser: int) -> Game:
    paid = pot_of(game.round).paid
    stacks = [stack - paid.get(seat, 0) for seat, stack in enumerate(game.stacks)]
    stacks[winner] += sum(paid.values())
    return settle(game, stacks, result, loser, opener=loser)
