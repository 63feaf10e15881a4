"""The file that keeps a calibration."""

import json
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from companion.errors import MalformedError
from companion.store.files import make_whole
from companion.textfile import read_text
from companion.validation import AS_WRITTEN, Json, checked, refuse_newer
from vision.calibration import Calibration, CalibrationError, CameraSetup, Window
from vision.frames import SMALLEST_DIE

VERSION = 1
MAX_BYTES = 1_000_000
MAX_PIXELS = 100_000

_Side = Annotated[int, Meta(ge=1, le=MAX_PIXELS)]
_PLACE = f"a number of pixels from -{MAX_PIXELS} to {MAX_PIXELS}"
_Place = Annotated[float, Meta(ge=-MAX_PIXELS, le=MAX_PIXELS, description=_PLACE)]
_Circle = tuple[_Place, _Place, Annotated[float, Meta(gt=0, le=MAX_PIXELS)]]
_Edge = Annotated[float, Meta(ge=SMALLEST_DIE, le=MAX_PIXELS, description=f"at least {SMALLEST_DIE} pixels")]


class _Window(Struct):
    camera: Annotated[int, Meta(ge=0, le=MAX_PIXELS)] = 0
    circle: Annotated[_Circle, Meta(description="x, y and a radius above 0, in pixels")] | None = None
    die_px: _Edge | None = None


class _Camera(Struct):
    size: Annotated[tuple[_Side, _Side], Meta(description="a width and a height in whole pixels")]
    controls: Annotated[Json, AS_WRITTEN] = {}
    landmarks: Annotated[Json, AS_WRITTEN] = {}


class _File(Struct):
    calibration: Annotated[int, Meta(ge=1, le=VERSION)]
    windows: Annotated[tuple[_Window, ...], Meta(description="a list")] = ()
    cameras: Annotated[tuple[_Camera, ...], Meta(description="a list")] = ()


def load_calibration(path: Path) -> Calibration:
    try:
        return _parse(read_text(path, MAX_BYTES))
    except MalformedError as error:
        raise CalibrationError(f"{path}: {error}") from error


def save_calibration(path: Path, calibration: Calibration) -> None:
    """A pulled plug leaves the old file or the new one. What could not be loaded again is refused."""
    windows = tuple(_Window(each.camera, each.circle, each.die_px) for each in calibration.windows)
    cameras = tuple(_Camera(each.size, each.controls, each.landmarks) for each in calibration.cameras)
    text = json.dumps(_File(VERSION, windows, cameras), default=msgspec.structs.asdict, indent=2) + "\n"

    def write(draft: Path) -> None:
        draft.write_bytes(text.encode())
        draft.chmod(0o644)  # The service may run as another user than the one who calibrated.

    try:
        _parse(text)
        path.parent.mkdir(parents=True, exist_ok=True)
        make_whole(path, write)
    except (OSError, MalformedError) as error:
        raise CalibrationError(f"{path} was not saved: {error}") from error


def _parse(text: str) -> Calibration:
    try:
        tree = msgspec.json.decode(text, type=Json)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise MalformedError(f"it is not valid JSON ({error})") from error
    if "calibration" not in tree:
        raise MalformedError('it is not a calibration: there is no version under "calibration"')
    refuse_newer("This is a calibration", tree["calibration"], VERSION)
    saved = checked(tree, _File)
    cameras = tuple(CameraSetup(each.size, each.controls, each.landmarks) for each in saved.cameras)
    windows = tuple(Window(each.camera, each.circle, each.die_px) for each in saved.windows)
    for number, window in enumerate(windows if cameras else (), 1):
        if window.camera >= len(cameras):
            raise MalformedError(f"window {number} is on camera {window.camera}, which is not among the cameras")
        width, height = cameras[window.camera].size
        if window.circle and not (0 <= window.circle[0] <= width and 0 <= window.circle[1] <= height):
            raise MalformedError(f"window {number} lies outside its camera's picture of {width} x {height}")
    return Calibration(windows, cameras)
