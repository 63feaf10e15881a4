"""A camera on the network, such as a spare phone, through OpenCV's FFmpeg."""

import os
import time

import cv2
import numpy as np

from hardware.cameras.driver import FIRST_FRAME_SECONDS, READ_SECONDS, CameraError, CameraState, Cause, Controls, Frame
from hardware.cameras.grabber import Grabber
from hardware.cameras.refusals import ask_why
from hardware.cameras.sources import public_name

# TCP, as a lost packet would smear the dice. FFmpeg would study a stream for five seconds before its first frame.
# Phones and cameras sign their own certificates, so there is nothing to check one against.
OPTIONS = "rtsp_transport;tcp|analyzeduration;200000|fpsprobesize;0|tls_verify;0"
LATE_SECONDS = 0.3  # What a frame may spend in the camera and on the way.
UNDECODED = -1
# Each further thread would hold a frame back. OpenCV 4.6 cannot be told.
ONE_THREAD = [cv2.CAP_PROP_N_THREADS, 1] if hasattr(cv2, "CAP_PROP_N_THREADS") else []
CURES: dict[Cause, str] = {
    "unreachable": "Check that it is streaming and on this network, and its address and password.",
    "password": "It refuses the user or the password. The table asks again in ten minutes, or when it is restarted.",
    "web_page": "That address is a web page. The stream is often at /video or /video/mjpeg.",
}

_options = os.environ.get("OPENCV_FFMPEG_CAPTURE_OPTIONS", OPTIONS)


class StreamCamera:
    """Motion JPEG is decoded only when a frame is wanted. Other video has to be decoded all the time."""

    def __init__(self, address: str, controls: Controls, fps: float, patience: float = 1) -> None:
        name, self._capture = public_name(address), _open(address, patience)
        # OpenCV 4.6 says "mjpe", and later ones "MJPG".
        jpeg = (int(self._capture.get(cv2.CAP_PROP_FOURCC)) & 0xFFFFFF).to_bytes(3, "little").lower() == b"mjp"
        self._undecoded = jpeg and self._capture.set(cv2.CAP_PROP_FORMAT, UNDECODED)
        self._patience = patience
        self._lost = CameraError("stalled", f"The camera at {name} has stopped sending pictures.")
        self._grabber = Grabber(self._capture, self._lost, patience)

    def read(self) -> Frame:
        for _ in range(3):  # A torn frame only costs another try.
            got, pixels = self._grabber.after_next_grab(lambda: self._capture.retrieve())
            frame = cv2.imdecode(pixels, cv2.IMREAD_COLOR) if got and self._undecoded else pixels
            if frame is not None:
                return np.asarray(frame, np.uint8)
        raise self._lost

    def adjust(self, controls: Controls) -> None:
        """A stream has no controls, but frames from before are still on their way."""
        time.sleep(LATE_SECONDS * self._patience)

    def state(self) -> CameraState:
        return {}

    def close(self) -> None:
        self._grabber.close()


def _open(address: str, patience: float) -> cv2.VideoCapture:
    if not cv2.videoio_registry.hasBackend(cv2.CAP_FFMPEG):
        cure = 'On an Intel Mac: pip install "opencv-python-headless<4.13"'
        raise CameraError("software", f"This OpenCV was built without FFmpeg, so it opens no stream. {cure}")
    limits = [
        *(cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, round(1000 * FIRST_FRAME_SECONDS * patience)),
        *(cv2.CAP_PROP_READ_TIMEOUT_MSEC, round(1000 * READ_SECONDS * patience)),
    ]

    def attempt(more: str) -> cv2.VideoCapture:
        os.environ["OPENCV_FFMPEG_CAPTURE_OPTIONS"] = _options + more
        return cv2.VideoCapture(address, cv2.CAP_FFMPEG, limits + ONE_THREAD)

    # Left to itself FFmpeg first asks with no password, and one app locks out whoever does that five times.
    is_http = address.startswith("http")
    if (capture := attempt("|auth_type;basic" * is_http)).isOpened():
        return capture
    why = ask_why(address, READ_SECONDS * patience) if is_http else "unreachable"
    if why == "digest" and (capture := attempt("")).isOpened():
        return capture
    cause = "unreachable" if why == "digest" else why
    raise CameraError(cause, f"The camera at {public_name(address)} cannot be opened. {CURES[cause]}")
