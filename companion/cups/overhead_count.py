"""Which of the gathered dice count towards a challenge, whose they are, and whether the table must look at them."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from companion.cups.gathering import Gathered, in_groups, values_of
from companion.cups.photo_reveal import Wanted
from companion.cups.photographs import PhotoDie
from companion.cups.seat_places import SeatPlaces
from companion.games.common.state import REAL_CUPS, Game


class HeadCount(Struct, frozen=True):
    dice: tuple[tuple[Gathered, PhotoDie], ...]  # each as it was gathered, and as the table is shown it
    trusted: bool
    a_cup_is_up: bool


def head_count(
    game: Game, want: Wanted, gathered: Sequence[Gathered], places: SeatPlaces, has_spares: bool
) -> HeadCount:
    """`has_spares` says that lost dice have been seen on this table."""
    counted = [each for each in gathered if not each.die.out]
    groups, counts = in_groups([each for each in counted if each.is_a_die]), game.dice_in_cups(want.seats)
    groups, trusted = _callers(game, groups, places) if game.type.rolling else _not_yet_shown(game, groups)
    has_spares = has_spares or bool(game.verdicts and not game.type.rolling)
    trusted = trusted and all(_is_from_a_cup(group, places, counts, has_spares) for group in groups)
    sure = [each for group in groups for each in group]
    # Once every die is accounted for, a thing that may be one is not.
    maybe = [each for each in counted if not each.is_a_die] if len(sure) < want.expected else []
    owners = places.owners([_dice(group) for group in groups], counts)
    if maybe and len(sure) + len(maybe) == want.expected:
        owners = [None for _ in groups]  # Those things would be in somebody's cup.
    elif len(counts) == 1:
        owners = [want.seats[0] for _ in groups]
    shown = [(each, replace(each.die, seat=seat)) for group, seat in zip(groups, owners, strict=True) for each in group]
    shown += [(each, each.die) for each in maybe]
    # Of what is left out, only real dice are worth showing: a chip or a keypad is often taken for an unclear one.
    shown += [(each, replace(each.die, out=True)) for each in gathered if each.is_sure and each not in sure]
    lifted = any(len(group) >= min(counts.values()) and group[0].origin != "unknown" for group in groups)
    return HeadCount(tuple(shown), trusted, lifted or len(sure) >= want.expected)


def _dice(group: Sequence[Gathered]) -> list[PhotoDie]:
    return [each.die for each in group]


def _is_mended(group: Sequence[Gathered]) -> bool:
    return all(each.mended for each in group)


def _is_from_a_cup(group: list[Gathered], places: SeatPlaces, counts: Mapping[int, int], has_spares: bool) -> bool:
    """Lost dice that passed for a cup's could make up the number while that cup is still down."""
    if _is_mended(group):
        return True
    if any(each.suspect or each.origin == "unknown" for each in group):
        return False
    uncovered = 2 * sum(each.origin == "uncovered" for each in group) >= len(group)
    # A cup that is slid before it is lifted leaves its dice where the table was bare.
    seat = places.whose(_dice(group))
    return uncovered or not has_spares or (seat is not None and counts.get(seat) == len(group))


def _not_yet_shown(game: Game, groups: list[list[Gathered]]) -> tuple[list[list[Gathered]], bool]:
    """A cup that was tapped in may be in view as well."""
    trusted = True
    for seat, dice in game.round.shown.items():
        if game.players[seat].cup in REAL_CUPS:
            alike = [group for group in groups if len(group) == len(dice) and not _is_mended(group)]
            same = next((group for group in alike if sorted(values_of(group).elements()) == sorted(dice)), None)
            groups, trusted = [group for group in groups if group is not same], trusted and bool(same or not alike)
    return groups, trusted


def _callers(game: Game, groups: list[list[Gathered]], places: SeatPlaces) -> tuple[list[list[Gathered]], bool]:
    """Only the caller shows, but whoever has rolled in this round may lift a cup."""
    caller, whose = game.due[0], [places.whose(_dice(group)) for group in groups]
    if caller in whose:
        own = [group for group, seat in zip(groups, whose, strict=True) if seat == caller or _is_mended(group)]
        if sum(map(len, own)) == game.dice_in_cup(caller):
            return own, True
    kept = [group for group, seat in zip(groups, whose, strict=True) if seat in (None, caller) or _is_mended(group)]
    alone = {claim.seat for claim in game.round.claims} == {caller}
    return (kept, alone or caller in whose or all(map(_is_mended, kept))) if kept else (groups, not groups)
