"""Cameras as the settings name them: "pi", "pi:ID", "usb", "usb:PATH" or "file:PATH"."""

import importlib
import importlib.util
import json
import os
import subprocess
import sys
from pathlib import Path

from hardware.cameras.driver import Controls, Driver

DRIVERS = {"pi": "PiCamera", "usb": "UsbCamera", "file": "FileCamera"}
# By port, not by serial number, which twin webcams may share.
USB_PORTS = Path("/dev/v4l/by-path")
LIST_SECONDS = 15


def split_source(source: str) -> tuple[str, str]:
    """The kind of camera and its address, which may be empty."""
    kind, colon, address = (part.strip() for part in source.partition(":"))
    kind = kind.lower()
    if kind not in DRIVERS or "\0" in address or len(address) > 4096:
        kinds = ", ".join(f'"{known}"' for known in DRIVERS)
        raise ValueError(f"{source[:80]!r} is not a camera: write one of {kinds}, with any ID or path after a colon")
    if not address and (colon or kind == "file"):
        raise ValueError(f'the camera {source[:80]!r} lacks its {"ID" if kind == "pi" else "path"}, after "{kind}:"')
    return kind, address


def check_source(source: str) -> None:
    """Raises ValueError if the source is malformed. Whether such a camera is attached is another matter."""
    split_source(source)


def open_driver(source: str, controls: Controls, fps: float) -> Driver:
    kind, address = split_source(source)
    # Late, so that a capture process loads only the libraries of its own camera.
    driver: type[Driver] = getattr(importlib.import_module(f"hardware.cameras.{kind}"), DRIVERS[kind])
    return driver(address, controls, fps)


def find_cameras() -> list[str]:
    """The attached cameras, Pi modules first. Only Linux can list webcams without switching them on."""
    return [f"pi:{name}" for name in _pi_ids()] + [f"usb:{path}" for path in usb_paths()]


def usb_paths() -> list[Path]:
    try:
        # index1 is a camera's metadata, and newer systems link each camera under two names.
        links = sorted(USB_PORTS.glob("*usb*-video-index0"), reverse=True)
        return sorted({link.resolve(): link for link in links}.values())
    except OSError:
        return []


def child_environment() -> dict[str, str]:
    """For a process that must import what this one can, stay small, and never speak to systemd in its name."""
    return (
        {"LIBCAMERA_LOG_LEVELS": "*:ERROR", "OPENCV_LOG_LEVEL": "SILENT", "OPENCV_FFMPEG_LOGLEVEL": "-8"}
        | {name: value for name, value in os.environ.items() if name != "NOTIFY_SOCKET"}
        | {"PYTHONPATH": os.pathsep.join([*filter(None, sys.path), str(Path(__file__).parents[2])])}
        | {"OPENBLAS_NUM_THREADS": "1", "OPENCV_FOR_THREADS_NUM": "1", "OPENCV_VIDEOIO_V4L_SELECT_TIMEOUT": "2"}
    )


def _pi_ids() -> list[str]:
    # Asked of another process, since libcamera can hang, and would stay in this one's memory.
    try:
        if importlib.util.find_spec("picamera2") is None:
            return []
        lister = subprocess.Popen(
            [sys.executable, "-P", "-m", "hardware.cameras.pi"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=child_environment(),
        )
        try:
            return list(json.loads(lister.communicate(timeout=LIST_SECONDS)[0].splitlines()[-1]))
        finally:
            lister.kill()  # Not waited for: a process that is stuck in the kernel cannot even be killed.
    except (OSError, ValueError, IndexError, subprocess.SubprocessError):
        return []
