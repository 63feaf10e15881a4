"""The database of the game in progress. It holds nothing that grows with the number of past games."""

import json
import logging
import secrets
import shutil
import sqlite3
import tempfile
import zlib
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from companion.errors import DiskError, RefusedError
from companion.language import _
from companion.store import database, files
from companion.validation import Json

ANSWERS_KEPT = 200

_SCHEMA = """
CREATE TABLE log (seq INTEGER PRIMARY KEY, line TEXT NOT NULL, secret TEXT NOT NULL, crc INTEGER NOT NULL);
CREATE TRIGGER append_only BEFORE UPDATE ON log BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END;
CREATE TABLE kept (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE answers (number INTEGER PRIMARY KEY, request TEXT NOT NULL, answer TEXT NOT NULL);
CREATE TABLE outbox (seq INTEGER PRIMARY KEY, game BLOB NOT NULL)
"""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Entry:
    """A public line of the record, with whatever the table must remember beside it in secret."""

    line: Json
    secret: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Saved:
    entries: list[Entry]
    kept: Json
    answers: dict[str, Json]
    outbox: list[tuple[int, bytes]]  # finished games that the archive may not have yet


@dataclass(frozen=True)
class Transaction:
    seq: int  # of the last entry
    entries: Sequence[Entry]
    kept: Json
    new_game: bool = False
    answer: tuple[str, Json] | None = None
    finished: bytes | None = None
    archived: int = 0  # the outbox may be emptied up to here


class Journal:
    def __init__(self, folder: Path, accept: Callable[[Saved], None]) -> None:
        """`accept` takes what was saved, and raises if it makes no sense."""
        self.path = folder / "table.db"
        self.mended = ""
        self._connection: sqlite3.Connection | None = None
        self._copier = ThreadPoolExecutor(1, "backup")
        self._copying: Future[None] | None = None
        try:
            self._connection, _loaded, self.mended = database.open_or_restore(
                self.path, _SCHEMA, lambda db: _load(db, accept)
            )
        except (sqlite3.Error, OSError) as error:
            if not self.path.is_file():
                raise DiskError(f"Cannot make a database in {folder}: {error}") from None
            self._load_copy(accept)

    def _load_copy(self, accept: Callable[[Saved], None]) -> None:
        """A read-only disk can still show its game, but SQLite needs a place to write while reading it."""
        try:
            with tempfile.TemporaryDirectory() as scratch:
                for path in files.with_journals(self.path):
                    shutil.copyfile(path, Path(scratch, path.name))
                connection = database.connect(Path(scratch, self.path.name), _SCHEMA)
                _load(connection, accept)
                connection.close()
        except (sqlite3.Error, OSError, database.DamagedError) as error:
            raise DiskError(f"Cannot open {self.path}, as the disk is full or read-only: {error}") from None

    def commit(self, change: Transaction) -> None:
        """Returns once the change is on the disk. Raises DiskError if none of it is."""
        try:
            self._connection = self._connection or database.connect(self.path, _SCHEMA)
            with self._connection as db:
                _write(db, change)
        except (sqlite3.Error, database.DamagedError) as error:
            # A connection made while the disk was read-only would stay so.
            self._disconnect()
            if database.is_disk_fault(error):
                raise DiskError(_("That was not saved: the disk is full or read-only. The game is safe.")) from error
            raise DiskError(_("That was not saved: the database is damaged. Restart to open its backup.")) from error

    def back_up(self) -> bool:
        """Takes a copy now, and writes it in the background. False if that must wait."""
        if self._connection is None or (self._copying and not self._copying.done()):
            return False
        try:
            self._copying = self._copier.submit(self._keep, self._connection.serialize())
        except (sqlite3.Error, MemoryError):
            return False
        return True

    def _keep(self, image: bytes) -> None:
        try:
            database.keep_backup(self.path, lambda draft: draft.write_bytes(image))
        except OSError as error:
            log.warning("No backup was made: %s", error.strerror)

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def close(self) -> None:
        if self._copying:
            self._copying.result()
        self.back_up()
        self._copier.shutdown()
        self._disconnect()


def new_epoch() -> str:
    return secrets.token_hex(8)


def _crc(line: str, secret: str) -> int:
    return zlib.crc32((line + secret).encode())


def _write(db: sqlite3.Connection, change: Transaction) -> None:
    if change.new_game:
        db.execute("DELETE FROM log")
    for seq, entry in enumerate(change.entries, change.seq - len(change.entries) + 1):
        line, secret = json.dumps(entry.line), json.dumps(entry.secret)
        db.execute("INSERT INTO log VALUES (?, ?, ?, ?)", (seq, line, secret, _crc(line, secret)))
    db.executemany(
        "REPLACE INTO kept VALUES (?, ?)", [(name, json.dumps(value)) for name, value in change.kept.items()]
    )
    if change.answer:
        request, answer = change.answer
        row = db.execute("INSERT INTO answers VALUES (NULL, ?, ?)", (request, json.dumps(answer))).lastrowid or 0
        db.execute("DELETE FROM answers WHERE number <= ?", (row - ANSWERS_KEPT,))
    if change.finished:
        db.execute("INSERT INTO outbox VALUES (?, ?)", (change.seq, change.finished))
    db.execute("DELETE FROM outbox WHERE seq <= ?", (change.archived,))


def _load(db: sqlite3.Connection, accept: Callable[[Saved], None]) -> None:
    database.check(db)
    try:
        rows = db.execute("SELECT line, secret, crc FROM log ORDER BY seq").fetchall()
        if any(_crc(line, secret) != crc for line, secret, crc in rows):
            raise database.DamagedError("an entry has changed")
        answers = db.execute("SELECT request, answer FROM answers ORDER BY number")
        accept(
            Saved(
                [Entry(json.loads(line), json.loads(secret)) for line, secret, _sum in rows],
                {name: json.loads(value) for name, value in db.execute("SELECT name, value FROM kept")},
                {request: json.loads(answer) for request, answer in answers},
                db.execute("SELECT seq, game FROM outbox ORDER BY seq").fetchall(),
            )
        )
    except (ValueError, LookupError, TypeError, RefusedError) as error:
        raise database.DamagedError("its contents make no sense") from error
