"""The disk, the power supply and the network. Nothing here sends a packet."""

import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from companion.language import _
from companion.runtime.checks import Check

LEAST_FREE_MB = 300
# The firmware's flags, now and since the start.
LOW_VOLTAGE, TOO_HOT = 0x1_0001, 0xE_000E
RADIOS = Path("/sys/class/rfkill")


def check_disk(data: Path) -> Check:
    folder = next(each for each in (data.absolute(), *data.absolute().parents) if each.exists())
    try:
        with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
            probe.write(b"dice")
    except OSError as error:
        cure = _("Name another folder with --data. An SD card that has turned read-only is worn out: replace it.")
        return Check("disk", _("{folder} cannot be written to ({cause}).", folder=folder, cause=error.strerror), cure)
    free = shutil.disk_usage(folder).free // 1_000_000
    cure = _("Make room for {size} MB: sudo apt clean, or lower pictures_mb in the settings.", size=LEAST_FREE_MB)
    found = _("{size} MB are free for {folder}.", size=free, folder=data)
    return Check("disk", found, "" if free >= LEAST_FREE_MB else cure)


def check_power(on_pi: bool) -> Check:
    if not on_pi:
        return Check("power", _("Cannot run: this is not a Raspberry Pi."), _("On a laptop, just keep it plugged in."))
    try:
        said = subprocess.run(
            ["vcgencmd", "get_throttled"], capture_output=True, text=True, timeout=5, check=False
        ).stdout
    except (OSError, subprocess.SubprocessError):
        said = ""
    if not (match := re.search(r"throttled=0x([0-9a-f]+)", said)):
        return Check("power", _("Cannot run: vcgencmd gave no answer."), _("Join the video group, or use sudo."))
    flags = int(match[1], 16)
    if flags & LOW_VOLTAGE:
        cure = _(
            "Use the official supply (5.1 V, and 3 A for a Pi 4 or 5 A for a Pi 5), with no extension on its lead."
        )
        return Check("power", _("The voltage has been too low since the Pi started."), cure)
    if flags & TOO_HOT:
        return Check(
            "power", _("The Pi has slowed itself to keep cool."), _("Clear the floor's vents, and fit a heat sink.")
        )
    return Check("power", _("No low voltage or overheating since the Pi started."))


def check_network(addresses: Sequence[str], port: int, listen: str) -> Check:
    if listen == "localhost" or listen.startswith("127."):
        return Check(
            "network",
            _("The table listens only on {address}.", address=listen),
            _("For a tablet to reach it, take listen out of the settings."),
        )
    if addresses:
        return Check("network", _("A tablet can open {address}.", address=f"http://{addresses[0]}:{port}/"))
    if any(_blocked(radio) for radio in RADIOS.glob("*")):
        cure = _("It stays off until it has a country: sudo raspi-config, then Localisation Options, WLAN Country.")
        return Check("network", _("Wi-Fi is switched off."), cure)
    cure = _("Join a network (sudo nmtui), or make one: sudo hardware/kit/install.sh --hotspot COUNTRY")
    return Check("network", _("This machine has no address."), cure)


def _blocked(radio: Path) -> bool:
    return (radio / "type").read_text().strip() == "wlan" and (radio / "soft").read_text().strip() == "1"
