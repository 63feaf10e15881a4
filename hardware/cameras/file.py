"""A stand-in camera: a picture that may be replaced at any time, a folder of pictures, or a video."""

import re
from pathlib import Path

import cv2
import numpy as np

from hardware.cameras.driver import CameraError, CameraState, Controls, Frame

PICTURES = frozenset({".bmp", ".jpeg", ".jpg", ".png", ".ppm", ".tif", ".tiff", ".webp"})


class FileCamera:
    """A folder plays in the order of its names, a picture a frame. A folder and a video start again at their end."""

    def __init__(self, address: str, controls: Controls, fps: float, patience: float = 1) -> None:
        self._path = Path(address).expanduser()
        self._fps = fps
        self._video: cv2.VideoCapture | None = None
        self._coming: list[Path] = []
        self._stamp: tuple[object, ...] = ()
        self._frame: Frame | None = None

    def read(self) -> Frame:
        try:
            if self._path.is_dir():
                self._frame = self._next_in_folder()
            elif self._path.suffix.lower() in PICTURES:
                self._frame = self._picture(self._path)
            else:
                self._frame = self._next_in_video()
        except OSError as error:
            raise CameraError("absent", f"{self._path} cannot be read: {error.strerror}.") from error
        if self._frame is None:
            raise CameraError("unreadable", f"{self._path} holds no picture or video that can be read.")
        return self._frame

    def adjust(self, controls: Controls) -> None:
        """A recording has no controls."""

    def state(self) -> CameraState:
        return {}

    def close(self) -> None:
        if self._video is not None:
            self._video.release()

    def _picture(self, path: Path) -> Frame | None:
        found = path.stat()
        stamp = (path, found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns)
        if stamp == self._stamp:
            return self._frame
        # imread would make do with a JPEG that is only half written.
        frame = cv2.imdecode(np.frombuffer(path.read_bytes(), np.uint8), cv2.IMREAD_COLOR) if found.st_size else None
        self._stamp = () if frame is None else stamp
        return _pixels(frame)

    def _next_in_folder(self) -> Frame | None:
        if not self._coming:
            pictures = (p for p in self._path.iterdir() if p.suffix.lower() in PICTURES and p.name[0] != ".")
            self._coming = sorted(pictures, key=_natural_order, reverse=True)
        while self._coming:
            if (path := self._coming.pop()).is_file() and (frame := self._picture(path)) is not None:
                return frame
        return None

    def _next_in_video(self) -> Frame | None:
        self._path.stat()
        if self._video is not None:
            for _ in range(1, min(round(self._video.get(cv2.CAP_PROP_FPS) / self._fps), 24)):
                self._video.grab()  # Skipped, to keep near the speed that it was filmed at.
            if (frame := self._video.read()[1]) is not None:
                return _pixels(frame)
            self._video.release()
        self._video = cv2.VideoCapture(str(self._path.resolve()))
        return _pixels(self._video.read()[1])


def _pixels(decoded: object) -> Frame | None:
    return None if decoded is None else np.asarray(decoded, np.uint8)


def _natural_order(path: Path) -> str:
    """So that 2.png comes before 10.png."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), path.name.casefold())
