"""Where each camera's windows lie."""

from dataclasses import dataclass, field

from vision.frames import Circle


class CalibrationError(ValueError):
    """A calibration that cannot be made, read or written. The message names the cause."""


@dataclass(frozen=True)
class Window:
    """The part of a camera's picture where a cup is put. With no circle, it is the whole picture."""

    camera: int = 0
    circle: Circle | None = None
    die_px: float | None = None


@dataclass(frozen=True)
class CameraSetup:
    """One camera as it was calibrated.

    `size` is its frames' width and height. `controls` are the locked focus, exposure and the like, in the driver's own
    words. `landmarks` is whatever the bump check keeps of the scene outside the windows, so it never holds a hand.
    """

    size: tuple[int, int]
    controls: dict[str, object] = field(default_factory=dict)
    landmarks: dict[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Calibration:
    """The windows, and the cameras that `Window.camera` counts from 0."""

    windows: tuple[Window, ...] = ()
    cameras: tuple[CameraSetup, ...] = ()
