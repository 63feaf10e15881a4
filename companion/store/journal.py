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
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from msgspec import Struct

from companion.errors import DiskError, RefusedError
from companion.language import _
from companion.store import copies, files
from companion.store.copies import FAULTS, DamagedError
from companion.store.database import Database, Opened
from companion.validation import Json

ANSWERS_KEPT = 200

_APPEND_ONLY = (
    "CREATE TRIGGER append_only BEFORE UPDATE ON log BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END"
)
# REPLACE would rewrite the index too, which is one more page to sync at every move.
_KEEP = "INSERT INTO kept VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value"


def _is_sound_in_1(db: sqlite3.Connection) -> bool:
    entries = db.execute("SELECT line, secret, crc FROM log")
    is_whole = all(zlib.crc32((line + secret).encode()) == crc for line, secret, crc in entries)
    return is_whole and all(zlib.decompress(packed) for (packed,) in db.execute("SELECT game FROM outbox"))


_SCHEMA = copies.Schema(
    tables=(
        "CREATE TABLE log (seq INTEGER PRIMARY KEY, line TEXT NOT NULL, secret TEXT NOT NULL)",
        _APPEND_ONLY,
        "CREATE TABLE kept (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "CREATE TABLE answers (number INTEGER PRIMARY KEY, request TEXT NOT NULL, answer TEXT NOT NULL)",
        "CREATE TABLE outbox (seq INTEGER PRIMARY KEY, game BLOB NOT NULL)",
    ),
    position_in_1="SELECT coalesce(max(json_extract(value, '$.seq')), 0) FROM kept WHERE name = 'counters'",
    is_sound_in_1=_is_sound_in_1,
    from_1=("ALTER TABLE log DROP COLUMN crc",),
)

log = logging.getLogger(__name__)


class Entry(Struct, frozen=True):
    """A public line of the record, with whatever the table must remember beside it in secret."""

    line: Json
    secret: Json = {}


@dataclass(frozen=True)
class Saved:
    entries: list[Entry]
    kept: Json
    answers: dict[str, Json]
    outbox: list[tuple[int, bytes]]  # finished games and league edits that the archive may not have yet


@dataclass(frozen=True)
class Transaction:
    seq: int  # of the last entry
    entries: Sequence[Entry]
    kept: Json
    new_game: bool = False
    answer: tuple[str, Json] | None = None
    for_archive: bytes | None = None
    archived: int = 0  # the outbox may be emptied up to here
    round: int = 0  # that play has reached, for the mark


class Journal:
    def __init__(self, folder: Path, accept: Callable[[Saved], None]) -> None:
        """`accept` takes what was saved, and raises if it makes no sense."""
        self.is_spoilt = False  # damage was found while running, so no backup can be made
        self._database = Database(folder / "table.db", _SCHEMA)
        self._copier = ThreadPoolExecutor(1, "backup")
        self._copying: Future[None] | None = None
        try:
            self.opened = self._database.open(lambda db: _load(db, accept))
        except FAULTS:
            self.opened = self._open_copy(accept)
        self._position = self.opened.position

    def _open_copy(self, accept: Callable[[Saved], None]) -> Opened:
        """A read-only disk can still show its game, but SQLite needs a place to write while reading it."""
        ours, folder = self._database, self._database.path.parent
        try:
            with (
                tempfile.TemporaryDirectory() as scratch,
                closing(Database(Path(scratch, "table.db"), _SCHEMA)) as copy,
            ):
                copy.backups[0].parent.mkdir()
                for path in filter(Path.exists, (*files.with_journals(ours.path), ours.mark_path, *ours.backups)):
                    shutil.copyfile(path, scratch / path.relative_to(folder))
                return copy.open(lambda db: _load(db, accept))
        except FAULTS as error:
            raise cannot_start(folder) from error

    def commit(self, change: Transaction) -> None:
        """Returns once the change is on the disk. Raises DiskError if none of it is."""
        try:
            if self._database.connection is None and self._database.open().position != self._position:
                raise DamagedError("it is not as it was left")
            with self._database.committing({"round": change.round}) as db:
                _write(db, change)
            self._position = self._database.position
        except FAULTS as error:
            # A connection made while the disk was read-only would stay so.
            self._database.close()
            if copies.is_disk_fault(error):
                raise DiskError(_("That was not saved: the disk is full or read-only. The game is safe.")) from error
            raise DiskError(_("That was not saved: the database is damaged. Restart to open its backup.")) from error

    def back_up(self) -> bool:
        """Takes a copy now, and writes it in the background. False if that must wait."""
        if self._database.connection is None or (self._copying and not self._copying.done()):
            return False
        try:
            self._copying = self._copier.submit(self._keep, self._database.connection.serialize())
        except (sqlite3.Error, MemoryError):
            return False
        return True

    def erase_the_past(self) -> None:
        """After a commit, leaves what it deleted in no backup."""
        with suppress(*FAULTS):
            self._database.empty_wal()
        for _backup in self._database.backups:
            if self._copying:
                self._copying.result()
            self.back_up()
        if self._copying:
            self._copying.result()

    def _keep(self, image: bytes) -> None:
        try:
            self._database.keep_backup(lambda draft: draft.write_bytes(image))
            self.is_spoilt = False
        except OSError as error:
            log.warning("No backup was made: %s", error.strerror)
        except DamagedError:
            self.is_spoilt = True

    def close(self) -> None:
        if self._copying:
            self._copying.result()
        self.back_up()
        self._copier.shutdown()
        self._database.close()


def cannot_start(folder: Path) -> DiskError:
    return DiskError(f"The table cannot start in {folder}: its disk is full or read-only. Make room, or use --data")


def new_epoch() -> str:
    return secrets.token_hex(8)


def _write(db: sqlite3.Connection, change: Transaction) -> None:
    if change.new_game:
        db.execute("DELETE FROM log")
    for seq, entry in enumerate(change.entries, change.seq - len(change.entries) + 1):
        db.execute("INSERT INTO log VALUES (?, ?, ?)", (seq, json.dumps(entry.line), json.dumps(entry.secret)))
    for name, value in change.kept.items():
        db.execute(_KEEP, (name, json.dumps(value)))
    if change.answer:
        request, answer = change.answer
        row = db.execute("INSERT INTO answers VALUES (NULL, ?, ?)", (request, json.dumps(answer))).lastrowid or 0
        db.execute("DELETE FROM answers WHERE number <= ?", (row - ANSWERS_KEPT,))
    if change.for_archive:
        db.execute("INSERT INTO outbox VALUES (?, ?)", (change.seq, change.for_archive))
    db.execute("DELETE FROM outbox WHERE seq <= ?", (change.archived,))


def _load(db: sqlite3.Connection, accept: Callable[[Saved], None]) -> None:
    # As one text, which is read several times faster than a text for each.
    entries = ",".join(f"[{line},{secret}]" for line, secret in db.execute("SELECT line, secret FROM log ORDER BY seq"))
    answers = db.execute("SELECT request, answer FROM answers ORDER BY number")
    saved = Saved(
        [Entry(line, secret) for line, secret in json.loads(f"[{entries}]")],
        {name: json.loads(value) for name, value in db.execute("SELECT name, value FROM kept")},
        {request: json.loads(answer) for request, answer in answers},
        db.execute("SELECT seq, game FROM outbox ORDER BY seq").fetchall(),
    )
    try:
        accept(saved)
    except RefusedError as error:
        raise DamagedError("its contents make no sense") from error
