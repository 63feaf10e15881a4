"""The one catalogue of sentences, for Python and the scripts. Each is written in English, and looked up by gettext."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, partial, reduce
from gettext import GNUTranslations, NullTranslations, c2py
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.messages import Catalog

FOLDER = Path(__file__).parent
TITLES = {"en": "English", "es": "Español", "fr": "Français", "de": "Deutsch", "zh": "简体中文"}
LANGUAGES = {code: title for code, title in TITLES.items() if code == "en" or (FOLDER / f"{code}.po").exists()}
YOU = "You"  # the demo's player, who is spoken to and not about

Sentence = Callable[[], str]
"""Words that are kept for a while, and so are looked up only when they are shown."""

_language = ContextVar("language", default="en")


def _catalogue(code: str) -> "Catalog":
    from babel.messages.pofile import read_po  # An English table does without it.

    return read_po(BytesIO((FOLDER / f"{code}.po").read_bytes()))


@cache
def translations(code: str) -> NullTranslations:
    if code == "en":
        return NullTranslations()
    from babel.messages.mofile import write_mo

    write_mo(compiled := BytesIO(), _catalogue(code))
    return GNUTranslations(BytesIO(compiled.getvalue()))


@cache
def for_scripts(code: str) -> dict[str, object]:
    """Each sentence's forms, by its English, and which form each count below 200 takes."""
    catalogue = None if code == "en" else _catalogue(code)
    forms = {each.id[0] if each.pluralizable else each.id: each.string for each in catalogue or () if each.id}
    form_of = c2py(catalogue.plural_expr if catalogue else "n != 1")
    return {"language": code, "sentences": forms, "forms": [int(form_of(count)) for count in range(200)]}


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Outside this, as on the command line, all is in English."""
    before = _language.set(code)
    try:
        yield
    finally:
        _language.reset(before)


def _said(value: object) -> object:
    return _("You") if value == YOU else value


def _(message: str, /, **values: object) -> str:
    return translations(_language.get()).gettext(message).format_map({key: _said(each) for key, each in values.items()})


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    return translations(_language.get()).ngettext(one, many, count).format(count=count, **values)


def N_(message: str) -> str:
    """Marks a sentence for the catalogue. `_` looks it up later."""
    return message


def plural(one: str, many: str) -> Callable[[int], str]:
    return partial(ngettext, one, many)


def about(name: str, somebody: str, you: str, /, **values: object) -> str:
    return _(you if name == YOU else somebody, name=name, **values)


def _in_a_row(others: str, last: str) -> str:
    return _("{others}, {last}", others=others, last=last)


def listed(names: Sequence[str]) -> str:
    names = [str(_said(name)) for name in names]
    return (
        _("{others} and {last}", others=reduce(_in_a_row, names[:-1]), last=names[-1]) if names[1:] else "".join(names)
    )


def numeral(number: float) -> str:
    from babel.numbers import format_decimal

    return format_decimal(number, locale=_language.get())


def percentage(share: float, decimals: int = 0) -> str:
    from babel.numbers import format_percent

    return format_percent(round(share, 2 + decimals), locale=_language.get(), decimal_quantization=False)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
