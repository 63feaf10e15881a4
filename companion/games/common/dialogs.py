"""The questions that every keypad exchange is built from.

A dialog is a generator: it yields what the screen should show, is sent keys, and returns its answer.
It knows nothing of time, so its keys alone must say where an entry ends.
"""

from collections.abc import Callable, Collection, Generator, Mapping, Sequence
from typing import TypeVar

from msgspec import Struct

from companion.actions import Action, Dice
from companion.language import _, ngettext

DIGITS = ("1", "2", "3", "4", "5", "6")
STEPS = {"plus": 1, "minus": -1}

T = TypeVar("T")


class Pad(Struct, frozen=True):
    seat_buttons: bool = False  # each seat has its own LIAR button
    computers_press: bool = False  # so a shared button may have been pressed by one of them

    def seat_of(self, key: str) -> int | None:
        """Whose LIAR button this is. The first is the shared pad's, unless every seat has one."""
        is_own = key.startswith("liar") and (self.seat_buttons or key != "liar1")
        return int(key.removeprefix("liar")) - 1 if is_own else None


class Prompt(Struct, frozen=True):
    title: str
    typed: str = ""
    options: tuple[tuple[str, str], ...] = ()
    shouted: bool = False  # people lift their cups at the shout, long before its details are in
    refusal: str = ""  # why the last key was not taken


Dialog = Generator[Prompt, str, T]
Exchange = Dialog[Sequence[Action | str]]
"""Ends with the actions to carry out, and perhaps a key that cut it short and is to be pressed afresh."""


class CancelledError(Exception):
    """UNDO has ended the exchange with nothing done."""


def is_challenge(key: str) -> bool:
    return key == "spot_on" or key.startswith("liar")


def steps(count: int) -> list[str]:
    return ["plus"] * count + ["minus"] * -count


def ask(prompt: Prompt) -> Dialog[str]:
    key = yield prompt
    if key == "undo":
        raise CancelledError
    return key


def choose(title: str, options: Mapping[str, str], shouted: bool = False) -> Dialog[str]:
    while (key := (yield from ask(Prompt(title, options=tuple(options.items()), shouted=shouted)))) not in options:
        pass
    return key


def confirm(title: str) -> Dialog[str]:
    return choose(title, {"ok": _("Yes"), "undo": _("No")})


def choose_seat(title: str, name: Callable[[int], str], seats: Collection[int], shouted: bool = False) -> Dialog[int]:
    """Seats past the sixth are on a second page, behind +."""
    starts = sorted({seat - seat % len(DIGITS) for seat in seats})
    more = {"plus": _("Other seats")} if starts[1:] else {}
    while True:
        page = {key: name(seat) for seat, key in enumerate(DIGITS, starts[0]) if seat in seats}
        if (key := (yield from choose(title, page | more, shouted))) in page:
            return starts[0] + int(key) - 1
        starts.append(starts.pop(0))


def keys_of_seat(seat: int, among: Sequence[int]) -> list[str]:
    """The answer to `choose_seat`."""
    return ["plus"] * (seat >= len(DIGITS) > min(among)) + [DIGITS[seat % len(DIGITS)]]


def edited(dice: Dice, key: str) -> Dice:
    """UNDO rubs one out, and with the last of them the entry itself."""
    if key == "undo" and len(dice) <= 1:
        raise CancelledError
    return dice[:-1] if key == "undo" else (*dice, int(key)) if key in DIGITS else dice


def type_dice(title: str, count: int, key: str = "") -> Dialog[Dice]:
    """Only OK ends a cup, so a die too many or too few is noticed, and never runs into the next entry."""
    dice: Dice = ()
    while key != "ok" or len(dice) != count:
        dice = edited(dice, key)
        wrong = ngettext(
            "That cup has {count} die, and you have typed {typed}",
            "That cup has {count} dice, and you have typed {typed}",
            count,
            typed=len(dice),
        )
        done = (("ok", _("Done")),) if len(dice) == count else ()
        typed = " ".join([*map(str, dice), *"_" * (count - len(dice))])
        refused = key == "ok" or (key in DIGITS and len(dice) > count)
        key = yield Prompt(title, typed, (*done, ("undo", _("Rub out"))), refusal=wrong * refused)
    return dice


def set_number(title: str, number: int, least: int = 1) -> Dialog[int]:
    options = (("plus", _("More")), ("minus", _("Fewer")), ("ok", _("Done")))
    while (key := (yield from ask(Prompt(title, str(number), options)))) != "ok":
        number = int(key) if key in DIGITS else max(least, number + STEPS.get(key, 0))
    return number
