"""Opening a SQLite file safely: its version, its damage, its backups."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from companion.errors import DiskError
from companion.store import files

VERSION = 2

T = TypeVar("T")
log = logging.getLogger(__name__)

# These say that the disk is at fault, not the file.
_DISK_FAULTS = ("SQLITE_FULL", "SQLITE_IOERR", "SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_BUSY", "SQLITE_PERM")


class DamagedError(Exception):
    """The file does not hold what was written to it."""


def is_disk_fault(error: Exception) -> bool:
    return isinstance(error, OSError) or getattr(error, "sqlite_errorname", "").startswith(_DISK_FAULTS)


def backups(path: Path) -> list[Path]:
    """Where a database's backups go, the latest first."""
    return [path.parent / "backups" / f"{path.stem}.{age}.backup" for age in ("latest", "older")]


def keep_backup(path: Path, write: Callable[[Path], object]) -> None:
    latest, older = backups(path)
    draft = latest.with_suffix(".part")
    latest.parent.mkdir(exist_ok=True)
    try:
        draft.unlink(missing_ok=True)
        write(draft)
        files.sync(draft)
        with suppress(FileNotFoundError):
            latest.replace(older)
        files.put_in_place(draft, latest)
    finally:
        draft.unlink(missing_ok=True)


def connect(path: Path, schema: str) -> sqlite3.Connection:
    """Opens or makes the database. Every commit on it is synced to the disk."""
    connection = sqlite3.connect(path, check_same_thread=False, timeout=2)
    try:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise DiskError(f"{path} is in format version {version}, from a newer release: this one reads {VERSION}")
        if version == 0 and any(backup.exists() for backup in backups(path)):
            raise DamagedError("it is empty")
        connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")
        if version == 0:
            connection.executescript(f"BEGIN; {schema}; PRAGMA user_version = {VERSION}; COMMIT")
        elif version < VERSION:
            # The tables are the same. What is in them is brought up to date as it is read.
            connection.execute(f"PRAGMA user_version = {VERSION}")
    except BaseException:
        connection.close()
        raise
    return connection


def check(connection: sqlite3.Connection) -> None:
    (answer,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    if answer != "ok":
        raise DamagedError(answer)


def open_or_restore(
    path: Path, schema: str, load: Callable[[sqlite3.Connection], T]
) -> tuple[sqlite3.Connection, T, str]:
    """Opens the database and loads it, or else the latest backup that loads. Also says, in words, what was mended."""
    spares = [backup for backup in backups(path) if backup.exists()]
    cause = "was missing" if spares and not path.exists() else ""
    told = ""
    while True:
        if cause:
            if files.with_journals(path):
                log.warning("%s is damaged, and is set aside in %s", path, files.set_aside(path))
            if spares:
                files.write_whole(path, spares[0].read_bytes())
            told = f"{path.name} {cause}. " + ("Its latest backup is open." if spares else "It has no good backup.")
        connection = None
        try:
            connection = connect(path, schema)
            return connection, load(connection), told
        except (sqlite3.Error, DamagedError, UnicodeError) as error:
            if connection:
                connection.close()
            if is_disk_fault(error) or (cause and not spares):
                raise
            if cause:
                files.set_aside(spares.pop(0))
            cause = "was damaged, and has been set aside"
