"""Whether some evidence settles its cups and, if not, why."""

from collections.abc import Sequence
from itertools import permutations
from typing import Literal

from msgspec import Struct

from companion.actions import Dice
from companion.cups.evidence import Evidence, SeenDie, Suspicion
from companion.cups.seat_places import SeatPlaces
from companion.fair.lines import Shown
from companion.games.common.doubts import NO_DIE, doubts_that_matter
from companion.games.common.state import Game
from vision.layouts import lie_as_cups


class Finding(Struct, frozen=True):
    kind: Literal["settled", "short", "surplus", "unclear", "unchecked"] | Suspicion
    expected: int
    doubts: frozenset[int] = frozenset()  # the places of the dice that could change the count

    @property
    def lacks_dice(self) -> bool:
        """Some dice in play may not be in view."""
        return self.kind in ("short", "cup_down", "whose")


def assess(game: Game, evidence: Evidence) -> Finding:
    cups = [1 if game.opening else game.dice_in_cup(seat) for seat in evidence.seats]
    counted, expected = evidence.counted, sum(cups)
    matter = doubts_that_matter(game, [die.could_be for die in counted])
    doubts = frozenset(evidence.places[at] for at in matter)
    # Old dice come first, since any advice on their number would lead to a verdict on them.
    if evidence.suspicion == "repeat":
        return Finding("repeat", expected, doubts)
    if len(counted) < expected:
        return Finding("short", expected, doubts)
    # The question about dice that were picked up asks after the cups too.
    if evidence.suspicion == "cup_down" or (evidence.suspicion != "picked_up" and _could_hide_dice(evidence, cups)):
        return Finding("cup_down", expected, doubts)
    if len(counted) > expected:
        return Finding("surplus", expected, doubts)
    if doubts and evidence.suspicion != "twin":
        return Finding("unclear", expected, doubts)
    return Finding(evidence.suspicion or ("settled" if evidence.complete else "unchecked"), expected, doubts)


def _could_hide_dice(evidence: Evidence, cups: Sequence[int]) -> bool:
    """Whether lost dice could be making up the number for a cup that is down, or a die that is out of sight."""
    spare = len(evidence.counted) - sum(cups) + len(evidence.left_out)
    unseen = evidence.lost + evidence.maybe_lost - spare
    if spare < evidence.lost or unseen >= min(cups):
        return True
    return unseen > 0 and len(evidence.counted) == sum(cups) and not lie_as_cups(evidence.counted, cups)


def could_be_hand(dice: Sequence[SeenDie], hand: Dice) -> bool:
    orders = set(permutations(hand)) if len(hand) == len(dice) else ()
    return any(all(value in die.could_be for die, value in zip(dice, order, strict=True)) for order in orders)


def shown(game: Game, evidence: Evidence, seat: int | None = None) -> Shown:
    """The line for settled evidence. It names owners only of whole cups, by their places or their numbers alone."""
    dice, counts = evidence.counted, game.dice_in_cups(evidence.seats)
    owners = [die.seat for die in dice] if evidence.from_above else SeatPlaces().owners(dice, counts)
    whole = tuple(each if each in counts and owners.count(each) == counts[each] else None for each in owners)
    unsure = tuple(at for at, die in enumerate(dice) if set(die.could_be) - {NO_DIE} != {die.value})
    is_named = len(counts) > 1 and any(each is not None for each in whole)
    return Shown(seat, evidence.values, whole if is_named else (), unsure)
