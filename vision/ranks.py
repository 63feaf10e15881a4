"""Percentiles for code that runs at every table. NumPy's own are slower, and load 1.5 MB of masked arrays."""

import numpy as np

from vision.frames import Array


def ranked(values: Array, share: float, axis: int | None = None) -> Array:
    """The value that has this share of the others below it."""
    place = round(share * ((values.size if axis is None else values.shape[axis]) - 1))
    return np.asarray(np.partition(values, place, axis).take(place, axis))
