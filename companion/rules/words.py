"""How numbers are said at the table."""

import re
from collections.abc import Sequence

NUMBERS = ("no", "one", "two", "three", "four", "five", "six")
_FACES = ("", "ones", "twos", "threes", "fours", "fives", "sixes")
_TO_YOU = {"'s": "r", " is": " are", " has": " have"} | {
    f" {verb}s": f" {verb}" for verb in ("call", "fold", "open", "take", "win")
}


def faces(face: int) -> str:
    return _FACES[face]


def of_face(count: int, face: int) -> str:
    return f"{count} {NUMBERS[face] if count == 1 else faces(face)}"


def dice(count: int) -> str:
    return "1 die" if count == 1 else f"{count} dice"


def chips(count: int) -> str:
    return "1 chip" if count == 1 else f"{count} chips"


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def agreeing(text: str) -> str:
    """The demo's player is called You, and should not be told "You wins"."""
    return re.sub(rf"\bYou({'|'.join(_TO_YOU)})\b", lambda found: f"You{_TO_YOU[found[1]]}", text)
