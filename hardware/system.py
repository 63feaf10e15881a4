"""The Pi itself: what it is, systemd's watchdog, and switching off."""

import contextlib
import logging
import os
import socket
import subprocess
import sys
from pathlib import Path

log = logging.getLogger(__name__)

MODEL = Path("/proc/device-tree/model")


def pi_model() -> str | None:
    """Such as "Raspberry Pi 5 Model B Rev 1.0", or None on any other machine."""
    with contextlib.suppress(OSError):
        model = MODEL.read_text(errors="replace").strip("\0\n ")
        if model.startswith("Raspberry Pi"):
            return model
    return None


def notify(message: str) -> None:
    """Tells systemd "READY=1", "WATCHDOG=1" or the like. It never blocks or raises, and outside systemd is silent."""
    address = os.environ.get("NOTIFY_SOCKET")
    if sys.platform == "win32" or not address:
        return
    with contextlib.suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
        channel.setblocking(False)
        channel.sendto(message.encode(), "\0" + address[1:] if address.startswith("@") else address)


def stretch_watchdog(patience: float) -> None:
    if limit := os.environ.get("WATCHDOG_USEC"):
        notify(f"WATCHDOG_USEC={round(int(limit) * patience)}")


def allow_open_files(count: int) -> None:
    """A Mac starts a program with room for only 256."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(now, count), most))


def power_off() -> bool:
    """Asks systemd to stop the services, flush the card and halt. Says whether it agreed. Only ever on a Pi."""
    if pi_model() is None:
        log.warning("Not shutting down: this is not a Raspberry Pi")
        return False
    command = ["systemctl", "--no-ask-password", "--no-block", "poweroff"]
    try:
        subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=30, check=True)
    except (OSError, subprocess.SubprocessError) as error:
        reason = str(getattr(error, "stderr", None) or error).strip()
        log.error("The Pi did not shut down (%s). The installer grants the right to do so: run it again", reason)
        return False
    return True
