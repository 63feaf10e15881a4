"""gpiozero's lgpio factory on the header's chip. Importing this loads lgpio, so go through `pins.open_pins`."""

import lgpio
from gpiozero import Factory, PinUnknownPi
from gpiozero.pins.lgpio import LGPIOFactory, LGPIOPin
from gpiozero.pins.local import LocalPiFactory

from hardware.pins import Cause, PinError

# Pi 5, Pi 4, and the older boards.
HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
ACCESS = "On a Pi, join the gpio group (sudo usermod -aG gpio $USER) and log in again"


class ChipFactory(LGPIOFactory):  # type: ignore[misc]
    """gpiozero 2.0.1 ignores `chip=` and takes chip 4 on a Pi 5, where newer kernels have the header elsewhere."""

    def __init__(self, chip: int) -> None:
        LocalPiFactory.__init__(self)
        self._handle = lgpio.gpiochip_open(chip)
        self._chip = chip
        self.pin_class = LGPIOPin


def open_header(chip: int | None, chips: list[int]) -> Factory:
    chip = _find_header(chips) if chip is None else chip
    try:
        factory = ChipFactory(chip)
    except (lgpio.error, OverflowError) as error:
        cure = ACCESS if chip in chips else "Take gpio_chip out of the settings"
        cause: Cause = "forbidden" if chip in chips else "settings"
        raise PinError(f"/dev/gpiochip{chip} cannot be opened ({error}). {cure}", cause) from error
    try:
        factory.board_info  # noqa: B018 - read now, or an unknown board would fail only at the first key
    except (PinUnknownPi, OSError) as error:
        factory.close()
        cure = "On a Pi: sudo apt full-upgrade"
        raise PinError(f"gpiozero does not know this board ({error}). {cure}", "software") from error
    return factory


def _find_header(chips: list[int]) -> int:
    labels = {}
    for chip in chips:
        labels[chip] = _label(chip)
        if labels[chip] in HEADER_LABELS:
            return chip
    if None in labels.values():
        raise PinError(f"the GPIO chips cannot be opened. {ACCESS}", "forbidden")
    others = ", ".join(f"{chip} ({label})" for chip, label in labels.items())
    cure = f". If the keys are on one of these chips, set gpio_chip: {others}" if others else ""
    raise PinError(f"there is no Raspberry Pi header{cure}", "absent")


def _label(chip: int) -> str | None:
    try:
        handle = lgpio.gpiochip_open(chip)
    except lgpio.error:
        return None
    try:
        return str(lgpio.gpio_get_chip_info(handle)[3])
    finally:
        lgpio.gpiochip_close(handle)
