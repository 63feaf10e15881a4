"""A camera on the network, such as a spare phone, through OpenCV's FFmpeg."""

import os
import time

import cv2
import numpy as np

from hardware.cameras.driver import FIRST_FRAME_SECONDS, READ_SECONDS, CameraError, CameraState, Controls, Frame
from hardware.cameras.grabber import Grabber
from hardware.cameras.sources import public_name

# TCP, as a lost packet would smear the dice. FFmpeg would study a stream for five seconds before its first frame.
# Phones and cameras sign their own certificates, so there is nothing to check one against.
OPTIONS = "rtsp_transport;tcp|analyzeduration;200000|fpsprobesize;0|tls_verify;0"
LATE_SECONDS = 0.3  # What a frame may spend in the camera and on the way.
UNDECODED = -1


class StreamCamera:
    """Motion JPEG is decoded only when a frame is wanted. Other video has to be decoded all the time."""

    def __init__(self, address: str, controls: Controls, fps: float, patience: float = 1) -> None:
        os.environ.setdefault("OPENCV_FFMPEG_CAPTURE_OPTIONS", OPTIONS)
        name = public_name(address)
        limits = [
            *(cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, round(1000 * FIRST_FRAME_SECONDS * patience)),
            *(cv2.CAP_PROP_READ_TIMEOUT_MSEC, round(1000 * READ_SECONDS * patience)),
        ]
        self._capture = cv2.VideoCapture(address, cv2.CAP_FFMPEG, limits)
        if not self._capture.isOpened():
            cure = "Check that it is streaming and on this network, and its address and password."
            raise CameraError("unreachable", f"The camera at {name} cannot be opened. {cure}")
        jpeg = self._capture.get(cv2.CAP_PROP_FOURCC) == cv2.VideoWriter.fourcc(*"MJPG")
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
