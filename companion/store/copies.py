"""Judging one copy of a database, be it the live file or a backup: is it sound, and how far had it got?"""

import sqlite3
import zlib
from collections.abc import Callable
from contextlib import AbstractContextManager, closing
from dataclasses import dataclass
from pathlib import Path

from msgspec import MsgspecError

from companion.store import tally

VERSION = 3

# These say that the disk is at fault, not the file.
_DISK_FAULTS = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_BUSY", "SQLITE_PERM")


class DamagedError(Exception):
    """The file does not hold what was written to it."""


# All that reading a damaged file has been seen to raise.
FAULTS = (
    sqlite3.Error,
    OSError,
    DamagedError,
    ValueError,
    LookupError,
    TypeError,
    zlib.error,
    MemoryError,
    MsgspecError,
)


@dataclass(frozen=True)
class Schema:
    tables: tuple[str, ...]
    # Version 1 had no tally.
    position_in_1: str
    is_sound_in_1: Callable[[sqlite3.Connection], bool]
    from_1: tuple[str, ...]


def is_disk_fault(error: Exception) -> bool:
    return isinstance(error, OSError) or getattr(error, "sqlite_errorname", "").startswith(_DISK_FAULTS)


def read_only(path: Path) -> AbstractContextManager[sqlite3.Connection]:
    """For a file that nothing is writing. It leaves no -wal or -shm beside it."""
    return closing(sqlite3.connect(f"{path.absolute().as_uri()}?immutable=1", uri=True))


def version_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def position_of(db: sqlite3.Connection, schema: Schema) -> int:
    query = schema.position_in_1 if version_of(db) == 1 else "SELECT position FROM tally"
    return int(db.execute(query).fetchone()[0])


def check(db: sqlite3.Connection, schema: Schema) -> None:
    (answer,) = db.execute("PRAGMA integrity_check(1)").fetchone()
    if answer != "ok":
        raise DamagedError(answer)
    is_sound = {1: schema.is_sound_in_1, 2: tally.adds_up, VERSION: tally.adds_up}.get(version_of(db))
    if not (is_sound and is_sound(db)):
        raise DamagedError("its contents have changed")


def check_header(path: Path) -> None:
    """SQLite takes a flipped bit here for an order never to write, which would pass for a read-only disk."""
    with path.open("rb") as file:
        if max(file.read(20)[18:], default=0) > 2:
            raise DamagedError("its header has changed")


def claimed_position(backup: Path, schema: Schema) -> int:
    """Quick, and unchecked. -1 if it cannot be read."""
    try:
        with read_only(backup) as db:
            return position_of(db, schema)
    except FAULTS:
        return -1


def is_sound(backup: Path, schema: Schema) -> bool:
    try:
        check_header(backup)
        with read_only(backup) as db:
            check(db, schema)
    except FAULTS:
        return False
    return True
