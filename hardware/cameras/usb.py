"""USB webcams, through OpenCV."""

import queue
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path
from typing import Any

import cv2

from hardware.cameras.driver import READ_SECONDS, CameraError, Controls, Frame
from hardware.cameras.sources import usb_paths

SIZES = {"pod": (1280, 720), "table": (1920, 1080)}
BACKEND = cv2.CAP_AVFOUNDATION if sys.platform == "darwin" else cv2.CAP_V4L2
MANUAL_EXPOSURE, AUTO_EXPOSURE = 1, 3
PROPERTIES = {"focus": cv2.CAP_PROP_FOCUS, "exposure": cv2.CAP_PROP_EXPOSURE, "gain": cv2.CAP_PROP_GAIN}
FOCUS_RANGE = (0, 250)  # OpenCV cannot ask for the range. This is the commonest.
LATE_FRAMES = 4
LOST = "The USB camera has stopped sending pictures. Plug it in again."


class UsbCamera:
    """One thread grabs all the time and decodes only when asked, as the frames that queue up are the previous roll."""

    def __init__(self, address: str, controls: Controls, fps: float) -> None:
        self._capture = cv2.VideoCapture(_device(address), BACKEND)
        if not self._capture.isOpened():
            raise CameraError("The USB camera cannot be opened. Plug it in, and close any program that is using it.")
        width, height = controls.get("size", SIZES.get(controls.get("build", ""), SIZES["pod"]))
        # In this order, since the sizes on offer depend on the format, and the rates on the size.
        self._capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        self._capture.set(cv2.CAP_PROP_FRAME_WIDTH, width)
        self._capture.set(cv2.CAP_PROP_FRAME_HEIGHT, height)
        self._capture.set(cv2.CAP_PROP_FPS, 30)
        self._state: dict[str, Any] = {}
        self._set(controls)
        self._jobs: queue.SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = queue.SimpleQueue()
        self._closed = threading.Event()
        self._grabber = threading.Thread(target=self._grab, daemon=True)
        self._grabber.start()

    def read(self) -> Frame:
        frame: Frame = self._between_grabs(self._decode_next)
        return frame

    def adjust(self, controls: Controls) -> None:
        self._between_grabs(lambda: self._set(controls))
        for _ in range(LATE_FRAMES):
            self._between_grabs(lambda: None)

    def state(self) -> dict[str, Any]:
        return self._state

    def close(self) -> None:
        self._closed.set()
        self._grabber.join(READ_SECONDS)

    def _between_grabs(self, job: Callable[[], Any]) -> Any:
        """A capture is not safe to share between threads, so its own thread does the job."""
        done: Future[Any] = Future()
        self._jobs.put((job, done))
        try:
            return done.result(READ_SECONDS if self._grabber.is_alive() else 0)
        except (TimeoutError, cv2.error) as error:
            raise CameraError(LOST) from error

    def _grab(self) -> None:
        while not self._closed.is_set() and self._capture.grab():
            if not self._jobs.empty():
                job, done = self._jobs.get()
                try:
                    done.set_result(job())
                except Exception as error:
                    done.set_exception(error)
        self._capture.release()

    def _decode_next(self) -> Any:
        # The frame in hand may have been begun before the call. A torn one is common, and only costs another try.
        for _ in range(3):
            if self._capture.grab() and (frame := self._capture.retrieve()[1]) is not None:
                self._state |= {"size": frame.shape[1::-1], **self._read_back()}
                return frame
        raise CameraError(LOST)

    def _set(self, controls: Controls) -> None:
        locked = "exposure" in controls
        self._capture.set(cv2.CAP_PROP_AUTO_EXPOSURE, MANUAL_EXPOSURE if locked else AUTO_EXPOSURE)
        self._capture.set(cv2.CAP_PROP_AUTO_WB, not locked)
        # Autofocus would hunt each time a cup arrives, so it is left on only until a focus has been chosen.
        if self._capture.set(cv2.CAP_PROP_AUTOFOCUS, "focus" not in controls):
            self._state["focus_range"] = FOCUS_RANGE
        for name in PROPERTIES.keys() & controls.keys():
            self._capture.set(PROPERTIES[name], controls[name])

    def _read_back(self) -> dict[str, Any]:
        values = {name: self._capture.get(number) for name, number in PROPERTIES.items()}
        code = int(self._capture.get(cv2.CAP_PROP_FOURCC)) & 0xFFFFFFFF
        granted = {"format": code.to_bytes(4, "little").decode("latin-1"), "fps": self._capture.get(cv2.CAP_PROP_FPS)}
        return granted | {name: value for name, value in values.items() if value != -1}  # -1 is "no such control".


def _device(address: str) -> Any:
    if address.isascii() and address.isdigit():
        return int(address)
    if BACKEND != cv2.CAP_V4L2:
        return 0
    paths = [Path(address)] if address else usb_paths()
    if not paths or not paths[0].exists():
        raise CameraError(f"No USB camera is plugged in{f' at {address}' if address else ''}.")
    return str(paths[0].resolve())
