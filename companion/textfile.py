"""Text as people really save and type it."""

import codecs
import json
import re
from pathlib import Path

from companion.errors import MalformedError
from companion.fields import Json, group, unique

DEEPEST = 16

# UTF-32 first, since its little-endian mark starts like UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# A string's closing quote is optional, so that a line full of quotes is still scanned only once.
_TOKEN = re.compile(
    r""""(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|#.*|[\[\]{}\xa0\u3000]|\b(?:true|false|null)\b""", re.IGNORECASE
)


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
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and 0 in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        message = f"Line {line} is cut off, or is not UTF-8 or UTF-16 text: save the file as UTF-8"
        raise MalformedError(message, line) from None
    return text.lstrip("\ufeff").removesuffix("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def tidy(text: str) -> str:
    """JSON or TOML with TRUE and False in lower case, and plain spaces. Refuses deep nesting before a parser does."""
    depth = 0

    def lower(found: re.Match[str]) -> str:
        nonlocal depth
        token = found.group()
        depth = max(0, depth + (token in ("[", "{")) - (token in ("]", "}")))
        if depth > DEEPEST:
            raise MalformedError(f"Brackets are nested deeper than the limit of {DEEPEST}")
        return token.lower() if token[0].isalpha() else " " if token.isspace() else token

    return _TOKEN.sub(lower, text)


def json_object(text: str) -> Json:
    """One JSON object, with its keys in lower case."""
    try:
        value = json.loads(tidy(text).strip(), object_pairs_hook=unique)
    except json.JSONDecodeError as error:
        if text.lstrip().startswith("{") and not text.rstrip().endswith(("}", ",")):
            raise MalformedError("This is cut off before its closing }") from None
        raise MalformedError(f"This is not JSON: {error.msg} (column {error.colno}){quote_advice(text)}") from None
    except ValueError:
        raise MalformedError("A number is far too long") from None
    if not isinstance(value, dict):
        raise MalformedError("Expected a JSON object, in { }")
    return group("", value)


def quote_advice(text: str) -> str:
    return '. Use straight quotes ("), not curly ones' if "\u201c" in text or "\u201d" in text else ""
