"""Turns what people and programs wrote into typed values. msgspec judges it; this forgives, and words the refusals."""

import difflib
import json
import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Literal, TypeVar, Union, get_args, get_origin

import msgspec
from msgspec import Meta, Struct

from companion.errors import MalformedError
from companion.language import N_, _

Json = dict[str, object]
T = TypeVar("T")

# These would let a name break a line, or turn the text after it round.
_UNPRINTABLE = "\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff"
PRINTABLE = Meta(pattern=rf"\A[^{_UNPRINTABLE}]*\Z", description=N_("free of control characters"))
ANY_CASE = Meta(extra={"any_case": True})
AS_WRITTEN = Meta(extra={"as_written": True})  # for another program's names, whose case matters


_REFUSED = (msgspec.ValidationError, UnicodeError, SystemError)  # The last is msgspec 0.18, for a huge number.


class Fields(Struct, frozen=True, forbid_unknown_fields=True):
    """Named fields from outside, among which an unknown one is an error."""


def checked(raw: object, kind: type[T], key: str = "") -> T:
    """Letter case matters only in free text, such as names. Raises MalformedError."""
    value = _tidied(raw, kind)
    try:
        return msgspec.convert(value, kind)
    except _REFUSED:
        raise _refusal(value, kind, key) from None


def as_json(value: Struct) -> Json:
    return msgspec.json.decode(msgspec.json.encode(value), type=Json)


def quoted(value: object) -> str:
    """A value as a message shows it: short, and safe for a terminal."""
    if isinstance(value, list | dict):
        return _("a list") if isinstance(value, list) else _("a group of fields")
    shown = re.sub(f"[{_UNPRINTABLE}]", "?", json.dumps(value, ensure_ascii=False, default=str))
    return shown if len(shown) <= 40 else shown[:37] + "..."


def unknown(what: str, word: str, known: Iterable[str]) -> MalformedError:
    known = list(known)
    if nearest := difflib.get_close_matches(word[:40], known, n=1, cutoff=0.5):
        advice = _('did you mean "{word}"?', word=nearest[0])
    else:
        advice = _("expected {words}", words=", ".join(known) or _("none"))
    return MalformedError(_("Unknown {what} {word}: {advice}", what=what, word=quoted(word), advice=advice))


def refuse_newer(what: str, version: object, known: int) -> None:
    """Comes before the other checks, which would only stumble over the newer format's fields."""
    if type(version) is int and version > known:
        raise MalformedError(f"{what} in format {version}, from a newer version: this one reads {known}")


def lower_keys(pairs: Iterable[tuple[str, object]]) -> Json:
    found: Json = {}
    for key, value in pairs:
        if (key := key.strip().lower()) in found:
            raise MalformedError(_("{key} is given twice", key=quoted(key)))
        found[key] = value
    return found


def unwrapped(kind: object) -> tuple[object, list[Meta]]:
    """A type without its `| None`, and the limits that are set on it."""
    if get_origin(kind) in (Union, UnionType):
        kind = next(each for each in get_args(kind) if each not in (NoneType, msgspec.UnsetType))
    bare, *limits = get_args(kind) if get_origin(kind) is Annotated else (kind,)
    return bare, limits


@cache
def fields_of(kind: object) -> dict[str, msgspec.structs.FieldInfo] | None:
    if isinstance(kind, type) and issubclass(kind, Struct):
        return {field.encode_name: field for field in msgspec.structs.fields(kind)}
    return None


def _tidied(value: object, kind: object) -> object:
    if not isinstance(value, dict | list | str):
        return int(value) if isinstance(value, float) and value.is_integer() else value
    bare, limits = unwrapped(kind)
    if AS_WRITTEN in limits:
        return value
    if isinstance(value, dict):
        fields = fields_of(bare) or {}
        pairs = lower_keys(value.items()).items()
        return {key: _tidied(each, fields[key].type) if key in fields else each for key, each in pairs}
    if isinstance(value, list):
        return [_tidied(each, get_args(bare)[0]) for each in value] if get_origin(bare) is tuple else value
    if get_origin(bare) is Literal or ANY_CASE in limits:
        return unicodedata.normalize("NFKC", value).strip().lower()
    return unicodedata.normalize("NFC", value.strip())


def _fits(value: object, kind: object) -> bool:
    try:
        msgspec.convert(value, kind)
    except _REFUSED:
        return False
    return True


def _refusal(value: object, kind: object, key: str) -> MalformedError:
    """Finds the smallest part that msgspec refuses, and says what it should have been."""
    bare, limits = unwrapped(kind)
    fields, parts = fields_of(bare), []
    if fields is not None and isinstance(value, dict):
        for name in (name for name in value if name not in fields):
            return unknown(key or _("field"), name, fields)
        for name in (name for name, field in fields.items() if field.required and name not in value):
            return MalformedError(_('The field "{name}" is missing', name=name))
        parts = [(value[name], fields[name].type, name) for name in value]
    elif get_origin(bare) is tuple and isinstance(value, list):
        parts = [(each, get_args(bare)[0], key) for each in value]
    elif get_origin(bare) is Literal and isinstance(value, str):
        return unknown(_('"{key}" value', key=key), value, map(str, get_args(bare)))
    if part := next((part for part in parts if not _fits(*part[:2])), None):
        return _refusal(*part)
    limit = next((each for each in limits if not _fits(value, Annotated[bare, each])), Meta())
    if limit.title and isinstance(value, str):
        return MalformedError(_(limit.title))  # A whole sentence, for what players type.
    wanted = _wanted(bare, limit, value)
    return MalformedError(_('"{key}" must be {wanted}, not {value}', key=key, wanted=wanted, value=quoted(value)))


def _wanted(kind: object, limit: Meta, value: object) -> str:
    least, most = limit.min_length or 0, limit.max_length
    if limit.description:
        return _(limit.description)
    if kind is int and limit.le:
        number = _("a whole number from {least} to {most}", least=limit.ge, most=limit.le)
        return _("{number} without quotes", number=number) if isinstance(value, str) else number
    if kind is str:
        return _("{least} to {most} characters long", least=least, most=most) if isinstance(value, str) else _("text")
    if get_origin(kind) is tuple:
        return _("a list of {least} to {most} items", least=least, most=most)
    if get_origin(kind) is Literal:
        return _("one of {words}", words=", ".join(map(str, get_args(kind))))
    return _("true or false") if kind is bool else _("a whole number") if kind is int else _("a group of named fields")
