"""What every kind of camera must do. To add one, write such a class and name it in `sources.DRIVERS`."""

from collections.abc import Mapping
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

# The same type as vision.Frame. Importing that would load OpenCV and the reader into every capture process.
Frame = NDArray[np.uint8]
Controls = Mapping[str, Any]

READ_SECONDS = 2.0
EXPOSURE_CONTROLS = ("exposure", "gain", "colour_gains")


class CameraError(Exception):
    """A camera that gives no picture. The message is for the players, and gives the cure."""


class Driver(Protocol):
    """An open camera. It lives in a capture process, so a driver that hangs or crashes takes only that with it.

    Controls are JSON values. Any may be absent, and a driver passes over those that its camera lacks:
    `build` ("pod" or "table") or `size` chooses the picture, when opening; `focus` fixes the lens; `exposure`, `gain`
    and `colour_gains` lock the picture, which is automatic without them.
    """

    def __init__(self, address: str, controls: Controls, fps: float) -> None: ...

    def read(self) -> Frame:
        """A BGR frame taken after this call. Raises `CameraError` rather than wait more than `READ_SECONDS`."""

    def adjust(self, controls: Controls) -> None:
        """Replaces the controls. Later frames are taken with them."""

    def state(self) -> dict[str, Any]:
        """The last frame's `size` as (width, height), the controls that repeat it, and a motor's `focus_range`."""

    def close(self) -> None: ...
