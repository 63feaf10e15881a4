"""Where each camera's windows lie, and the file that keeps them."""

import json
import os
import re
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from vision.frames import SMALLEST_DIE, Circle

VERSION = 1
MAX_BYTES = 1_000_000
MAX_PIXELS = 100_000


class CalibrationError(ValueError):
    """A calibration that cannot be read or written. The message names the cause."""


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


# The file's own names and limits. A whole number may be typed as 640.0.
_Side = Annotated[float, Meta(ge=1, le=MAX_PIXELS, multiple_of=1)]
_Place = Annotated[float, Meta(ge=-MAX_PIXELS, le=MAX_PIXELS)]
_WANTED = {
    "camera": "a whole number from 0",
    "circle": "x, y and a radius above 0, in pixels",
    "die_px": f"at least {SMALLEST_DIE} pixels",
    "size": "a width and a height in whole pixels",
}


class _SavedWindow(Struct):
    camera: Annotated[float, Meta(ge=0, le=MAX_PIXELS, multiple_of=1)] = 0
    circle: tuple[_Place, _Place, Annotated[float, Meta(gt=0, le=MAX_PIXELS)]] | None = None
    die_px: Annotated[float, Meta(ge=SMALLEST_DIE, le=MAX_PIXELS)] | None = None


class _SavedCamera(Struct):
    size: tuple[_Side, _Side]
    controls: dict[str, object] = {}
    landmarks: dict[str, object] = {}


class _SavedFile(Struct):
    calibration: Annotated[float, Meta(ge=1, le=VERSION)]
    windows: tuple[_SavedWindow, ...] = ()
    cameras: tuple[_SavedCamera, ...] = ()


def load_calibration(path: str | Path) -> Calibration:
    try:
        with Path(path).open("rb") as file:
            return _parse(file.read(MAX_BYTES + 1))
    except (OSError, CalibrationError) as error:
        raise CalibrationError(f"{path}: {getattr(error, 'strerror', None) or error}") from error


def save_calibration(path: str | Path, calibration: Calibration) -> None:
    """A pulled plug leaves the old file or the new one. What could not be loaded again is refused."""
    windows = tuple(_SavedWindow(w.camera, w.circle, w.die_px) for w in calibration.windows)
    cameras = tuple(_SavedCamera(c.size, c.controls, c.landmarks) for c in calibration.cameras)
    try:
        _parse(raw := _to_json(_SavedFile(VERSION, windows, cameras)))
        _replace(Path(path), raw)
    except (OSError, TypeError, ValueError) as error:
        raise CalibrationError(f"{path} was not saved: {getattr(error, 'strerror', None) or error}") from error


def _replace(path: Path, raw: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(raw)
            file.flush()
            os.fsync(file.fileno())
        draft.chmod(0o644)  # The service may run as another user than the one who calibrated.
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    if os.name == "posix":
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _parse(raw: bytes) -> Calibration:
    if len(raw) > MAX_BYTES:
        raise CalibrationError(f"a calibration may have at most {MAX_BYTES:,} bytes")
    try:
        tree = json.loads(raw.decode(json.detect_encoding(raw), "surrogatepass"))
        _to_json(saved := msgspec.convert(tree, _SavedFile))  # What holds a NaN could not be saved again.
    except msgspec.ValidationError as error:
        raise CalibrationError(_in_plain_words(str(error), tree)) from error
    except (ValueError, RecursionError, SystemError) as error:  # The last is msgspec 0.18 on a number past any float.
        raise CalibrationError(f"it is not valid JSON ({error})") from error
    cameras = tuple(CameraSetup((int(c.size[0]), int(c.size[1])), c.controls, c.landmarks) for c in saved.cameras)
    windows = tuple(Window(int(w.camera), w.circle, w.die_px) for w in saved.windows)
    for number, window in enumerate(windows if cameras else (), 1):
        if window.camera >= len(cameras):
            raise CalibrationError(f"window {number} is on camera {window.camera}, which is not among the cameras")
        width, height = cameras[window.camera].size
        if window.circle and not (0 <= window.circle[0] <= width and 0 <= window.circle[1] <= height):
            raise CalibrationError(f"window {number} lies outside its camera's picture of {width} x {height}")
    return Calibration(windows, cameras)


def _to_json(saved: _SavedFile) -> bytes:
    return (json.dumps(saved, default=msgspec.structs.asdict, indent=2, allow_nan=False) + "\n").encode()


def _in_plain_words(fault: str, tree: object) -> str:
    """msgspec says where the fault is, as in `$.windows[0].circle`. Only a camera's size can be missing."""
    if isinstance(tree, dict) and isinstance(version := tree.get("calibration"), int) and version > VERSION:
        return f"it is version {version}, and this release reads up to {VERSION}: upgrade, or calibrate"
    if not (place := re.search(r"`\$\.(window|camera)s(?:\[(\d+)])?(?:\.(\w+))?", fault)):
        return 'it is not a calibration: there is no version under "calibration"'
    kind, name = place[1], "size" if "missing" in fault else place[3]
    if not name:
        return f'"{kind}s" must be a list of objects'
    return f'{kind} {int(place[2]) + (kind == "window")}: "{name}" must be {_WANTED.get(name, "an object")}'
