"""A small file beside a database that says how far it had got.

SQLite drops a damaged or missing -wal without a word, and opens as it was some commits before. Only this can tell.
"""

import os
import zlib
from pathlib import Path

import msgspec
from msgspec import Struct

from companion.store import files

_SIZE = 256  # always the same, so that it is rewritten in place, within one sector, even on a full disk


class Marker(Struct, frozen=True):
    version: int
    position: int
    counts: dict[str, int] = {}


def read_mark(path: Path) -> Marker | None:
    """None if it is missing or damaged."""
    try:
        checksum, _space, text = path.read_bytes().rstrip().partition(b" ")
        return msgspec.json.decode(text, type=Marker) if int(checksum) == zlib.crc32(text) else None
    except (OSError, ValueError, msgspec.DecodeError):
        return None


def write_mark(path: Path, mark: Marker) -> None:
    text, is_new = msgspec.json.encode(mark), not path.exists()
    with path.open("wb" if is_new else "r+b", buffering=0) as file:
        file.write((b"%d %s" % (zlib.crc32(text), text)).ljust(_SIZE))
        getattr(os, "fdatasync", os.fsync)(file.fileno())
    if is_new:
        files.sync_folder(path.parent)
