"""Notices when the dice belie the value that their picture was said to stand for."""

from typing import Literal

from vision.reader.looks import Look

Standing = Literal["as given", "doubted", "overruled"]

_PIPS, _PICTURE, _PLAIN_PICTURE = 0.02, 0.5, 0.97
_A_TABLEFUL = 18
"""So many dice show no one in under 4 throws in 100."""
_WITNESSES = 2


def standings(looks: list[Look], logo: int | None) -> list[Standing]:
    """For each die, how far the rest bear out that a picture on it stands for `logo`.

    All pictures are doubted if any has a die of its set that shows that value in pips. They are taken for the other
    value if each has two such witnesses against it, and a whole tableful lacks that other value in pips.
    """
    pictured = [look for look in looks if look.pictured > _PICTURE]
    if not logo or not pictured:
        return ["as given"] * len(looks)
    pipped = [look for look in looks if look.shown == logo and look.sure and look.pictured < _PIPS]
    lacks_the_other = len(looks) >= _A_TABLEFUL and all(look.shown != 7 - logo for look in looks)
    witnesses = [sum(map(look.is_coloured_like, pipped)) for look in pictured]
    if lacks_the_other and min(witnesses) >= _WITNESSES:
        return [
            "overruled" if look.pictured > _PLAIN_PICTURE else "doubted" if look.pictured > _PIPS else "as given"
            for look in looks
        ]
    # Most pictures stand for the one. So a tableful with no one in pips casts doubt on a picture on the six by itself.
    belied = any(witnesses) or (lacks_the_other and logo == 6)
    return ["doubted" if belied and look.pictured > _PICTURE else "as given" for look in looks]
