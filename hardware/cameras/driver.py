"""What every kind of camera must do. To add one, write such a class and name it in `sources.DRIVERS`."""

from typing import Literal, Protocol, TypedDict

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

# The same type as vision.Frame. Importing that would load OpenCV and the reader into every capture process.
Frame = NDArray[np.uint8]
Cause = Literal[
    "starting",
    "absent",  # No such camera is attached.
    "busy",  # It is there, but cannot be opened.
    "forbidden",  # A Mac has not yet been told that this program may use it.
    "unreachable",  # A stream does not answer, or will not say what is wrong.
    "password",
    "web_page",  # The address is that of the camera's page, and not of its stream.
    "stalled",
    "unreadable",  # What it gives is no picture.
    "software",  # A library is missing or broken.
    "no_phone",  # None has sent a frame yet.
    "phone_hidden",  # It is locked, or shows another page.
    "phone_refused",  # Its browser may not use the camera.
    "phone_busy",  # Its camera will not start, or has been taken by a call.
    "phone_lost",
]

READ_SECONDS = 2.0
FIRST_FRAME_SECONDS = 5.0


class Controls(TypedDict, total=False):
    """In the camera's own units. A driver passes over those that its camera lacks.

    `build` ("pod", "table" or "overhead") or `size` chooses the picture, when opening. `focus` fixes the lens.
    `exposure`, `gain` and `colour_gains` lock the picture, which is automatic without them.
    An overhead camera keeps clear of the flicker of `mains_hz`, and focuses afresh for each new `game`.
    """

    build: str
    size: tuple[int, int]
    mains_hz: int
    game: str
    focus: float
    exposure: float
    gain: float
    colour_gains: tuple[float, float]


class CameraState(Controls, total=False):
    """The controls that would repeat the last frame, and what else the camera says of itself."""

    focus_range: tuple[float, float]
    least_gain: float
    mode: tuple[int, int]
    crop: tuple[int, int, int, int] | None
    format: str


class Fault(Struct, frozen=True, tag=True):
    """Why a camera gives no picture. `detail` says so in English, with the cure, and never holds a password."""

    cause: Cause
    detail: str


class CameraError(Exception):
    def __init__(self, cause: Cause, detail: str) -> None:
        super().__init__(detail)
        self.fault = Fault(cause, detail)


class Driver(Protocol):
    """An open camera. It lives in a capture process, so a driver that hangs or crashes takes only that with it.

    Each of its time limits is multiplied by `patience`.
    """

    def __init__(self, address: str, controls: Controls, fps: float, patience: float = 1) -> None: ...

    def read(self) -> Frame:
        """A BGR frame that was finished after this call. Raises `CameraError` rather than wait over `READ_SECONDS`."""

    def adjust(self, controls: Controls) -> None:
        """Replaces the controls. Later frames are taken with them."""

    def state(self) -> CameraState:
        """Without the `size`, which the frame itself has."""

    def close(self) -> None: ...
