"""USB webcams, through OpenCV."""

import sys
from pathlib import Path
from typing import Literal

import cv2
import numpy as np

from hardware.cameras.driver import CameraError, CameraState, Controls, Frame
from hardware.cameras.grabber import Grabber
from hardware.cameras.sources import usb_paths

# A webcam gives the nearest size that it has.
SIZES = {"pod": (1280, 720), "table": (1920, 1080), "overhead": (2560, 1440)}
BACKEND = {"darwin": cv2.CAP_AVFOUNDATION, "win32": cv2.CAP_DSHOW}.get(sys.platform, cv2.CAP_V4L2)
MANUAL_EXPOSURE, AUTO_EXPOSURE = 1, 3
PROPERTIES: dict[Literal["focus", "exposure", "gain"], int] = {
    "focus": cv2.CAP_PROP_FOCUS,
    "exposure": cv2.CAP_PROP_EXPOSURE,
    "gain": cv2.CAP_PROP_GAIN,
}
FOCUS_RANGE = (0, 250)  # OpenCV cannot ask for the range. This is the commonest.
LATE_FRAMES = 4
LOST = "The USB camera has stopped sending pictures. Plug it in again."


class UsbCamera:
    def __init__(self, address: str, controls: Controls, fps: float, patience: float = 1) -> None:
        self._capture = cv2.VideoCapture(_device(address), BACKEND)
        if not self._capture.isOpened():
            if sys.platform == "darwin":  # The first attempt fails at once, while the Mac puts its question.
                cure = "Allow it when the Mac asks, or in System Settings, Privacy & Security, Camera."
                raise CameraError("forbidden", f"The camera cannot be opened. {cure}")
            cure = "Plug it in, and close any program that is using it."
            raise CameraError("busy", f"The USB camera cannot be opened. {cure}")
        build = controls.get("build", "pod")
        width, height = controls.get("size", SIZES.get(build, SIZES["pod"]))
        # In this order, since the sizes on offer depend on the format, and the rates on the size.
        self._capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        self._capture.set(cv2.CAP_PROP_FRAME_WIDTH, width)
        self._capture.set(cv2.CAP_PROP_FRAME_HEIGHT, height)
        self._capture.set(cv2.CAP_PROP_FPS, 15 if build == "overhead" else 30)
        self._state: CameraState = {"least_gain": 0}
        self._set(controls)
        self._grabber = Grabber(self._capture, CameraError("stalled", LOST), patience)

    def read(self) -> Frame:
        return self._grabber.after_next_grab(self._decode_next)

    def adjust(self, controls: Controls) -> None:
        self._grabber.after_next_grab(lambda: self._set(controls))
        for _ in range(LATE_FRAMES):
            self._grabber.after_next_grab(lambda: None)

    def state(self) -> CameraState:
        return self._state.copy()

    def close(self) -> None:
        self._grabber.close()

    def _decode_next(self) -> Frame:
        # The frame in hand may have been begun before the call. A torn one is common, and only costs another try.
        for _ in range(3):
            if self._capture.grab() and (frame := self._capture.retrieve()[1]) is not None:
                self._read_back()
                return np.asarray(frame, np.uint8)
        raise CameraError("stalled", LOST)

    def _set(self, controls: Controls) -> None:
        locked = "exposure" in controls
        self._capture.set(cv2.CAP_PROP_AUTO_EXPOSURE, MANUAL_EXPOSURE if locked else AUTO_EXPOSURE)
        self._capture.set(cv2.CAP_PROP_AUTO_WB, int(not locked))
        # Autofocus would hunt each time a cup arrives, so it is left on only until a focus has been chosen.
        if self._capture.set(cv2.CAP_PROP_AUTOFOCUS, int("focus" not in controls)):
            self._state["focus_range"] = FOCUS_RANGE
        for name, number in PROPERTIES.items():
            if name in controls:
                self._capture.set(number, controls[name])

    def _read_back(self) -> None:
        code = int(self._capture.get(cv2.CAP_PROP_FOURCC)) & 0xFFFFFFFF
        self._state["format"] = code.to_bytes(4, "little").decode("latin-1")
        for name, number in PROPERTIES.items():
            if (value := self._capture.get(number)) != -1:  # -1 is "no such control".
                self._state[name] = value


def _device(address: str) -> int | str:
    if address.isascii() and address.isdigit():
        return int(address)
    if BACKEND != cv2.CAP_V4L2:
        return 0
    paths = [Path(address)] if address else usb_paths()
    if not paths or not paths[0].exists():
        raise CameraError("absent", f"No USB camera is plugged in{f' at {address}' if address else ''}.")
    return str(paths[0].resolve())
