"""Where each camera's windows lie, and the file that keeps them."""

import json
import os
import tempfile
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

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
    controls: dict[str, Any] = field(default_factory=dict)
    landmarks: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Calibration:
    """The windows, and the cameras that `Window.camera` counts from 0."""

    windows: tuple[Window, ...] = ()
    cameras: tuple[CameraSetup, ...] = ()


def load_calibration(path: str | Path) -> Calibration:
    try:
        with Path(path).open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
        return _parse(raw)
    except OSError as error:
        raise CalibrationError(f"{path}: {error.strerror or error}") from error
    except CalibrationError as error:
        raise CalibrationError(f"{path}: {error}") from error


def save_calibration(path: str | Path, calibration: Calibration) -> None:
    """A pulled plug leaves the old file or the new one. What could not be loaded again is refused."""
    try:
        raw = (json.dumps({"calibration": VERSION, **asdict(calibration)}, indent=2, allow_nan=False) + "\n").encode()
        _parse(raw)
        _replace(Path(path), raw)
    except OSError as error:
        raise CalibrationError(f"{path} was not saved: {error.strerror or error}") from error
    except (TypeError, ValueError) as error:
        raise CalibrationError(f"{path} was not saved: {error}") from error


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
        saved = json.loads(raw)  # Given bytes, json itself tells UTF-8 from UTF-16 and skips a byte order mark.
        json.dumps(saved.get("cameras") if isinstance(saved, dict) else None, allow_nan=False)  # NaN cannot be saved.
    except (ValueError, RecursionError) as error:
        raise CalibrationError(f"it is not valid JSON ({error})") from error
    version = saved.get("calibration") if isinstance(saved, dict) else None
    if version is None or not _is_whole(version, 1):
        raise CalibrationError('it is not a calibration: there is no version under "calibration"')
    if version > VERSION:
        raise CalibrationError(
            f"it is version {version}, and this release reads up to {VERSION}: upgrade, or calibrate"
        )
    cameras = tuple(_camera(entry, f"camera {n}") for n, entry in enumerate(_entries(saved, "cameras")))
    windows = tuple(_window(entry, f"window {n}") for n, entry in enumerate(_entries(saved, "windows"), 1))
    for number, window in enumerate(windows, 1):
        if cameras and window.camera >= len(cameras):
            raise CalibrationError(f"window {number} is on camera {window.camera}, which is not among the cameras")
        size = cameras[window.camera].size if cameras else None
        if size and window.circle and not all(0 <= at <= side for at, side in zip(window.circle, size, strict=False)):
            raise CalibrationError(f"window {number} lies outside its camera's picture of {size[0]} x {size[1]}")
    return Calibration(windows, cameras)


def _entries(saved: dict[str, Any], name: str) -> list[dict[str, Any]]:
    entries = saved.get(name, [])
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise CalibrationError(f'"{name}" must be a list of objects')
    return entries


def _camera(entry: dict[str, Any], name: str) -> CameraSetup:
    size, controls, landmarks = entry.get("size"), entry.get("controls", {}), entry.get("landmarks", {})
    if not (isinstance(size, list) and len(size) == 2 and all(_is_whole(n, 1) for n in size)):
        raise CalibrationError(f'{name}: "size" must be a width and a height in whole pixels')
    if not isinstance(controls, dict) or not isinstance(landmarks, dict):
        raise CalibrationError(f'{name}: "controls" and "landmarks" must be objects')
    return CameraSetup((int(size[0]), int(size[1])), controls, landmarks)


def _window(entry: dict[str, Any], name: str) -> Window:
    camera, circle, die_px = entry.get("camera", 0), entry.get("circle"), entry.get("die_px")
    if not _is_whole(camera, 0):
        raise CalibrationError(f'{name}: "camera" must be a whole number from 0')
    if circle is not None:
        if not (isinstance(circle, list) and len(circle) == 3 and all(map(_is_pixels, circle)) and circle[2] > 0):
            raise CalibrationError(f'{name}: "circle" must be x, y and a radius above 0, in pixels')
        circle = (float(circle[0]), float(circle[1]), float(circle[2]))
    if die_px is not None and not (_is_pixels(die_px) and die_px >= SMALLEST_DIE):
        raise CalibrationError(f'{name}: "die_px" must be at least {SMALLEST_DIE} pixels')
    return Window(int(camera), circle, None if die_px is None else float(die_px))


def _is_whole(number: Any, least: int) -> bool:
    return _is_pixels(number) and number >= least and number == int(number)


def _is_pixels(number: object) -> bool:
    return type(number) in (int, float) and isinstance(number, int | float) and abs(number) <= MAX_PIXELS
