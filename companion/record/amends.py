"""Undo, corrections and taking back a leave. Each winds the match back, and goes through the rules again."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from companion.actions import ClaimMove, Correct, Counted, Dice, Leave, Move, Show, Swap, Void
from companion.errors import IllegalError, require
from companion.games.common import referee
from companion.games.common.state import REAL_CUPS, Game, Player
from companion.language import _
from companion.record.match import Decided, Match, Step


def undo(match: Match) -> Match:
    if not match.steps and match.decided and isinstance(match.decided.steps[-1].action, Move):
        # The round ended with no cup opened, so it can go on.
        *steps, last = match.decided.steps
        return replace(match, game=last.game, proofs=last.proofs, steps=tuple(steps), decided=None, verdict_up=False)
    require(not match.game.cups_open, _("A cup is open: the round can be corrected or voided, but not resumed"))
    if not (match.steps and isinstance(move := match.steps[-1].action, Move)):
        raise IllegalError(_("There is no bid, call or roll to undo"))
    sealed_with_it = match.game.type.rolling and isinstance(move, ClaimMove)
    proofs = match.proofs.unsealed(move.seat) if sealed_with_it else match.proofs
    return replace(match, game=match.steps[-1].game, proofs=proofs, steps=match.steps[:-1])


def take_back_leave(match: Match, seat: int) -> Match:
    """Restores the very round that the leaver broke off, so that stalling gains nothing."""
    match.game.require_seat(seat)
    for place in reversed(range(len(match.steps))):
        step = match.steps[place]
        if isinstance(step.action, ClaimMove | Swap):
            break
        if isinstance(step.action, Leave) and step.action.seat == seat:
            before = replace(match, game=step.game, proofs=step.proofs, steps=match.steps[:place])
            return _again(before, match.steps[place + 1 :])
    name = match.game.name(seat)
    require(seat in match.game.left, _("{name} has not left", name=name))
    raise IllegalError(_("Play has gone on since {name} left", name=name))


def correct(match: Match, line: Correct) -> Match:
    if match.game.round.challenge:
        return replace(match, game=_reshown(match.game, line.seat, line.dice))
    last = _correctable(match).steps[-1]
    if not isinstance(last.action, Show):
        raise IllegalError(_("This round was not settled by its cups"))
    if line.seat == last.action.seat:
        _require_real(last.game, line.seat)
        return _decide_again(match, replace(last, action=Show(line.seat, line.dice)))
    return _decide_again(match, replace(last, game=_reshown(last.game, line.seat, line.dice)))


def recount(match: Match, holds: bool) -> Match:
    last = _correctable(match).steps[-1]
    require(isinstance(last.action, Counted), _("The players did not count this round: correct a die instead"))
    return _decide_again(match, replace(last, action=Counted(holds)))


def void_verdict(match: Match) -> Match:
    game = referee.apply(_correctable(match).steps[-1].game, Void())
    return _rebuilt(match, replace(match, game=game, decided=None, verdict_up=False))


def _correctable(match: Match) -> Decided:
    if match.last_decided is None:
        raise IllegalError(_("There is no verdict to change: one can be changed only until the next round's first bid"))
    return match.last_decided


def _require_real(game: Game, seat: int) -> None:
    virtual = _("{name}'s dice are virtual, and cannot be misread", name=game.name(seat))
    require(game.players[seat].cup in REAL_CUPS, virtual)


def _reshown(game: Game, seat: int, dice: Dice) -> Game:
    """A challenge with one opened cup changed, and at least one other still to come."""
    game.require_seat(seat)
    require(seat in game.round.shown, _("{name}'s cup has not been opened", name=game.name(seat)))
    _require_real(game, seat)
    others = {other: cup for other, cup in game.round.shown.items() if other != seat}
    return referee.apply(game.with_round(shown=others), Show(seat, dice))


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
