"""The questions that every keypad exchange is built from."""

from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from companion.fields import Json
from companion.rules import words
from companion.rules.state import Player
from companion.table import commands
from companion.table.desk import Desk
from companion.table.pairing import KEYPAD

DIGITS = ("1", "2", "3", "4", "5", "6")
STEPS = {"plus": 1, "minus": -1}
SILENCE = "silence"  # sent in place of a key when a prompt's wait has run out

T = TypeVar("T")


@dataclass(frozen=True)
class Prompt:
    title: str
    typed: str = ""
    options: tuple[tuple[str, str], ...] = ()
    wait_s: float = 60


Dialog = Generator[Prompt, str, T]


class CancelledError(Exception):
    """UNDO, or silence, has ended the exchange with nothing done."""


def do(desk: Desk, action: Json) -> None:
    commands.carry_out(desk, commands.parse_command(action), KEYPAD)


def ask(prompt: Prompt) -> Dialog[str]:
    key = yield prompt
    if key in ("undo", SILENCE):
        raise CancelledError
    return key


def choose(title: str, options: Mapping[str, str]) -> Dialog[str]:
    while (key := (yield from ask(Prompt(title, options=tuple(options.items()))))) not in options:
        pass
    return key


def choose_seat(title: str, players: Sequence[Player], seats: Sequence[int]) -> Dialog[int]:
    return int((yield from choose(title, {str(seat + 1): players[seat].name for seat in seats}))) - 1


def type_digits(title: str, count: int, typed: str = "", hidden: bool = False) -> Dialog[str]:
    """Ends with the last digit. UNDO rubs one out."""
    while len(typed) < count:
        key = yield Prompt(title, " ".join("•" * len(typed) if hidden else typed))
        if key == SILENCE or (key == "undo" and not typed):
            raise CancelledError
        typed = typed[:-1] if key == "undo" else typed + key * (key in DIGITS)
    return typed


def type_dice(name: str, count: int, typed: str = "") -> Dialog[list[int]]:
    return [int(digit) for digit in (yield from type_digits(f"{name}'s {words.dice(count)}", count, typed))]


def set_number(title: str, number: int) -> Dialog[int]:
    options = (("plus", "More"), ("minus", "Fewer"), ("ok", "Done"))
    while (key := (yield from ask(Prompt(title, str(number), options)))) != "ok":
        number = int(key) if key in DIGITS else max(1, number + STEPS.get(key, 0))
    return number
