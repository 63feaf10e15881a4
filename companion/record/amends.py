"""Undo, corrections and taking back a leave. Each winds the match back, and goes through the rules again."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from companion.errors import IllegalError, require
from companion.fields import Json
from companion.record.match import Decided, Match, Step
from companion.rules import referee
from companion.rules.state import REAL_CUPS, Dice, Game, Player

_UNDONE = ("bid", "call", "roll", "fold", "liar", "spot_on", "opening_roll")


def undo(match: Match) -> Match:
    if not match.steps and match.decided and match.decided.steps[-1].action["do"] == "fold":
        # No cup was opened, so the round can go on.
        *steps, last = match.decided.steps
        return replace(match, game=last.game, proofs=last.proofs, steps=tuple(steps), decided=None, verdict_up=False)
    challenge = match.game.round.challenge
    require(not (challenge and challenge.open), "A cup is open: the round can be corrected or voided, but not resumed")
    require(match.steps and match.steps[-1].action["do"] in _UNDONE, "There is no bid, call or roll to undo")
    last = match.steps[-1]
    proofs = match.proofs.unsealed(last.action["seat"]) if last.action["do"] == "call" else match.proofs
    return replace(match, game=last.game, proofs=proofs, steps=match.steps[:-1])


def take_back_leave(match: Match, seat: int) -> Match:
    """Restores the very round that the leaver broke off, so that stalling gains nothing."""
    match.game.require_seat(seat)
    for place in reversed(range(len(match.steps))):
        step = match.steps[place]
        if step.action["do"] in ("bid", "call", "swap"):
            break
        if step.action["do"] == "leave" and step.action["seat"] == seat:
            before = replace(match, game=step.game, proofs=step.proofs, steps=match.steps[:place])
            return _again(before, match.steps[place + 1 :])
    name = match.game.name(seat)
    raise IllegalError(f"Play has gone on since {name} left" if seat in match.game.left else f"{name} has not left")


def correct(match: Match, seat: int, dice: Dice) -> Match:
    if match.game.round.challenge:
        return replace(match, game=_reshown(match.game, seat, dice))
    decided = _correctable(match)
    last = decided.steps[-1]
    require(last.action["do"] == "show", "This round was not settled by its cups")
    if seat == last.action["seat"]:
        _require_real(last.game, seat)
        return _decide_again(match, replace(last, action={**last.action, "dice": dice}))
    return _decide_again(match, replace(last, game=_reshown(last.game, seat, dice)))


def recount(match: Match, holds: bool) -> Match:
    last = _correctable(match).steps[-1]
    require(last.action["do"] == "counted", "The players did not count this round: correct a die instead")
    return _decide_again(match, replace(last, action={"do": "counted", "holds": holds}))


def void_verdict(match: Match) -> Match:
    game = referee.apply(_correctable(match).steps[-1].game, {"do": "void"})
    return _rebuilt(match, replace(match, game=game, decided=None, verdict_up=False))


def _correctable(match: Match) -> Decided:
    if match.last_decided is None:
        raise IllegalError("There is no verdict to change: one can be changed only until the next round's first bid")
    return match.last_decided


def _require_real(game: Game, seat: int) -> None:
    require(game.players[seat].cup in REAL_CUPS, f"{game.name(seat)}'s dice are virtual, and cannot be misread")


def _reshown(game: Game, seat: int, dice: Dice) -> Game:
    """A challenge with one opened cup changed, and at least one other still to come."""
    game.require_seat(seat)
    require(seat in game.round.shown, f"{game.name(seat)}'s cup has not been opened")
    _require_real(game, seat)
    others = {other: cup for other, cup in game.round.shown.items() if other != seat}
    show: Json = {"seat": seat, "do": "show", "dice": dice}
    return referee.apply(game.with_round(shown=others), show)


def _decide_again(match: Match, last: Step) -> Match:
    decided = _correctable(match)
    again = replace(
        match, game=referee.apply(last.game, last.action), decided=replace(decided, steps=(*decided.steps[:-1], last))
    )
    return replace(_rebuilt(match, again), verdict_up=True)


def _rebuilt(match: Match, settled: Match) -> Match:
    """What was done since the verdict is done again. Cups already shaken for the next round keep their seals."""
    first = match.steps[0] if match.steps else match
    proofs = first.proofs.carried(first.game, settled.game)
    rebuilt = _again(replace(settled, proofs=proofs, steps=()), match.steps)
    return replace(rebuilt, proofs=match.proofs.carried(match.game, rebuilt.game))


def _again(match: Match, steps: tuple[Step, ...]) -> Match:
    for step in steps:
        # A step may have lost its sense, like a roll by somebody who no longer opens.
        with suppress(IllegalError):
            match = match.play(step.action)
    return match


def correctable_cups(match: Match) -> tuple[tuple[Player, ...], Mapping[int, Dice]]:
    """The opened real cups that can still be corrected, with the players as they sat then."""
    game = match.game
    players, shown = game.players, game.round.shown
    if match.last_decided and not game.verdicts[-1].counted:
        players, shown = game.verdicts[-1].players, game.verdicts[-1].round.shown
    return players, {seat: dice for seat, dice in sorted(shown.items()) if players[seat].cup in REAL_CUPS}
