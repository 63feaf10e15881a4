"""What a frame is, and the ways of naming a part of it."""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

Frame = NDArray[np.uint8]
"""A picture as OpenCV holds it: rows, columns, then blue, green and red."""

Array = NDArray[Any]

Circle = tuple[float, float, float]
"""A centre's x and y, and a radius, in pixels."""

SMALLEST_DIE = 12
"""In pixels. Dice need about twice this to be read well."""

View = Literal["above", "below"]
