"""gpiozero's lgpio factory on the header's chip. Importing this loads lgpio, so go through `pins.open_pins`."""

import lgpio
from gpiozero import Factory, PinUnknownPi
from gpiozero.pins.lgpio import LGPIOFactory, LGPIOPin
from gpiozero.pins.local import LocalPiFactory

from hardware.pins import PinError

CHIPS = range(16)
# Pi 5, Pi 4, and the older boards.
HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
ACCESS = "On a Pi, join the gpio group (sudo usermod -aG gpio $USER) and log in again"


class ChipFactory(LGPIOFactory):  # type: ignore[misc]
    """gpiozero 2.0.1 ignores `chip=` and takes chip 4 on a Pi 5, where newer kernels have the header on chip 0."""

    def __init__(self, chip: int) -> None:
        LocalPiFactory.__init__(self)
        self._handle = lgpio.gpiochip_open(chip)
        self._chip = chip
        self.pin_class = LGPIOPin


def open_header(chip: int | None) -> Factory:
    if chip is None:
        chip = next((number for number in CHIPS if _label(number) in HEADER_LABELS), None)
    if chip is None:
        raise PinError(f"no Raspberry Pi GPIO chip can be opened. {ACCESS}, or set gpio_chip")
    try:
        factory = ChipFactory(chip)
    except (lgpio.error, OverflowError) as error:
        raise PinError(f"/dev/gpiochip{chip} cannot be opened ({error}). Take gpio_chip out. {ACCESS}") from error
    try:
        factory.board_info  # noqa: B018 - read now, or an unknown board would fail only at the first key
    except (PinUnknownPi, OSError) as error:
        factory.close()
        raise PinError(f"gpiozero does not know this board ({error}). On a Pi: sudo apt full-upgrade") from error
    return factory


def _label(chip: int) -> str | None:
    try:
        handle = lgpio.gpiochip_open(chip)
    except lgpio.error:
        return None
    try:
        return str(lgpio.gpio_get_chip_info(handle)[3])
    finally:
        lgpio.gpiochip_close(handle)
