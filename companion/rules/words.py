"""How numbers are said at the table."""

from collections.abc import Sequence

NUMBERS = ("no", "one", "two", "three", "four", "five", "six")
_FACES = ("", "ones", "twos", "threes", "fours", "fives", "sixes")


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
