"""Notices a bumped camera, by the edges on and round each window's rim. A window's middle is never kept."""

import base64
from collections.abc import Mapping, Sequence

import cv2
import msgspec
import numpy as np

from vision.frames import Array, Circle, Frame
from vision.ranks import ranked

VERSION = 1
# In cells of a small picture centred on the window.
_RADIUS, _HALF, _SEARCH = 20, 32, 14
_TOLERANCE = 1.9  # About a tenth of the radius: 4 mm on the kit.
_LEAST_EDGE = 2.0


def learn_landmarks(frame: Frame, windows: Sequence[Circle]) -> dict[str, object]:
    """For `CameraSetup.landmarks`, from a frame in which the windows are empty."""
    patches = []
    for window in windows:
        edges = _edges(frame, window, _HALF)
        cv2.circle(edges, (_HALF, _HALF), _RADIUS - 3, (0,), -1)
        patches.append(base64.b64encode(np.minimum(edges * 4, 255).astype(np.uint8).tobytes()).decode())
    return {"version": VERSION, "patches": patches}


def has_moved(frame: Frame, windows: Sequence[Circle], landmarks: Mapping[str, object]) -> bool:
    """Whether these empty windows lie elsewhere than they did. False when there is nothing to tell by."""
    patches = _patches(landmarks)
    if len(patches) != len(windows):
        return False
    verdicts = [_moved(frame, window, patch) for window, patch in zip(windows, patches, strict=True)]
    # A third, since a camera that is turned moves its outer windows and hardly the middle ones.
    return verdicts.count(True) >= max(1, (len(verdicts) - verdicts.count(None)) / 3)


def _moved(frame: Frame, window: Circle, patch: Array) -> bool | None:
    now = _edges(frame, window, _HALF + _SEARCH)
    if min(float(ranked(patch / 4, 0.98)), float(ranked(now, 0.99))) < _LEAST_EDGE:
        return None
    # The root keeps one bright lamp from outvoting a whole faint rim.
    likeness = cv2.matchTemplate(np.sqrt(now), np.sqrt(patch), cv2.TM_CCOEFF_NORMED)
    _, best, _, (x, y) = cv2.minMaxLoc(likeness)
    here = float(likeness[_SEARCH, _SEARCH])
    shifted = np.hypot(x - _SEARCH, y - _SEARCH) > _TOLERANCE and best > max(0.5, here + 0.1)
    return bool(shifted or here < 0.1)


def _edges(frame: Frame, window: Circle, half: int) -> Array:
    x, y, radius = window
    scale = 4 * _RADIUS / radius
    onto = np.array([[scale, 0, 4 * half - x * scale], [0, scale, 4 * half - y * scale]])
    large = cv2.warpAffine(frame, onto, (8 * half, 8 * half), borderMode=cv2.BORDER_REPLICATE)
    grey = cv2.resize(cv2.cvtColor(large, cv2.COLOR_BGR2GRAY), (2 * half, 2 * half), interpolation=cv2.INTER_AREA)
    return np.asarray(np.hypot(cv2.Sobel(grey, cv2.CV_32F, 1, 0), cv2.Sobel(grey, cv2.CV_32F, 0, 1)) / 8)


def _patches(landmarks: Mapping[str, object]) -> list[Array]:
    try:
        raws = msgspec.convert(landmarks["patches"], list[bytes]) if landmarks["version"] == VERSION else []
        return [np.frombuffer(raw, np.uint8).reshape(2 * _HALF, 2 * _HALF).astype(np.float32) for raw in raws]
    except (KeyError, ValueError, msgspec.ValidationError):
        return []
