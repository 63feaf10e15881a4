"""Looks after history.db. All work on it is off the table's thread."""

import logging
import queue
import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from contextvars import copy_context
from pathlib import Path
from typing import TypeVar

from companion.errors import DiskError
from companion.language import _
from companion.store import copies
from companion.store.damage import HistoryDamage
from companion.store.database import Database, Opened
from companion.store.shelf import SCHEMA, Shelf, unpack

FIRST_CHECK_S = 10
CHECKED_AT_START = 2_000_000  # bytes. A longer history must not hold up the first screen
BACKUP_EVERY_S = 600
BACKUP_EVERY_GAMES = 20
RETRY_S = 5

T = TypeVar("T")
log = logging.getLogger(__name__)


def history_fault(error: Exception) -> DiskError:
    if copies.is_disk_fault(error):
        return DiskError(_("Past games cannot be read or saved now: the disk is full or read-only."))
    return DiskError(_("Past games cannot be read or saved now: history.db is damaged."))


class Archive:
    """The journal keeps each game and edit until it is in a backup of this, so damage here loses none."""

    def __init__(self, folder: Path) -> None:
        self.backed_up = 0  # the seq of the last item that is in a backup
        self.revision = 0  # changes whenever the contents may have
        self.damage: queue.SimpleQueue[HistoryDamage] = queue.SimpleQueue()
        self._database = Database(folder / "history.db", SCHEMA)
        self._worker = ThreadPoolExecutor(1, "archive")
        self._unsaved: list[tuple[int, bytes]] = []  # not in a backup yet
        self._written = 0  # how many of those are in the database
        self._due: float | None = time.monotonic() + FIRST_CHECK_S

    def resume(self, outbox: Sequence[tuple[int, bytes]]) -> None:
        """Comes before any other use."""
        self._unsaved = list(outbox)
        paths = (self._database.path, self._database.backups[0])
        if all(path.stat().st_size < CHECKED_AT_START for path in paths if path.exists()):
            with suppress(DiskError):
                self._use(lambda db: None)

    def put(self, seq: int, packed: bytes) -> None:
        self._worker.submit(self._take, seq, packed)

    def tend(self) -> None:
        """Starts a check and a backup when one is due."""
        if self._due is not None and time.monotonic() >= self._due:
            self._due = None
            self._worker.submit(self._back_up)

    def ask(self, question: Callable[[Shelf], T]) -> T:
        """Runs behind the writes that are waiting, so the answer has every finished game."""
        # The context has the asker's language.
        return self._worker.submit(copy_context().run, self._use, lambda db: question(Shelf(db))).result()

    def _take(self, seq: int, packed: bytes) -> None:
        self._unsaved.append((seq, packed))
        wait = 0 if len(self._unsaved) >= BACKUP_EVERY_GAMES else BACKUP_EVERY_S
        try:
            self._use(lambda db: None)
        except DiskError:
            wait = RETRY_S
        self._due = min(self._due or float("inf"), time.monotonic() + wait)

    def back_up(self) -> None:
        """Now, so that `backed_up` covers all that has been put. Raises DiskError."""
        self._worker.submit(copy_context().run, self._copy).result()

    def erase(self, change: Callable[[Shelf], None]) -> None:
        """Makes a change of which the old state is to be left nowhere, and so in no backup. Raises DiskError."""

        def job() -> None:
            self._use(lambda db: self._write(change=change), again=False)
            self._use(lambda db: self._database.empty_wal())
            for _backup in self._database.backups:
                self._copy()

        self._worker.submit(copy_context().run, job).result()

    def _back_up(self) -> None:
        try:
            self._copy()
        except DiskError as error:
            log.warning("%s", error)
            self._due = time.monotonic() + 12 * RETRY_S

    def _copy(self) -> None:
        def copy(db: sqlite3.Connection, draft: Path) -> None:
            with closing(sqlite3.connect(draft)) as target:
                db.backup(target)

        self._use(lambda db: self._database.keep_backup(lambda draft: copy(db, draft)))
        self.backed_up = self._unsaved[-1][0] if self._unsaved else self.backed_up
        self._unsaved, self._written = [], 0

    def _use(self, job: Callable[[sqlite3.Connection], T], again: bool = True) -> T:
        try:
            if self._database.connection is None:
                self._written, self.revision = 0, self.revision + 1
                self._mend(self._database.open())
            if self._written < len(self._unsaved):
                self._write()
            assert self._database.connection
            return job(self._database.connection)
        except copies.FAULTS as error:
            self._database.close()
            if again and not copies.is_disk_fault(error):
                return self._use(job, again=False)
            log.warning("history.db cannot be used: %r", error)
            raise history_fault(error) from error

    def _write(self, damaged: Sequence[Path] = (), change: Callable[[Shelf], None] = lambda _: None) -> dict[str, int]:
        """Returns how many games and edits there are then."""
        # Only the last word on each: an ending that was taken back and made again keeps its place in the order.
        latest = {unpack(packed)["id"]: packed for _seq, packed in self._unsaved[self._written :]}
        counts: dict[str, int] = {}
        with self._database.committing(counts) as db:
            shelf = Shelf(db)
            for path in damaged:
                shelf.salvage(path)
            for packed in latest.values():
                shelf.put(packed)
            change(shelf)
            counts.update(shelf.counts())
        self._written, self.revision = len(self._unsaved), self.revision + 1
        return counts

    def _mend(self, opened: Opened) -> None:
        if not (opened.replaced or opened.behind):
            return
        had, has = opened.mark.counts if opened.mark else {}, self._write(opened.set_aside)
        lost = {kind: max(0, count - has[kind]) for kind, count in had.items()}
        is_known = opened.mark is not None and (had or not opened.mark.position)
        self.damage.put(HistoryDamage(lost.get("games", 0) if is_known else None, lost.get("edits", 0)))

    def close(self) -> None:
        self._worker.shutdown()
        self._database.close()
