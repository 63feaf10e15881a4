"""What the cameras add to the record before a challenge: opening rolls, rolls and seals."""

from companion.actions import OpeningRoll, Roll
from companion.cups.hidden import Secrets, Seen
from companion.cups.trackers import values
from companion.cups.windows import Windows
from companion.games.common.state import Game
from companion.record.entries import Draft, accepts
from companion.record.match import Match


def next_to_roll(game: Game, windows: Windows) -> int | None:
    """In the opening roll, cameras go first: a die on a pod is taken for the first of theirs."""
    waiting = [seat for seat, face in game.opening.items() if not face]
    return min(waiting, key=lambda seat: windows.of(seat) is None, default=None)


def opening_roll(match: Match, windows: Windows) -> Draft | None:
    for seat, face in match.game.opening.items():
        if not face and (window := windows.of(seat)) and window.fresh and Seen.of(window.fresh, 1).sure:
            return Draft(match).then(OpeningRoll(seat, values(window.fresh)[0]))
    return None


def roll(match: Match, windows: Windows) -> Draft | None:
    seat, rolls = match.game.round.on_turn, match.game.round.rolls
    if seat in windows.trackers and windows.trackers[seat].rolls > rolls and accepts(match, Roll(seat)):
        return Draft(match).then(Roll(seat))
    return None


def seal(match: Match, windows: Windows, secrets: Secrets) -> Draft | None:
    game, standing = match.game, match.game.round.standing
    for seat, tracker in windows.trackers.items():
        if tracker.sure is None or len(dice := tuple(values(tracker.sure))) != game.dice_in_cup(seat):
            continue
        sealed = secrets.sealed(match, seat)
        if game.type.most_rolls:
            due = seat in game.hands and not sealed and tracker.sure is tracker.latest and windows.in_sight(tracker)
        else:
            due = not sealed or (dice != sealed.dice and not standing and tracker.was_shaken())
        if due:
            return secrets.seal(Draft(match), seat, dice, tracker.kept.changed_from)
    return None
