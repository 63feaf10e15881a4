"""The frames of a video file."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from vision.frames import Frame
from vision.pictures.decoding import PictureError, check_size, quiet

# MP4 and MOV but not HEIC or AVIF, then MKV and WebM, then AVI. FFmpeg would also play text, and fetch playlists.
_VIDEO = re.compile(rb".{4}(ftyp(?!hei|hev|mif|msf|avi)|moov|mdat|wide)|\x1aE\xdf\xa3|RIFF.{4}AVI ", re.DOTALL)
_BETWEEN_FRAMES = 0.06
"""The least, in seconds. In frames that follow closer, a die that still rocks looks at rest."""
_MAY_LACK = 2
"""The most seconds by which a whole video may fall short of its stated length, as one that was trimmed does."""

# The error that names a damaged file should be the only line. FFmpeg looks at this once, when it is first used.
os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")


def is_video(path: Path) -> bool:
    try:
        if not path.is_file():  # A pipe cannot be read twice.
            return False
        with path.open("rb") as file:
            return bool(_VIDEO.match(file.read(12)))
    except OSError:
        return False


def frames_of(path: Path) -> Iterator[tuple[float, Frame]]:
    """Up to about 15 frames a second, each after its time. Raises `PictureError` where the video fails."""
    try:
        with path.open("rb") as file:
            # OpenCV crashes on a name that is not UTF-8, and takes one with %d in it for a run of pictures.
            yield from _frames(f"/dev/fd/{file.fileno()}" if os.name == "posix" else str(path.resolve()))
    except OSError as error:
        raise PictureError(f"{path}: {error.strerror or error}", "unreadable") from error
    except PictureError as error:
        raise error.about(path) from error


def _frames(name: str) -> Iterator[tuple[float, Frame]]:
    with quiet():
        video = cv2.VideoCapture(name, cv2.CAP_FFMPEG)
    try:
        shown_at = None
        while video.grab():
            at = video.get(cv2.CAP_PROP_POS_MSEC) / 1000
            if (shown_at is None or at >= shown_at + _BETWEEN_FRAMES) and (frame := video.retrieve()[1]) is not None:
                check_size(frame.shape[1], frame.shape[0])
                yield (shown_at := at), np.asarray(frame, np.uint8)
        if shown_at is None:
            raise PictureError("the video is damaged or cut short, or of a kind that OpenCV cannot play", "unreadable")
        length = (video.get(cv2.CAP_PROP_FRAME_COUNT) - 1) / max(video.get(cv2.CAP_PROP_FPS), 1)
        if length - shown_at > min(length / 3 + _BETWEEN_FRAMES, _MAY_LACK):
            raise PictureError(f"the video is damaged or cut short after {shown_at:.1f} s", "cut_short")
    finally:
        video.release()
