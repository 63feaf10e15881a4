"""The poker game's opening roll, from a picture of dice that have no owners yet."""

from collections import Counter
from collections.abc import Callable

from companion.actions import Opener, OpeningRoll, Undo
from companion.cups.evidence import Evidence
from companion.record.entries import Draft
from companion.record.match import Match


def unowned(match: Match, round_number: int, step: int, evidence: Evidence) -> list[int] | None:
    """The values that nobody has been named for since that step, or None if the roll has gone another way."""
    lines = [each.action for each in match.steps[step:]]
    named = Counter(line.face for line in lines if isinstance(line, OpeningRoll) and line.seat in evidence.seats)
    is_same = match.game.round.number == round_number and len(match.steps) == step + named.total()
    is_open = named <= Counter(evidence.values) and named.total() < len(evidence.seats)
    return sorted((Counter(evidence.values) - named).elements()) if is_same and is_open else None


def due(match: Match, evidence: Evidence, left: list[int]) -> Draft | None:
    game = match.game
    waiting = [seat for seat in evidence.seats if not game.opening[seat]]
    if len(set(left)) == 1:
        return Draft(match).then(*(OpeningRoll(seat, left[0]) for seat in waiting))
    # Once the highest die has its owner, the others' owners do not matter.
    faces = {seat: face or (max(left) if seat in waiting else 6) for seat, face in game.opening.items()}
    best = [seat for seat, face in faces.items() if face == max(faces.values())]
    return Draft(match).then(Opener(best[0])) if len(best) == 1 and game.opening[best[0]] else None


def take_back(match: Match, asks_whose: Callable[[Match], bool]) -> Draft | None:
    """Undoes the last name that was given to a die, with all that followed from it."""
    draft = Draft(match)
    while (
        (steps := draft.match.steps) and isinstance(steps[-1].action, OpeningRoll | Opener) and steps[-1].game.opening
    ):
        draft = draft.then(Undo())
        if asks_whose(draft.match):
            return draft
    return None
