"""How many lost dice lie on the table, going by what this game's earlier pictures held."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from companion.cups.evidence import Evidence
from companion.games.common.state import REAL_CUPS, Game
from vision.layouts import groups, lie_as_cups, places_taken

_RECENT = 3  # pictures, so that one in which a hand had been slid is outvoted


class LostDice(Struct, frozen=True):
    lying: int = 0
    maybe: int = 0  # more that could be there
    away: int = 0  # the rest, which have been put away


def lost_dice(game: Game, pictures: Iterable[Evidence]) -> LostDice:
    """Some groups put a lost die away, and some leave it there. The first picture after a loss says which."""
    if game.rules.counts != "dice":
        return LostDice()
    left_out, missed, before = 0, 0, 0
    leaves: bool | None = None
    for picture in pictures:
        lost, seen = _lost_before(game, picture.round_number), len(picture.left_out)
        # Dice that should have been there may only have been under a hand.
        missed = max(0, left_out + (lost - before) * bool(leaves) - seen)
        leaves = seen > left_out if lost > before else leaves
        left_out, before = seen, lost
    since = _lost_before(game, game.round.number) - before
    lying = max(0, left_out + since * bool(leaves or since < 0))
    maybe = missed + max(0, since) * (not leaves and (leaves is None or missed > 0))
    return LostDice(lying, maybe, max(0, before + since - lying - maybe))


def may_be_back(evidence: Evidence, cups: Sequence[int], pictures: Sequence[Evidence]) -> bool:
    """Whether put-away dice could be in a photograph, whose dice do not lie as the cups, or where they stood."""
    if evidence.from_above or len(groups(evidence.counted)) < 2:
        return False
    if not lie_as_cups(evidence.counted, cups):
        return True
    layouts = [(each, groups(each.counted)) for each in pictures if {*each.seats} >= {*evidence.seats}]
    stood = [
        # A place with fewer dice than any cup has now was that of a player who is out.
        [[each.counted[at] for at in cup] for cup in found if len(cup) >= min(cups)]
        for each, found in layouts
        if len(found) == len(each.seats)
    ]
    votes = [not old or places_taken(old, evidence.counted) < len(cups) for old in stood[-_RECENT:]]
    return 2 * sum(votes) > len(votes)


def _lost_before(game: Game, round_number: int) -> int:
    verdicts = (verdict for verdict in game.verdicts if verdict.round.number < round_number)
    changes = (pair for verdict in verdicts for pair in zip(verdict.players, verdict.changes, strict=True))
    return -sum(change for player, change in changes if player.cup in REAL_CUPS)
