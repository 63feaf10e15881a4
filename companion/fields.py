"""Checks on the fields of records, settings and actions. Letter case matters only in names."""

import difflib
import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from companion.errors import MalformedError

Json = dict[str, Any]
Check = Callable[[str, Any], Any]

# These would let a name break a line, or turn the text after it round.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def quoted(value: object) -> str:
    """A value as a message shows it: short, and safe for a terminal."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a group of fields"
    shown = _UNPRINTABLE.sub("?", json.dumps(value, ensure_ascii=False, default=str))
    return shown if len(shown) <= 40 else shown[:37] + "..."


def unknown(what: str, word: str, known: Iterable[str]) -> MalformedError:
    known = list(known)
    nearest = difflib.get_close_matches(word[:40], known, n=1, cutoff=0.5)
    advice = f'did you mean "{nearest[0]}"?' if nearest else f"expected {', '.join(known) or 'none'}"
    return MalformedError(f"Unknown {what} {quoted(word)}: {advice}")


def _expect(condition: bool, key: str, wanted: str, value: object) -> None:
    if not condition:
        raise MalformedError(f'"{key}" must be {wanted}, not {quoted(value)}')


def refuse_newer(what: str, version: object, known: int) -> None:
    """Comes before the other checks, which would only stumble over the newer format's fields."""
    if type(version) is int and version > known:
        raise MalformedError(f"{what} in format {version}, from a newer version: this one reads {known}")


def flag(key: str, value: Any) -> Any:
    _expect(isinstance(value, bool), key, "true or false", value)
    return value


@dataclass(frozen=True)
class Whole:
    least: int
    most: int

    def __call__(self, key: str, value: Any) -> Any:
        fits = type(value) in (int, float) and self.least <= value <= self.most and value == int(value)
        quotes = " without quotes" if isinstance(value, str) else ""
        _expect(fits, key, f"a whole number from {self.least} to {self.most}{quotes}", value)
        return int(value)


def one_of(choices: Iterable[str]) -> Check:
    known = list(choices)

    def check(key: str, value: Any) -> str:
        _expect(isinstance(value, str), key, f"one of {', '.join(known)}", value)
        word = unicodedata.normalize("NFKC", value).strip().lower()
        if word not in known:
            raise unknown(f'"{key}" value', word, known)
        return word

    return check


def text(longest: int) -> Check:
    def check(key: str, value: Any) -> str:
        _expect(isinstance(value, str), key, "text", value)
        _expect(0 < len(value.strip()) <= longest, key, f"1 to {longest} characters long", value)
        _expect(not _UNPRINTABLE.search(value.strip()), key, "free of control characters", value)
        return unicodedata.normalize("NFC", value.strip())

    return check


def hex_digits(count: int) -> Check:
    def check(key: str, value: Any) -> str:
        fits = isinstance(value, str) and re.fullmatch(f"[0-9a-fA-F]{{{count}}}", value) is not None
        _expect(fits, key, f"{count} hex digits", value)
        return str(value).lower()

    return check


def list_of(item: Check, least: int, most: int) -> Check:
    def check(key: str, value: Any) -> list[Any]:
        _expect(isinstance(value, list), key, "a list", value)
        _expect(least <= len(value) <= most, key, f"a list of {least} to {most} items", len(value))
        return [item(key, each) for each in value]

    return check


def or_null(check: Check) -> Check:
    return lambda key, value: None if value is None else check(key, value)


def group(key: str, value: Any) -> Json:
    """An object or table, with its keys in lower case."""
    _expect(isinstance(value, dict), key, "a group of named fields", value)
    return unique((name.strip().lower(), each) for name, each in value.items())


def unique(pairs: Iterable[tuple[str, Any]]) -> Json:
    found: Json = {}
    for key, value in pairs:
        if key in found:
            raise MalformedError(f"{quoted(key)} is given twice")
        found[key] = value
    return found


def checked(raw: Json, shape: Mapping[str, Check], what: str = "field") -> Json:
    """The fields of a `group`, cleaned. In `shape`, a key that ends in "?" is optional."""
    checks = {key.rstrip("?"): check for key, check in shape.items()}
    for key in raw:
        if key not in checks:
            raise unknown(what, key, checks)
    for key in shape:
        if not key.endswith("?") and key not in raw:
            raise MalformedError(f'The {what} "{key}" is missing')
    return {key: check(key, raw[key]) for key, check in checks.items() if key in raw}
