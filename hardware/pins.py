"""Which GPIO pin does what, and the one way to the real pins."""

from __future__ import annotations

import contextlib
import difflib
import os
import re
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Literal

import msgspec

if TYPE_CHECKING:  # The map is also wanted by the doctor, which must run where gpiozero is broken.
    from gpiozero import Factory

KEY_PINS = MappingProxyType(
    {str(face): face + 3 for face in range(1, 7)}
    | {"plus": 10, "minus": 11, "ok": 17, "undo": 22, "spot_on": 27}
    | {f"liar{seat}": pin for seat, pin in enumerate((23, 24, 25, 16, 20, 21), 1)}
)
# What may be set under [pins], and how to say so.
SHAPES: dict[str, tuple[object, str]] = {
    **dict.fromkeys((*KEY_PINS, "buzzer", "light"), (int | None, "a GPIO number, or false if it is not wired")),
    "lamps": (tuple[int, ...] | None, "a list of pins, such as [18, 19, 26], or false"),
    "lamp_decoder": (bool, "true or false"),
}
DEVICES = Path("/dev")
FIRST_OUTPUT = 9
SEATS = 6

Cause = Literal["settings", "software", "absent", "forbidden", "busy"]


class PinError(ValueError):
    """Pins that cannot be used. The message gives the cure, in English."""

    def __init__(self, detail: str, cause: Cause = "settings") -> None:
        super().__init__(detail)
        self.cause = cause


class PinMap(msgspec.Struct, frozen=True):
    """GPIO (BCM) numbers, not places on the header. A part that is not wired is left out, or None.

    With `lamp_decoder`, the lamp pins spell the seat's number in binary, lowest bit first, for a 3-to-8 decoder.
    Without it, each seat has a lamp pin of its own.
    """

    keys: Mapping[str, int] = KEY_PINS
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

    def keys_in_use(self, seat_buttons: bool) -> list[str]:
        return [key for key in self.keys if seat_buttons or key == "liar1" or not key.startswith("liar")]

    def with_overrides(self, overrides: Mapping[str, object]) -> PinMap:
        """This map changed by a `[pins]` table, such as `{"ok": 3, "buzzer": False, "lamps": [18, 19, 26]}`."""
        parts: dict[str, Any] = {**self.keys, **msgspec.structs.asdict(self)}
        for typed, value in overrides.items():
            name = re.sub(r"[\s-]", "_", typed.strip().lower())
            if name not in SHAPES:
                nearest = difflib.get_close_matches(name, SHAPES, n=1, cutoff=0.3)
                hint = f"did you mean {nearest[0]!r}?" if nearest else f"the names are {', '.join(SHAPES)}"
                raise PinError(f"no pin is called {typed[:40]!r}; {hint}")
            shape, words = SHAPES[name]
            try:
                parts[name] = msgspec.convert(value if shape is bool else _as_numbers(value), shape)
            except msgspec.ValidationError:
                raise PinError(f"{name} must be {words}, not {str(value)[:40]!r}") from None
        keys = MappingProxyType({name: pin for name in KEY_PINS if (pin := parts.get(name)) is not None})
        return PinMap(keys, parts["buzzer"], parts["light"], parts["lamps"] or (), parts["lamp_decoder"])


def _as_numbers(typed: object) -> object:
    """People write "GPIO17" for 17, and TOML has only false for nothing."""
    if isinstance(typed, list):
        return [*map(_as_numbers, typed)]
    if isinstance(typed, str) and (match := re.fullmatch(r"(?:gpio|bcm)? ?([0-9]{1,2})", typed.strip().lower())):
        return int(match[1])
    return None if typed is False else typed


def open_pins(chip: int | None = None) -> Factory:
    """The real pins, through lgpio: the only driver for a Pi 5, and the one whose debouncing we rely on."""
    try:
        with _writable_folder():
            from hardware.lgpio_factory import open_header
    except Exception as error:  # A wrong lgpio fails with anything from OSError to AttributeError.
        cure = "Keys need a Raspberry Pi, and there: sudo apt install python3-lgpio"
        raise PinError(f"lgpio cannot be loaded ({error}). {cure}", "software") from error
    # Listed, not counted up to: a Pi 5's header has been on chip 4, 0 and 15, as its kernel changed.
    return open_header(chip, sorted(int(path.name[8:]) for path in DEVICES.glob("gpiochip[0-9]*")))


def _writable_folder() -> contextlib.AbstractContextManager[object]:
    """Importing lgpio makes a pipe in the working directory, and fails where it may not."""
    if os.access(Path(), os.W_OK):
        return contextlib.nullcontext()
    stack = contextlib.ExitStack()
    stack.enter_context(contextlib.chdir(stack.enter_context(tempfile.TemporaryDirectory())))
    return stack


@contextlib.contextmanager
def taking_pins() -> Iterator[contextlib.ExitStack]:
    """Gives a stack to put devices on. If a pin is refused, those before it are freed and the refusal is explained."""
    devices = contextlib.ExitStack()
    try:
        yield devices
    except Exception as error:  # lgpio's own errors come straight through gpiozero.
        devices.close()
        raise PinError(
            f"a pin is not free ({error}). Stop any other table (sudo systemctl stop liars-dice), "
            "and turn off SPI, 1-Wire and I2S with sudo raspi-config",
            "busy",
        ) from error
