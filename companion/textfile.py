"""Text as people really save and type it."""

import json
import re
from pathlib import Path

from companion.errors import MalformedError
from companion.validation import Json, lower_keys

TOO_DEEP = "Brackets are nested deeper than can be read"
_LOOSE = re.compile(r"""("(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#.*)|\b(true|false|null)\b|[\xa0\u3000]""", re.IGNORECASE)


def read_text(path: Path, largest: int) -> str:
    """A file's text, with plain newlines. A file of more than `largest` bytes is refused unread."""
    try:
        with path.open("rb") as file:
            data = file.read(largest + 1)
    except OSError as error:
        raise MalformedError(f"Cannot read the file: {error.strerror}") from None
    if len(data) > largest:
        raise MalformedError(f"The file is larger than the limit of {largest // 1000:,} kB")
    return decode(data)


def decode(data: bytes) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        message = f"Line {line} is cut off, or is not UTF-8 or UTF-16 text: save the file as UTF-8"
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
            raise MalformedError("This is cut off before its closing }") from None
        raise MalformedError(f"This is not JSON: {error.msg} (column {error.colno}){quote_advice(text)}") from None
    except ValueError:
        raise MalformedError("A number is far too long") from None
    except RecursionError:
        raise MalformedError(TOO_DEEP) from None
    if not isinstance(value, dict):
        raise MalformedError("Expected a JSON object, in { }")
    return value


def quote_advice(text: str) -> str:
    return '. Use straight quotes ("), not curly ones' if "\u201c" in text or "\u201d" in text else ""
