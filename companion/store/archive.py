"""Finished games, kept with their verdicts. All work on them is off the table's thread."""

import json
import logging
import sqlite3
import time
import zlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from companion.errors import DiskError
from companion.store import database
from companion.validation import Json

FIRST_CHECK_S = 10
BACKUP_EVERY_S = 600
BACKUP_EVERY_GAMES = 20
RETRY_S = 5

_SCHEMA = """
CREATE TABLE games (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, summary TEXT NOT NULL);
CREATE TABLE details (id TEXT PRIMARY KEY, game BLOB NOT NULL)
"""

T = TypeVar("T")
log = logging.getLogger(__name__)


def pack(game_id: str, summary: Json | None = None, details: Json | None = None) -> bytes:
    """A game for the archive. With no summary, it takes back an ending that was corrected."""
    return zlib.compress(json.dumps({"id": game_id, "summary": summary, "details": details}).encode())


def insert(db: sqlite3.Connection, packed: bytes) -> None:
    game = json.loads(zlib.decompress(packed))
    if game["summary"] is None:
        db.execute("DELETE FROM games WHERE id = ?", (game["id"],))
        db.execute("DELETE FROM details WHERE id = ?", (game["id"],))
        return
    upsert = "INSERT INTO games VALUES (NULL, ?, ?) ON CONFLICT (id) DO UPDATE SET summary = excluded.summary"
    db.execute(upsert, (game["id"], json.dumps(game["summary"])))
    db.execute("REPLACE INTO details VALUES (?, ?)", (game["id"], packed))


class Archive:
    """The journal keeps each finished game until it is in a backup of this, so damage here loses none."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "history.db"
        self.backed_up = 0  # the seq of the last game that is in a backup
        self._worker = ThreadPoolExecutor(1, "archive")
        self._connection: sqlite3.Connection | None = None
        self._unsaved: list[tuple[int, bytes]] = []  # not in a backup yet
        self._written = 0  # how many of those are in the database
        self._due: float | None = time.monotonic() + FIRST_CHECK_S
        self._refuse_newer()

    def _refuse_newer(self) -> None:
        if self.path.exists():
            with suppress(sqlite3.Error, database.DamagedError):
                self._connection = database.connect(self.path, _SCHEMA)

    def put(self, seq: int, packed: bytes) -> None:
        self._worker.submit(self._take, seq, packed)

    def tend(self) -> None:
        """Starts a check and a backup when one is due."""
        if self._due is not None and time.monotonic() >= self._due:
            self._due = None
            self._worker.submit(self._back_up)

    def ask(self, question: Callable[[sqlite3.Connection], T]) -> T:
        """Runs behind the writes that are waiting, so the answer has every finished game."""
        return self._worker.submit(self._use, question).result()

    def summaries(self, before: int | None = None, limit: int = -1) -> list[Json]:
        """The newest first."""
        query = "SELECT number, summary FROM games WHERE number < ? ORDER BY number DESC LIMIT ?"
        rows = self.ask(lambda db: db.execute(query, (before or 2**62, limit)).fetchall())
        return [{**json.loads(summary), "number": number} for number, summary in rows]

    def game(self, game_id: str) -> tuple[Json, Json] | None:
        """Its summary and its details."""
        query = "SELECT number, game FROM games JOIN details USING (id) WHERE id = ?"
        row = self.ask(lambda db: db.execute(query, (game_id,)).fetchone())
        found = json.loads(zlib.decompress(row[1])) if row else None
        return ({**found["summary"], "number": row[0]}, found["details"]) if found else None

    def _take(self, seq: int, packed: bytes) -> None:
        self._unsaved.append((seq, packed))
        wait = 0 if len(self._unsaved) >= BACKUP_EVERY_GAMES else BACKUP_EVERY_S
        try:
            self._use(lambda db: None)
        except DiskError:
            wait = RETRY_S
        self._due = min(self._due or float("inf"), time.monotonic() + wait)

    def _back_up(self) -> None:
        def copy(db: sqlite3.Connection, draft: Path) -> None:
            with closing(sqlite3.connect(draft)) as target:
                db.backup(target)

        def check_and_copy(db: sqlite3.Connection) -> None:
            database.check(db)
            database.keep_backup(self.path, lambda draft: copy(db, draft))

        try:
            self._use(check_and_copy)
        except DiskError as error:
            log.warning("%s", error)
            self._due = time.monotonic() + 12 * RETRY_S
            return
        self.backed_up = self._unsaved[-1][0] if self._unsaved else self.backed_up
        self._unsaved, self._written = [], 0

    def _use(self, job: Callable[[sqlite3.Connection], T], again: bool = True) -> T:
        try:
            if self._connection is None:
                self._connection, _, _ = database.open_or_restore(self.path, _SCHEMA, database.check)
                self._written = 0
            with self._connection as db:
                for _, packed in self._unsaved[self._written :]:
                    with suppress(zlib.error):
                        insert(db, packed)
            self._written = len(self._unsaved)
            return job(self._connection)
        except (sqlite3.Error, OSError, database.DamagedError) as error:
            self._disconnect()
            if again and not database.is_disk_fault(error):
                return self._use(job, again=False)
            raise DiskError(f"Past games cannot be read or saved now: {error}") from error

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def close(self) -> None:
        self._worker.shutdown()
        self._disconnect()
