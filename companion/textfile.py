"""Text as people really save and type it."""

import json
import re
from pathlib import Path

from companion.errors import MalformedError
from companion.language import N_, _, numeral
from companion.validation import Json, lower_keys

TOO_DEEP = N_("Brackets are nested deeper than can be read")
_LOOSE = re.compile(r"""("(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#.*)|\b(true|false|null)\b|[\xa0\u3000]""", re.IGNORECASE)


def read_text(path: Path, largest: int) -> str:
    """A file's text, with plain newlines. A file of more than `largest` bytes is refused unread."""
    try:
        with path.open("rb") as file:
            data = file.read(largest + 1)
    except OSError as error:
        raise MalformedError(_("Cannot read the file: {cause}", cause=error.strerror)) from None
    if len(data) > largest:
        raise MalformedError(_("The file is larger than the limit of {size} kB", size=numeral(largest // 1000)))
    return decode(data)


def decode(data: bytes) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        message = _("Line {line} is cut off, or is not UTF-8 or UTF-16 text: save the file as UTF-8", line=line)
        raise MalformedError(message, line) from None
    return text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def tidy(text: str) -> str:
    """JSON or TOML with TRUE in lower case and plain spaces, outside its quotes and comments."""
    return _LOOSE.sub(lambda found: found[1] or (found[2] or " ").lower(), text)


def json_object(text: str) -> Json:
    """One JSON object, with its keys in lower case."""
    try:
        value = json.loads(tidy(text).strip(), object_pairs_hook=lower_keys)
    except json.JSONDecodeError as error:
        if text.lstrip().startswith("{") and not text.rstrip().endswith(("}", ",")):
            raise MalformedError(_("This is cut off before its closing {brace}", brace="}")) from None
        message = _("This is not JSON: {cause} (column {column})", cause=error.msg, column=error.colno)
        raise MalformedError(message + quote_advice(text)) from None
    except ValueError:
        raise MalformedError(_("A number is far too long")) from None
    except RecursionError:
        raise MalformedError(_(TOO_DEEP)) from None
    if not isinstance(value, dict):
        raise MalformedError(_("Expected a JSON object, in {braces}", braces="{ }"))
    return value


def quote_advice(text: str) -> str:
    return ". " + _('Use straight quotes ("), not curly ones') if "\u201c" in text or "\u201d" in text else ""
