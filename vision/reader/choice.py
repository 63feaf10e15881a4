"""Chooses which of the things that were looked at are the dice."""

import math
import statistics
from collections.abc import Callable
from dataclasses import dataclass

from vision.area import Area
from vision.reader.crops import LOGO
from vision.reader.finder import Level
from vision.reader.leftovers import unexplained
from vision.reader.looks import Look
from vision.reader.plane import Plane

_MAYBE, _LIKELY = 0.25, 0.5
_MOVING, _PLAINLY_MOVING = 0.4, 0.6
"""The finder's score for a blurred thing that counts as a die."""
_PLAINLY_FOUND, _UNMISTAKABLE = 0.6, 0.7
"""The finder's scores at which a thing may be a die: with a face that cannot be read, and with none at all."""
_IN_A_CUP = 0.45
"""The same, seen from below."""
_SIDE_ON = 0.3
"""In edges: the shift of a far face at which a side shows well."""
_FAMILY = 2.6
"""Dice that are thrown together are within this factor of their usual size."""
_ALIKE, _MIXED = 1.3, 1.7
"""The same for the dice of one set, and of several."""
_A_CUPFUL, _ONE_SET = 6, 2.0
"""Among more than a cupful, none is this many times as large."""


@dataclass(frozen=True)
class Found:
    """The dice, sure or not, and what else there is.

    `another` says that something else may be a die, `smeared` says that one is moving, and `dazzled` that glare may
    hide one. `unexplained` is the largest die-like patch that no die accounts for, in faces.
    """

    dice: list[Look]
    another: bool
    smeared: bool
    unexplained: float
    plane: Plane | None = None
    dazzled: bool = False


def usual_size(looks: list[Look]) -> float | None:
    """A die's edge, once three sure dice vouch for it."""
    sizes = [look.spot.size for look in looks if look.sure]
    return statistics.median(sizes) if len(sizes) >= 3 else None


def choose(area: Area, levels: list[Level], looks: list[Look], expect: int | None, cluttered: bool) -> Found:
    """A `cluttered` picture may show fingers, chips and patterns, which are die-like from afar."""
    likely, plane = [look for look in looks if look.is_die > _MAYBE], Plane.of(looks) if cluttered else None
    if plane:
        tops = [look for look in likely if look.is_die > 0.9]
        likely = [look for look in likely if not any(plane.is_side_of(look, top) for top in tops)]
    likely = _distinct(likely)
    fits = _of_a_size_with(likely)
    likely = sorted(filter(fits, likely), key=lambda look: (not look.sure or look.shown == LOGO, -look.is_die))
    dice = _counted([look for look in likely if look.is_die >= _LIKELY], expect)
    # With every die counted, clutter that was looked at and turned down is accounted for.
    lenient = cluttered and len(dice) == expect
    moving = _PLAINLY_MOVING if lenient else _MOVING
    blurred = [look for look in looks if look.flag("blur") > 0.7 and look.spot.score > moving and fits(look)]
    smeared = any(not any(die.legible and die.spot.apart(look.spot) < 0.8 for die in dice) for look in blurred)
    if not dice:
        known = [look for look in looks if look.is_nothing and not cluttered]
        another = any(cluttered or look.shown > 1 for look in likely)  # A rivet in a cup is a little like a one.
        return Found(dice, another, smeared, unexplained(area, levels, dice, known))
    size = statistics.median(look.spot.size for look in dice)
    taken = set(map(id, dice))
    rest = [look for look in looks if id(look) not in taken]
    others = [look for look in rest if all(look.spot.apart(die.spot) > 0.8 for die in dice)]
    suspects = [look for look in others if look.spot.score > _LIKELY and 1 / 1.5 < look.spot.size / size < 1.5]
    another = any(look.is_die < _LIKELY and look.shown != LOGO for look in likely)
    another |= cluttered and any(look.spot.score > _UNMISTAKABLE for look in suspects)
    # A cup holds nothing but dice. In a crowd of them the finder can miss one's middle, and the look is turned down.
    another |= not cluttered and any(
        look.spot.score > _IN_A_CUP and all(look.spot.apart(die.spot) > 0.6 for die in dice) for look in rest
    )
    turned_down = [
        look for look in others if cluttered and look.is_nothing and all(look is not each for each in suspects)
    ]
    return Found(
        dice, another, smeared, unexplained(area, levels, dice, looks if lenient else dice + turned_down), plane
    )


def _of_a_size_with(likely: list[Look]) -> Callable[[Look], bool]:
    usual, sure = usual_size(likely), [look.spot.size for look in likely if look.has_pips]

    def fits(look: Look) -> bool:
        if usual and not 1 / _FAMILY < look.spot.size / usual < (_ONE_SET if len(sure) > _A_CUPFUL else _FAMILY):
            return False
        leeway = 1.8 if look.is_die > 0.9 else 1.5
        return look.sure or not sure or min(sure) / leeway < look.spot.size < max(sure) * leeway

    return fits


def _counted(dice: list[Look], expect: int | None) -> list[Look]:
    """The count says that a doubtful thing too many, of another size, is no die. The surest come first."""
    if not expect or len(dice) <= expect or any(look.is_die <= 0.95 for look in dice[:expect]):
        return dice
    size = statistics.median(look.spot.size for look in dice[:expect])
    return dice[:expect] + [look for look in dice[expect:] if _is_spare(look, size)]


def _is_spare(look: Look, usual: float) -> bool:
    """The likelier a thing is to be a die, the more its size may differ."""
    leeway = _FAMILY if look.legible and 1 < look.shown < LOGO else _MIXED
    return 1 / (most := leeway if look.is_die > 0.8 else _ALIKE) < look.spot.size / usual < most


def _distinct(looks: list[Look]) -> list[Look]:
    """Without a second look at the same die, or at one of its pips or sides."""
    patterned = [look for look in looks if look.has_pips]
    # A tray of dice, or four in a square, is much like a huge die.
    looks = [look for look in looks if not any(_holds(look, other) for other in patterned)]
    whole = [look for look in looks if look.is_die > 0.9]
    kept: list[Look] = []
    for look in sorted(looks, key=lambda look: -look.is_die * look.confidence * (1 + look.spot.score)):
        if not look.has_pips and any(_holds(other, look) for other in whole):
            continue  # The pip of an unclear die can pass for a small one.
        same = next((n for n, surer in enumerate(kept) if _overlap(look, surer)), None)
        if same is None:
            kept.append(look)
        elif 0.6 < look.spot.size / kept[same].spot.size < 1.6:
            kept[same] = kept[same].warned_by(look)
    return kept


def _holds(look: Look, other: Look) -> bool:
    return other.spot.size < 0.5 * look.spot.size and look.spot.apart(other.spot) < 0.5


def _face_each_other(look: Look, other: Look) -> bool:
    """Two faces of one die each have their far face behind the other. Flat dice have theirs all one way."""
    between = complex(other.spot.x - look.spot.x, other.spot.y - look.spot.y)
    towards = between.conjugate() / (abs(between) + 1e-6)
    return min((look.far * towards).real, -(other.far * towards).real) > _SIDE_ON


def _overlap(look: Look, surer: Look) -> bool:
    one, other = look.spot, surer.spot
    edges = 2 * math.hypot(one.x - other.x, one.y - other.y) / (one.size + other.size)
    if edges >= 1.25:
        return False
    # Two whole faces cannot be this near. A doubtful one, a little farther off, is the side of the surer die.
    return one.apart(other) < 0.45 or edges < (0.5 if look.sure else 0.75) or _face_each_other(look, surer)
