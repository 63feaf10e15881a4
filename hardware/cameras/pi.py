"""Raspberry Pi camera modules, through picamera2. Run as a program, it prints the attached modules' sources."""

import math
import time
from typing import Any

import msgspec
import numpy as np

from hardware.cameras.driver import READ_SECONDS, CameraError, CameraState, Controls, Frame

WIDTHS = {"pod": 768, "table": 1536, "overhead": 2304}
# Twenty frames a second: quick enough for a fresh frame, and less work for an idle Pi than the usual thirty.
# Overhead has ten, since its frames are larger and a dim room needs the longer exposure.
FRAME_MICROSECONDS, OVERHEAD_FRAME_MICROSECONDS = 50_000, 100_000
DEFAULT_FOCUS = 6.0  # In 1/metres: between the pod's plate and the table's. The lens itself starts at one metre.
MANUAL_FOCUS, FOCUS_ON_DEMAND, START_FOCUSING, STATED_FLICKER = 0, 1, 0, 1  # libcamera's numbers
NAMES = {"focus": "LensPosition", "exposure": "ExposureTime", "gain": "AnalogueGain", "colour_gains": "ColourGains"}
LATE_FRAMES = 8
RIBBON = "With the Pi switched off, check both ends of its ribbon."


class PiCamera:
    def __init__(self, address: str, controls: Controls, fps: float, patience: float = 1) -> None:
        self._camera, self._patience = _open(address), patience
        self._overhead = controls.get("build") == "overhead"
        self._metadata: dict[str, Any] = {}
        self._focused_for: str | None = None
        try:
            self._configure(controls)
            self._camera.start()
            self.adjust(controls)
        except Exception:
            self.close()
            raise

    def read(self) -> Frame:
        # An overhead frame is always being exposed, so to wait for one that begins now would lose every other.
        return self._exposed_since(time.monotonic_ns() - 1000 * OVERHEAD_FRAME_MICROSECONDS * self._overhead)

    def _exposed_since(self, nanoseconds: int) -> Frame:
        try:
            request = self._camera.capture_request(wait=READ_SECONDS * self._patience, flush=nanoseconds)
        except TimeoutError as error:  # A loose ribbon raises nothing by itself.
            raise CameraError("stalled", f"The camera has stopped sending pictures. {RIBBON}") from error
        try:
            self._metadata = request.get_metadata()
            return _to_bgr(request.make_array("main"), self._stream)
        finally:
            request.release()

    def adjust(self, controls: Controls) -> None:
        fixed: dict[str, Any] = {} if self._overhead else {"LensPosition": DEFAULT_FOCUS}
        fixed |= {NAMES[name]: value for name, value in controls.items() if name in NAMES}
        if "exposure" in controls:
            fixed["ExposureTime"] = round(controls["exposure"])  # libcamera refuses a float here.
        automatic: dict[str, int] = {
            "AeEnable": "exposure" not in controls,
            "AwbEnable": "colour_gains" not in controls,
        }
        if "exposure" not in controls:
            automatic |= {"ExposureTime": 0, "AnalogueGain": 0}  # Zero lets go of them.
        if "mains_hz" in controls:  # A lamp flickers twice in each cycle.
            automatic |= {"AeFlickerMode": STATED_FLICKER, "AeFlickerPeriod": 500_000 // controls["mains_hz"]}
        offered = self._camera.camera_controls
        wanted = ({"AfMode": MANUAL_FOCUS} if "LensPosition" in fixed else self._focus(controls)) | automatic | fixed
        self._camera.set_controls({name: value for name, value in wanted.items() if name in offered})
        # Controls ride on a later request, and only a frame's metadata shows that they have arrived.
        for _ in range(LATE_FRAMES):
            self._exposed_since(time.monotonic_ns())
            if all(np.allclose(self._metadata.get(name, value), value, rtol=0.03) for name, value in fixed.items()):
                break

    def state(self) -> CameraState:
        offered = self._camera.camera_controls
        state = {name: self._metadata[theirs] for name, theirs in NAMES.items() if theirs in self._metadata}
        if "LensPosition" in offered:
            state["focus_range"] = offered["LensPosition"][:2]
        if "AnalogueGain" in offered:
            state["least_gain"] = offered["AnalogueGain"][0]
        return msgspec.convert(state | {"mode": self._mode, "crop": self._metadata.get("ScalerCrop")}, CameraState)

    def close(self) -> None:
        self._camera.cancel_all_and_flush()  # Or stopping would queue for ever behind a capture that timed out.
        self._camera.close()

    def _focus(self, controls: Controls) -> dict[str, int]:
        """Once, since a lens's positions are only roughly calibrated, and one that kept on would hunt at every hand."""
        before, self._focused_for = self._focused_for, controls.get("game", "")
        return {} if before == self._focused_for else {"AfMode": FOCUS_ON_DEMAND, "AfTrigger": START_FOCUSING}

    def _configure(self, controls: Controls) -> None:
        self._mode = _full_view(self._camera)
        width = min(WIDTHS.get(controls.get("build", ""), WIDTHS["pod"]), self._mode[0])
        # Any other shape than the sensor's would be cropped to fit.
        size = controls.get("size", (width, 2 * round(width * self._mode[1] / self._mode[0] / 2)))
        pace = {"FrameDurationLimits": (OVERHEAD_FRAME_MICROSECONDS if self._overhead else FRAME_MICROSECONDS,) * 2}
        self._camera.configure(
            self._camera.create_video_configuration(
                main={"format": "RGB888", "size": tuple(size)},  # The name reads backwards: its bytes are B, G, R.
                raw=None,
                sensor={"output_size": self._mode, "bit_depth": 10},
                buffer_count=4,
                controls=pace if pace.keys() <= self._camera.camera_controls.keys() else {},
            )
        )
        self._stream = self._camera.camera_configuration()["main"]  # It may have been changed without a word.


def _library() -> Any:
    try:
        from picamera2 import Picamera2
    except ImportError as error:
        cure = "sudo apt install --no-install-recommends python3-picamera2"
        raise CameraError("software", f"picamera2 cannot be loaded ({error}). On a Pi: {cure}") from error
    except Exception as error:  # A numpy from pip breaks apt's libraries with a ValueError.
        raise CameraError("software", f"picamera2 cannot be loaded ({error}). Run: liars-dice doctor") from error
    return Picamera2


def _modules() -> dict[str, int]:
    """Each module's place in picamera2's list, which has webcams in it too, and changes as they come and go."""
    return {info["Id"]: n for n, info in enumerate(_library().global_camera_info()) if "/usb" not in info["Id"]}


def _open(address: str) -> Any:
    modules = _modules()
    if not modules:
        raise CameraError("absent", f"No Pi camera is attached. {RIBBON}")
    if address and address not in modules:
        attached = ", ".join(f"pi:{module}" for module in modules)
        raise CameraError("absent", f"No Pi camera has the ID {address}. Attached: {attached}.")
    try:
        return _library()(modules[address] if address else min(modules.values()))
    except (RuntimeError, IndexError) as error:
        reason = error.__cause__ or error
        raise CameraError("busy", f"The camera is in use by another program, or gone ({reason}).") from error


def _full_view(camera: Any) -> tuple[int, int]:
    """The smallest sensor mode that sees everything. Left to itself, picamera2 picks a cropped one."""
    if "ColorFilterArrangement" not in camera.camera_properties:  # Not a raw sensor, so it has no modes to ask for.
        return tuple(camera.sensor_resolution)
    modes = [mode for mode in camera.sensor_modes if "crop_limits" in mode]
    widest = max(math.prod(mode["crop_limits"][2:]) for mode in modes)
    whole = [mode for mode in modes if math.prod(mode["crop_limits"][2:]) >= 0.95 * widest]
    return tuple(min(whole, key=lambda mode: (mode["bit_depth"] != 10, mode["size"]))["size"])


def _to_bgr(pixels: Frame, stream: dict[str, Any]) -> Frame:
    match stream["format"]:
        case "RGB888" | "XRGB8888":
            return pixels[..., :3]
        case "BGR888" | "XBGR8888":
            return pixels[..., 2::-1]
        case "YUV420" | "NV12":
            import cv2

            code = cv2.COLOR_YUV2BGR_NV12 if stream["format"] == "NV12" else cv2.COLOR_YUV2BGR_I420
            return np.asarray(cv2.cvtColor(pixels, code), np.uint8)[:, : stream["size"][0]]  # Rows may be padded.
    raise CameraError("unreadable", f"The camera sends {stream['format']} pictures, which cannot be read.")


if __name__ == "__main__":
    print("\n".join(f"pi:{module}" for module in _modules()))
