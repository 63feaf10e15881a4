"""Cameras as the settings name them: "pi", "pi:ID", "usb", "usb:PATH", "file:PATH", "phone", or a stream's address."""

import functools
import importlib
import importlib.util
import os
import re
import subprocess
import sys
from pathlib import Path

from hardware.cameras.driver import FIRST_FRAME_SECONDS, CameraError, Controls, Driver

STREAMS = ("http", "https", "rtsp")
DRIVERS = {"pi": "pi.PiCamera", "usb": "usb.UsbCamera", "file": "file.FileCamera"} | dict.fromkeys(
    STREAMS, "stream.StreamCamera"
)
FIRST_ATTACHED = "first"  # A source that goes on looking until there is a camera.
PHONE = "phone"  # A browser that sends its frames to the running table.
# By port, not by serial number, which twin webcams may share.
USB_PORTS = Path("/dev/v4l/by-path")
LIST_SECONDS = 15
# Only one @ is allowed, or it would be a guess where the password ends.
_STREAM = re.compile(r"//(?:[^\s/?#@]*@)?(?P<host>(?:[\w.-]+|\[[\da-fA-F:]+\])(?::\d{1,5})?)(?:[/?][^\s@]*)?")


def split_source(source: str) -> tuple[str, str]:
    """The kind of camera and its address, which may be empty. Raises ValueError, which never quotes the address."""
    kind, colon, address = (part.strip() for part in source.partition(":"))
    kind = kind.lower()
    if (kind not in DRIVERS and source not in (FIRST_ATTACHED, PHONE)) or "\0" in address or len(address) > 4096:
        raise ValueError(
            f"{public_name(source)[:40]!r} is not a camera: write pi, usb or file, with any ID or path after "
            "a colon, or phone, or an address that starts with http://, https:// or rtsp://"
        )
    if kind in STREAMS:
        if not _STREAM.fullmatch(address):
            raise ValueError(
                f"a camera's address is written {kind}://USER:PASSWORD@HOST:PORT/PATH, of which only HOST is needed. "
                "In the other parts, write @ as %40 and a space as %20; in a password, / ? and # as %2F %3F and %23"
            )
        return kind, f"{kind}:{address}"
    if not address and (colon or kind == "file"):
        raise ValueError(f'the camera {source[:80]!r} lacks its {"ID" if kind == "pi" else "path"}, after "{kind}:"')
    return kind, address


def is_stream(source: str) -> bool:
    return split_source(source)[0] in STREAMS


def public_name(source: str) -> str:
    """For screens and logs. Of a stream it keeps only the host, since some cameras take a password in the path."""
    kind, _, address = (part.strip() for part in source.partition(":"))
    stream = _STREAM.fullmatch(address)
    if kind.lower() in DRIVERS.keys() - STREAMS:
        return source
    return f"{kind}://{stream['host']}" if stream else re.split("[?@]", kind)[0]


def open_driver(source: str, controls: Controls, fps: float, patience: float = 1) -> Driver:
    if source == PHONE:
        raise CameraError("no_phone", "A phone sends its pictures only to the running table, so use the table's pages.")
    if source == FIRST_ATTACHED:
        attached = _pi_modules_at_start(patience) + _webcams()
        if not attached:
            raise CameraError("absent", "No camera is attached.")
        source = attached[0]
    kind, address = split_source(source)
    module, name = DRIVERS[kind].split(".")
    # Late, so that a capture process loads only the libraries of its own camera.
    driver: type[Driver] = getattr(importlib.import_module(f"hardware.cameras.{module}"), name)
    return driver(address, controls, fps, patience)


def find_cameras(patience: float = 1) -> list[str]:
    """The attached cameras, Pi modules first. Only Linux can list webcams without switching them on."""
    return _pi_modules(patience) + _webcams()


def usb_paths() -> list[Path]:
    try:
        # index1 is a camera's metadata, and newer systems link each camera under two names.
        links = sorted(USB_PORTS.glob("*usb*-video-index0"), reverse=True)
        return sorted({link.resolve(): link for link in links}.values())
    except OSError:
        return []


def child_environment(patience: float) -> dict[str, str]:
    """For a process that must import what this one can, stay small, and never speak to systemd in its name."""
    return (
        {"LIBCAMERA_LOG_LEVELS": "*:ERROR", "OPENCV_LOG_LEVEL": "SILENT", "OPENCV_FFMPEG_LOGLEVEL": "-8"}
        | {name: value for name, value in os.environ.items() if name != "NOTIFY_SOCKET"}
        | {"PYTHONPATH": os.pathsep.join([*filter(None, sys.path), str(Path(__file__).parents[2])])}
        | {"OPENBLAS_NUM_THREADS": "1", "OPENCV_FOR_THREADS_NUM": "1"}
        | {"MALLOC_MMAP_THRESHOLD_": "500000"}  # Or glibc would keep the memory of frames that have been sent.
        # OpenCV's own limit must not be the first to end the wait for a webcam's first frame.
        | {"OPENCV_VIDEOIO_V4L_SELECT_TIMEOUT": str(round(FIRST_FRAME_SECONDS * patience))}
    )


def _webcams() -> list[str]:
    return [f"usb:{path}" for path in usb_paths()]


def _pi_modules(patience: float) -> list[str]:
    # Asked of another process, since libcamera can hang, and would stay in this one's memory.
    try:
        if importlib.util.find_spec("picamera2") is None:
            return []
        lister = subprocess.Popen(
            [sys.executable, "-P", "-m", "hardware.cameras.pi"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=child_environment(patience),
            text=True,
        )
    except (OSError, ValueError):
        return []
    try:
        return re.findall("^pi:.*", lister.communicate(timeout=LIST_SECONDS * patience)[0], re.MULTILINE)
    except subprocess.TimeoutExpired:
        lister.kill()  # Not waited for: one that is stuck in the kernel never ends.
        return []


# Listing takes seconds. A capture process that finds no camera is soon replaced, and the new one lists them again.
_pi_modules_at_start = functools.cache(_pi_modules)
