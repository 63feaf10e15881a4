"""What the reader is told. Hints that make no sense are refused."""

from numbers import Integral, Real
from typing import NamedTuple, cast

import numpy as np

from vision.frames import SMALLEST_DIE, View


class Hints(NamedTuple):
    view: View
    expect: int | None
    die_px: float | None
    logo: int | None


def check_hints(view: object, expect: object, circle: object, die_px: object, logo: object = None) -> None:
    if not isinstance(view, str) or view not in ("above", "below"):
        raise ValueError(f'view must be "above" or "below", not {view!r}')
    if expect is not None and (isinstance(expect, bool) or not isinstance(expect, Integral) or int(expect) < 0):
        raise ValueError(f"expect must be a whole number of dice, not {expect!r}")
    if circle is not None:
        parts = list(circle) if isinstance(circle, tuple | list | np.ndarray) else []
        if len(parts) != 3 or not all(map(_is_length, parts)) or parts[2] <= 0:
            raise ValueError(f"circle must be (x, y, radius) in pixels, with a radius above 0, not {circle!r}")
    if die_px is not None and not (_is_length(die_px) and isinstance(die_px, Real) and float(die_px) >= SMALLEST_DIE):
        raise ValueError(f"die_px must be at least {SMALLEST_DIE} pixels, not {die_px!r}")
    if logo is not None and (isinstance(logo, bool) or not isinstance(logo, Integral) or int(logo) not in (1, 6)):
        raise ValueError(f"logo must be 1, 6 or None, not {logo!r}")


def _is_length(number: object) -> bool:
    return isinstance(number, Real) and not isinstance(number, bool) and -1e6 < cast(float, number) < 1e6
