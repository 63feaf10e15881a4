"""Undo, corrections and taking back a leave. Each winds the match back, and goes through the rules again."""

from collections.abc import Mapping
from contextlib import suppress

from msgspec.structs import asdict, replace

from companion.actions import ClaimMove, Correct, Counted, Dice, Leave, Move, Opener, Restate, Show, ShowAll, Swap, Void
from companion.errors import IllegalError, require
from companion.games.common import referee
from companion.games.common.state import REAL_CUPS, Game, Player
from companion.games.common.wording import dice_count
from companion.language import _
from companion.record.match import Decided, Match, Step
from companion.validation import checked


def undo(match: Match) -> Match:
    if not match.steps and match.decided and isinstance(match.decided.steps[-1].action, Move):
        # The round ended with no cup opened, so it can go on.
        *steps, last = match.decided.steps
        return replace(match, game=last.game, proofs=last.proofs, steps=tuple(steps), decided=None, verdict_up=False)
    require(not match.game.cups_open, "A cup is open: the round can be corrected or voided, but not resumed")
    if match.steps and isinstance(match.steps[-1].action, Opener) and match.steps[-1].game.opening:
        return replace(match, game=match.steps[-1].game, steps=match.steps[:-1])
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
    require(seat in match.game.left, "{name} has not left", name=name)
    raise IllegalError(_("Play has gone on since {name} left", name=name))


def correct(match: Match, line: Correct) -> Match:
    together = match.revealed.together
    if together is None or line.seat not in together.seats:
        return _shown_again(match, Show(line.seat, line.dice))
    places = together.places(line.seat)
    require(places, "That cup was shown together with others: correct them together")
    require(
        len(places) == len(line.dice),
        "That cup has {dice}, not {count}",
        dice=dice_count(len(places)),
        count=len(line.dice),
    )
    dice = {**dict(enumerate(together.dice)), **dict(zip(places, line.dice, strict=True))}
    unsure = tuple(place for place in together.unsure if place not in places)
    return correct_all(match, ShowAll(tuple(dice.values()), together.owners, unsure))


def correct_all(match: Match, show: ShowAll) -> Match:
    require(
        match.revealed.together or not (match.game.round.challenge or match.last_decided), "No cups were shown together"
    )
    return _shown_again(match, show)


def _shown_again(match: Match, show: Show | ShowAll) -> Match:
    if match.game.round.challenge:
        return replace(match, game=_reshown(match.game, show))
    last = _correctable(match).steps[-1]
    if not isinstance(last.action, Show | ShowAll):
        raise IllegalError(_("This round was not settled by its cups"))
    if _whose(show) != _whose(last.action):
        return _decide_again(match, replace(last, game=_reshown(last.game, show)))
    if isinstance(show, Show):
        _require_real(last.game, show.seat)
    return _decide_again(match, replace(last, action=show))


def _whose(show: Show | ShowAll) -> int | None:
    return show.seat if isinstance(show, Show) else None


def reread(match: Match, seat: int) -> Match:
    """Closes an opened cup that no seal vouches for. A verdict that rested on it is taken back."""
    if decided := None if match.game.round.challenge else _correctable(match):
        require(match.verdict_up and not match.steps, "The next round has begun: correct the cup instead")
        game = replace(decided.steps[-1].game, round=match.game.verdicts[-1].round)
        match = replace(match, game=game, proofs=decided.proofs, steps=decided.steps, decided=None, verdict_up=False)
    game = _closed_again(match.game, seat)
    require(seat not in match.proofs.seals and not game.round.together, "That cup cannot be read again: correct it")
    return replace(match, game=game)


def recount(match: Match, holds: bool) -> Match:
    last = _correctable(match).steps[-1]
    require(isinstance(last.action, Counted), "The players did not count this round: correct a die instead")
    return _decide_again(match, replace(last, action=Counted(holds)))


def restate(match: Match, line: Restate) -> Match:
    """Changes the challenged claim under cups that are open, or under the verdict that they gave."""
    decided = None if match.game.cups_open else _correctable(match)
    steps = list(decided.steps if decided else match.steps)
    judged = not decided or isinstance(steps[-1].action, Show | ShowAll)
    require(judged, "This round was not settled by its cups")
    place = max(place for place, step in enumerate(steps) if isinstance(step.action, ClaimMove))
    game, claimed = steps[place].game, checked(line.claim, match.game.type.claimed)
    steps[place] = replace(steps[place], action=replace(steps[place].action, **asdict(claimed)))
    for at in range(place, len(steps)):
        steps[at], game = replace(steps[at], game=game), referee.apply(game, steps[at].action)
    if decided is None:
        return replace(match, game=game, steps=tuple(steps))
    return _decide_again(replace(match, decided=replace(decided, steps=tuple(steps))), steps[-1])


def void_verdict(match: Match) -> Match:
    game = referee.apply(_correctable(match).steps[-1].game, Void())
    return _rebuilt(match, replace(match, game=game, decided=None, verdict_up=False))


def _correctable(match: Match) -> Decided:
    if match.last_decided is None:
        raise IllegalError(_("There is no verdict to change: one can be changed only until the next round's first bid"))
    return match.last_decided


def _require_real(game: Game, seat: int) -> None:
    require(
        game.players[seat].cup in REAL_CUPS, "{name}'s dice are virtual, and cannot be misread", name=game.name(seat)
    )


def _reshown(game: Game, show: Show | ShowAll) -> Game:
    """A challenge with what was opened changed, and at least one other cup still to come."""
    if isinstance(show, ShowAll):
        return referee.apply(game.with_round(together=None), show)
    return referee.apply(_closed_again(game, show.seat), show)


def _closed_again(game: Game, seat: int) -> Game:
    game.require_seat(seat)
    require(seat in game.round.shown, "{name}'s cup has not been opened", name=game.name(seat))
    _require_real(game, seat)
    return game.with_round(shown={other: cup for other, cup in game.round.shown.items() if other != seat})


def _decide_again(match: Match, last: Step) -> Match:
    decided = _correctable(match)
    decided = replace(decided, steps=(*decided.steps[:-1], last), overruled=match.game.verdicts[-1])
    again = replace(match, game=referee.apply(last.game, last.action), decided=decided)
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
    players, shown = game.players, game.round.hands
    if match.last_decided and not game.verdicts[-1].counted:
        players, shown = game.verdicts[-1].players, game.verdicts[-1].round.hands
    return players, {seat: dice for seat, dice in sorted(shown.items()) if players[seat].cup in REAL_CUPS}
