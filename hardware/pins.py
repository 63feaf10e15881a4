"""Which GPIO pin does what, and the one way to the real pins."""

from __future__ import annotations

import contextlib
import difflib
import os
import re
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # The map is also wanted by the doctor, which must run where gpiozero is broken.
    from gpiozero import Factory

KEY_PINS = MappingProxyType(
    {str(face): face + 3 for face in range(1, 7)}
    | {"plus": 10, "minus": 11, "ok": 17, "undo": 22, "spot_on": 27}
    | {f"liar{seat}": pin for seat, pin in enumerate((23, 24, 25, 16, 20, 21), 1)}
)
NAMES = (*KEY_PINS, "buzzer", "light", "lamps", "lamp_decoder")
FIRST_OUTPUT = 9
SEATS = 6


class PinError(ValueError):
    """Pins that cannot be used. The message gives the cure."""


@dataclass(frozen=True)
class PinMap:
    """GPIO (BCM) numbers, not places on the header. A part that is not wired is left out, or None.

    With `lamp_decoder`, the lamp pins spell the seat's number in binary, lowest bit first, for a 3-to-8 decoder.
    Without it, each seat has a lamp pin of its own.
    """

    keys: Mapping[str, int] = field(default_factory=lambda: KEY_PINS)
    buzzer: int | None = 12
    light: int | None = 13
    lamps: tuple[int, ...] = (18, 19, 26)
    lamp_decoder: bool = True

    def __post_init__(self) -> None:
        taken: dict[int, str] = {}
        for name, pin in self.wired().items():
            if pin in (0, 1):
                raise PinError(f"{name}: GPIO {pin} is kept for identifying add-on boards; use 2 to 27")
            if not 2 <= pin <= 27:
                raise PinError(f"{name}: there is no GPIO {pin}; use a GPIO number from 2 to 27, not a header place")
            if pin in taken:
                raise PinError(f"{taken[pin]} and {name} are both on GPIO {pin}; move one, or set it to false")
            if name not in self.keys and pin < FIRST_OUTPUT:
                raise PinError(f"{name}: GPIO {pin} is on while the Pi starts; outputs need {FIRST_OUTPUT} to 27")
            taken[pin] = name
        if self.lamp_decoder and len(self.lamps) not in (0, 3):
            raise PinError("lamps: a decoder takes three pins; for a pin a seat, set lamp_decoder = false")
        if len(self.lamps) > SEATS:
            raise PinError(f"lamps: there are at most {SEATS} seats")

    def wired(self) -> dict[str, int]:
        """Every pin in use, by name. The lamp pins are lamp1, lamp2 and so on."""
        outputs = {"buzzer": self.buzzer, "light": self.light} | {f"lamp{n}": p for n, p in enumerate(self.lamps, 1)}
        return {**self.keys, **{name: pin for name, pin in outputs.items() if pin is not None}}

    def with_overrides(self, overrides: Mapping[str, object]) -> PinMap:
        """This map changed by a `[pins]` table, such as `{"ok": 3, "buzzer": False, "lamps": [18, 19, 26]}`."""
        single: dict[str, int | None] = {**self.keys, "buzzer": self.buzzer, "light": self.light}
        lamps, decoder = self.lamps, self.lamp_decoder
        for typed, value in overrides.items():
            name = _name(typed)
            if name == "lamps":
                if value is not False and not isinstance(value, list | tuple):
                    raise PinError("lamps must be a list of pins, such as [18, 19, 26], or false")
                lamps = tuple(_number(name, pin) for pin in value or ())
            elif name == "lamp_decoder":
                if not isinstance(value, bool):
                    raise PinError("lamp_decoder must be true or false")
                decoder = value
            else:
                single[name] = None if value is False else _number(name, value)
        keys = {name: pin for name in KEY_PINS if (pin := single.get(name)) is not None}
        return PinMap(MappingProxyType(keys), single["buzzer"], single["light"], lamps, decoder)


def _name(typed: str) -> str:
    name = re.sub(r"[\s-]", "_", typed.strip().lower())
    if name in NAMES:
        return name
    nearest = difflib.get_close_matches(name, NAMES, n=1, cutoff=0.3)
    hint = f"did you mean {nearest[0]!r}?" if nearest else f"the names are {', '.join(NAMES)}"
    raise PinError(f"no pin is called {typed[:40]!r}; {hint}")


def _number(name: str, value: object) -> int:
    if type(value) is int:
        return value
    if isinstance(value, str) and (match := re.fullmatch(r"(?:gpio|bcm)? ?([0-9]{1,2})", value.strip().lower())):
        return int(match[1])
    raise PinError(f"{name} must be a GPIO number, or false if it is not wired, not {str(value)[:40]!r}")


def open_pins(chip: int | None = None) -> Factory:
    """The real pins, through lgpio: the only driver for a Pi 5, and the one whose debouncing we rely on."""
    try:
        with _writable_folder():
            from hardware.lgpio_factory import open_header
    except Exception as error:  # A wrong lgpio fails with anything from OSError to AttributeError.
        raise PinError(
            f"lgpio cannot be loaded ({error}). Keys need a Raspberry Pi, and there: sudo apt install python3-lgpio"
        ) from error
    return open_header(chip)


def _writable_folder() -> contextlib.AbstractContextManager[object]:
    """Importing lgpio makes a pipe in the working directory, and fails where it may not."""
    if os.access(Path(), os.W_OK):
        return contextlib.nullcontext()
    stack = contextlib.ExitStack()
    stack.enter_context(contextlib.chdir(stack.enter_context(tempfile.TemporaryDirectory())))
    return stack


@contextlib.contextmanager
def claiming() -> Iterator[contextlib.ExitStack]:
    """Gives a stack to put devices on. If a pin is refused, those before it are freed and the refusal is explained."""
    devices = contextlib.ExitStack()
    try:
        yield devices
    except Exception as error:  # lgpio's own errors come straight through gpiozero.
        devices.close()
        raise PinError(
            f"a pin could not be claimed ({error}). Stop any other table (sudo systemctl stop liars-dice), "
            "and turn off SPI, 1-Wire and I2S with sudo raspi-config"
        ) from error
