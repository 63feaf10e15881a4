"""When two names are one name, in which order names go, and which are nobody's own."""

import re
import unicodedata
from collections.abc import Collection
from functools import cache

from companion.language import FOLDER, N_, _

_DEFAULT = N_("Player {number}")
# Letters and a Braille pattern that are drawn as nothing.
_BLANK = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800"), " ")
# What keyboards type for an apostrophe, a quote and a hyphen.
_SWAPPED = {
    "'": "`\u00b4\u02b9\u02bb\u02bc\u2018\u2019\u201a\u201b\u2032",
    '"': "\u00ab\u00bb\u201c\u201d\u201e\u2033",
    "-": "\u2010\u2011\u2012\u2013\u2014\u2212",
}
_MARKS = {ord(mark): plain for plain, marks in _SWAPPED.items() for mark in marks}

_sort_keys: dict[str, tuple[int, ...]] = {}


def spelling(name: str) -> str:
    """Without capitals or what cannot be seen. Stored edits to the league hold these, so it must never change."""
    plain = unicodedata.normalize("NFKC", name).casefold().translate(_BLANK)
    seen = "".join(each for each in plain if unicodedata.category(each) != "Cf" and not "\ufe00" <= each <= "\ufe0f")
    return " ".join(seen.replace("\u034f", "").split())


def same_name_key(name: str) -> str:
    """The same for names that look alike, and empty for one that cannot be seen."""
    return spelling(name.translate(_MARKS))


def alphabetical(names: Collection[str]) -> list[str]:
    """By Unicode's collation. Its tables take 11 MB, so they are loaded only for a new name, and not kept."""
    if new := set(names) - _sort_keys.keys():
        from pyuca import Collator

        collator = Collator()
        _sort_keys.update({name: collator.sort_key(same_name_key(name)) for name in new})
    return sorted(names, key=_sort_keys.__getitem__)


def default_name(number: int) -> str:
    return _(_DEFAULT, number=number)


def default_number(name: str) -> int | None:
    """The 2 of "Player 2", in any language, since a table's can change while its seats stay."""
    key = spelling(name)
    digits = re.search(r"\d{1,2}", key)
    return int(digits[0]) if digits and key.replace(digits[0], "{number}", 1) in _default_names() else None


@cache
def _default_names() -> frozenset[str]:
    """Picked out of the catalogues, which take a Pi seconds to parse."""
    entry = re.compile(rf'^msgid "{re.escape(_DEFAULT)}"\s+msgstr "(.+)"', re.MULTILINE)
    translated = (each for path in FOLDER.glob("*.po") for each in entry.findall(path.read_text("utf-8")))
    return frozenset(map(spelling, (_DEFAULT, *translated)))
