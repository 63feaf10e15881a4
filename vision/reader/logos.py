"""Notices when the pips belie the value that a picture was said to stand for."""

from vision.reader.looks import Look

_PIPS, _PICTURE = 0.02, 0.5
_A_TABLEFUL = 18
"""So many dice show no one in under 4 throws in 100."""


def belied(looks: list[Look], logo: int | None) -> list[bool]:
    """For each die, whether it shows a picture that may not stand for `logo`.

    A set of dice cannot have both a picture and pips for one value.
    """
    pictured = [look for look in looks if look.pictured > _PICTURE]
    pipped = [look for look in looks if look.shown == logo and look.sure and look.pictured < _PIPS]
    # Most pictures stand for the one, so a tableful with no one in pips casts doubt on a picture on the six.
    doubted = logo == 6 and len(looks) >= _A_TABLEFUL and all(look.shown != 1 for look in looks)
    doubted = doubted or any(one.is_coloured_like(other) for one in pictured for other in pipped)
    return [doubted and look.pictured > _PICTURE for look in looks]
