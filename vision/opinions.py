"""Weighs what the two face networks make of a spot.

The first knows only pips, and is the steadier on them. The second also knows pictures, fancy dice and table clutter.
"""

from vision.looks import Look, mean_of

_NOTHING, _UNLIKELY = 0.02, 0.25
_WORTH_ASKING, _PLAINLY_FOUND = 0.3, 0.6
"""Scores of the finder."""


def needs_another(first: Look, logo: int | None, large: bool) -> bool:
    """A picture can pass for a one or a six, a plug for a one or a two, and a keypad for any `large` die."""
    if first.is_die < _NOTHING:
        return first.spot.score > _WORTH_ASKING
    return large or not first.sure or first.shown <= 2 or (logo is not None and first.shown == 6)


def weighed(first: Look, second: Look, large: bool) -> Look:
    if first.sure:
        doubted = second.shown != first.shown and second.confidence > 0.5
        if second.pictured > 0.9 and first.shown == 1 and second.shown != 6:
            return second
        return mean_of([first, second]) if doubted or ((large or first.shown <= 2) and second.is_die < 0.5) else first
    if first.is_die < _UNLIKELY and second.pictured > 0.5 and second.is_die < 0.98:
        return first  # Any square with something on it is a little like a picture.
    if second.sure and (second.shown == first.shown or second.pictured > 0.5 or first.is_die < 0.5):
        return second
    if second.is_die < 0.2 and not first.legible:
        return second
    backed = second.legible or (second.spot.score > _PLAINLY_FOUND and second.pictured < 0.5)
    if first.is_die < _UNLIKELY and not (backed and second.is_die > 0.5):
        return first
    return first if first.legible and first.is_die > second.is_die > 0.8 else mean_of([first, second])
