"""Undo, corrections and taking back a leave. Each winds the match back, and goes through the rules again."""

from collections.abc import Mapping
from contextlib import suppress

from msgspec.structs import replace

from companion.actions import (
    Action,
    ClaimMove,
    Correct,
    Counted,
    Dice,
    Doubt,
    Leave,
    Lift,
    Lost,
    Move,
    Opener,
    Recount,
    Reread,
    Restate,
    Swap,
    Void,
)
from companion.errors import IllegalError, require
from companion.games.common import referee
from companion.games.common.doubts import count_alike
from companion.games.common.state import REAL_CUPS, Player
from companion.language import _
from companion.record.match import Decided, Match, Step


def undo(match: Match) -> Match:
    if not match.steps and match.decided and isinstance(match.decided.steps[-1].action, Move | Lost):
        # The round ended by the players' word alone, so it can go on.
        *steps, last = match.decided.steps
        return replace(match, game=last.game, proofs=last.proofs, steps=tuple(steps), decided=None, verdict_up=False)
    require(not match.game.cups_open, "A cup is open: the round can be corrected or voided, but not resumed")
    if match.game.round.challenge:
        # The claim stays as it was amended.
        place = next(at for at, step in enumerate(match.steps) if _is_challenge(step, match))
        game, round_ = match.steps[place].game, match.game.round
        if isinstance(match.steps[place].action, Doubt):
            game = game.with_round(claims=round_.claims, on_turn=round_.on_turn or 0)
        return replace(match, game=game, steps=match.steps[:place])
    if match.steps and isinstance(match.steps[-1].action, Opener) and match.steps[-1].game.opening:
        return replace(match, game=match.steps[-1].game, steps=match.steps[:-1])
    if not (match.steps and isinstance(move := match.steps[-1].action, Move)):
        raise IllegalError(_("There is no bid, call or roll to undo"))
    sealed_with_it = isinstance(move, ClaimMove) and move.seat not in match.steps[-1].game.hands
    proofs = match.proofs.unsealed(move.seat) if sealed_with_it else match.proofs
    return replace(match, game=match.steps[-1].game, proofs=proofs, steps=match.steps[:-1])


def _is_challenge(step: Step, match: Match) -> bool:
    return isinstance(step.action, Doubt | Lift) and step.game.round.number == match.game.round.number


def take_back_leave(match: Match, seat: int) -> Match:
    """Restores the very round that the leaver broke off, so that stalling gains nothing."""
    match.game.require_seat(seat)
    for place in reversed(range(len(match.steps))):
        step = match.steps[place]
        if isinstance(step.action, ClaimMove | Lift | Swap):
            break
        if isinstance(step.action, Leave) and step.action.seat == seat:
            before = replace(match, game=step.game, proofs=step.proofs, steps=match.steps[:place])
            return _replayed(before, match.steps[place + 1 :])
    name = match.game.name(seat)
    require(seat in match.game.left, "{name} has not left", name=name)
    raise IllegalError(_("Play has gone on since {name} left", name=name))


def again(match: Match, line: Action) -> Match:
    """A line about the reveal. Once there is a verdict, the round is opened again for it and judged afresh."""
    if match.game.round.challenge:
        return match.play(line)
    decided, verdict = _correctable(match), match.game.verdicts[-1]
    require(verdict.round.challenge, "This round was not settled by its cups")
    require(not (verdict.counted and isinstance(line, Correct)), "This round was not settled by its cups")
    said = decided.steps[-1].action  # the players' own word, if that is what settled it
    steps = decided.steps[:-1] if isinstance(said, Counted | Lost) else decided.steps
    redone = replace(match, game=match.unjudged, proofs=decided.proofs, steps=steps, decided=None).play(line)
    # A number that was counted for one face says nothing of another.
    is_stale = isinstance(said, Counted) and said.found is not None and not count_alike(match.unjudged, redone.game)
    if isinstance(said, Counted | Lost) and isinstance(line, Correct | Restate) and not (redone.decided or is_stale):
        redone = redone.play(said) if referee.allows(redone.game, said) else redone
    if redone.decided is None:
        require(match.verdict_up and not match.steps, "The next round has begun: correct the cup instead")
        return redone
    redone = replace(redone, decided=replace(redone.decided, overruled=verdict))
    return replace(_rebuilt(match, redone), verdict_up=True)


def reread(match: Match, line: Reread) -> Match:
    """Closes an opened cup that no seal vouches for. A verdict that rested on it is taken back."""
    closed = again(match, line)
    may = line.seat not in closed.proofs.seals and not closed.game.round.together
    require(may, "That cup cannot be read again: correct it")
    return closed


def recount(match: Match, line: Recount) -> Match:
    _correctable(match)
    require(match.game.verdicts[-1].counted, "The players did not count this round: correct a die instead")
    return again(match, Counted(line.holds, line.found))


def void_verdict(match: Match) -> Match:
    game = referee.apply(_correctable(match).steps[-1].game, Void())
    return _rebuilt(match, replace(match, game=game, decided=None, verdict_up=False))


def _correctable(match: Match) -> Decided:
    if match.last_decided is None:
        raise IllegalError(_("There is no verdict to change: one can be changed only until the next round's first bid"))
    return match.last_decided


def _rebuilt(match: Match, settled: Match) -> Match:
    """What was done since the verdict is done again. Cups already shaken for the next round keep their seals."""
    first = match.steps[0] if match.steps else match
    proofs = first.proofs.carried(first.game, settled.game)
    rebuilt = _replayed(replace(settled, proofs=proofs, steps=()), match.steps)
    return replace(rebuilt, proofs=match.proofs.carried(match.game, rebuilt.game))


def _replayed(match: Match, steps: tuple[Step, ...]) -> Match:
    for step in steps:
        # A step may have lost its sense, like a roll by somebody who no longer opens.
        with suppress(IllegalError):
            match = match.play(step.action)
    return match


def correctable_cups(match: Match) -> tuple[tuple[Player, ...], Mapping[int, Dice]]:
    """The opened real cups that can still be corrected, with the players as they sat then."""
    game = match.game
    players, shown = game.players, game.round.hands
    if match.last_decided and not game.verdicts[-1].counted:
        players, shown = game.verdicts[-1].players, game.verdicts[-1].round.hands
    return players, {seat: dice for seat, dice in sorted(shown.items()) if players[seat].cup in REAL_CUPS}
