"""A SQLite file with its mark and its backups. It opens as the latest of its copies that is sound."""

import logging
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from companion.errors import DiskError
from companion.store import copies, files, tally
from companion.store.copies import FAULTS, VERSION, DamagedError, Schema
from companion.store.marks import Marker, read_mark, write_mark

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Opened:
    """What was found."""

    mark: Marker | None
    mark_lost: bool  # it should have been there
    position: int
    replaced: bool  # the file was missing, damaged, or behind its backup
    afresh: bool  # and no backup was sound
    set_aside: tuple[Path, ...]

    @property
    def behind(self) -> bool:
        return self.mark is not None and self.position < self.mark.position


def connect(path: Path) -> sqlite3.Connection:
    """Every commit on it is synced to the disk."""
    connection = sqlite3.connect(path, check_same_thread=False, timeout=2)
    try:
        connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")
    except BaseException:
        connection.close()
        raise
    return connection


class Database:
    def __init__(self, path: Path, schema: Schema) -> None:
        self.path, self.mark_path, self._schema = path, path.with_suffix(".mark"), schema
        self.backups = [path.parent / "backups" / f"{path.stem}.{age}.backup" for age in ("latest", "older")]
        self.connection: sqlite3.Connection | None = None
        self.position = 0
        self._mark_failed = self._upgraded = self._tallying = False
        self._refuse_newer()

    def _refuse_newer(self) -> None:
        version = 0
        if self.path.exists():
            # Only a file that was left open needs the slower way, which reads its -wal too.
            is_alone = files.with_journals(self.path) == [self.path]
            with (
                suppress(*FAULTS),
                copies.read_only(self.path) if is_alone else closing(sqlite3.connect(self.path)) as db,
            ):
                version = copies.version_of(db)
        mark = read_mark(self.mark_path) if version > VERSION + 1 else None
        is_flipped = mark and mark.version <= VERSION and (version ^ mark.version).bit_count() == 1
        if version > VERSION and not is_flipped:
            newer = f"{self.path} is in format version {version}, from a newer release: this one reads {VERSION}"
            raise DiskError(newer)

    def open(self, load: Callable[[sqlite3.Connection], object] = lambda db: None) -> Opened:
        """`load` raises DamagedError if the contents make no sense. A fault of the disk is passed on."""
        self.close()
        mark = read_mark(self.mark_path)
        claims = {spare: copies.claimed_position(spare, self._schema) for spare in self.backups if spare.exists()}
        spares = sorted(claims, key=claims.__getitem__, reverse=True)
        aside: list[Path] = []
        was_used = bool(spares or (mark and mark.position))
        replaced = afresh = False
        while True:
            try:
                db = self._open_file(may_be_new=afresh or not was_used)
                if any(claims[spare] > self.position and copies.is_sound(spare, self._schema) for spare in spares):
                    raise DamagedError("it is behind its backup")
                load(db)
                mark_lost = mark is None and not self._upgraded
                return Opened(mark, mark_lost, self.position, replaced, afresh, tuple(aside))
            except FAULTS as error:
                self.close()
                if copies.is_disk_fault(error) or afresh:
                    raise
                bad = [self.path, spares.pop(0)] if replaced else [self.path]
                aside += [files.set_aside(path) for path in bad if files.with_journals(path)]
                log.warning("%s cannot be used: %s", bad[-1], error)
            replaced, afresh = True, not spares
            if spares:
                files.make_whole(self.path, partial(shutil.copyfile, spares[0]))

    def _open_file(self, may_be_new: bool) -> sqlite3.Connection:
        if self.path.exists() and self.path.stat().st_size:
            copies.check_header(self.path)
        elif not may_be_new or any(path.stat().st_size for path in files.with_journals(self.path)):
            raise DamagedError("it is missing or empty")
        self.connection = db = connect(self.path)
        if may_be_new and not db.execute("SELECT 1 FROM sqlite_master").fetchone():
            self._upgrade(db, self._schema.tables, 0)
        copies.check(db, self._schema)
        self.position = copies.position_of(db, self._schema)
        if copies.version_of(db) == 1:
            self._upgrade(db, self._schema.from_1, self.position)
        elif copies.version_of(db) < VERSION:
            # Version 3 has the same tables, but games and edits that version 2 would misread.
            db.execute(f"PRAGMA user_version = {VERSION}")
        return db

    def _upgrade(self, db: sqlite3.Connection, statements: tuple[str, ...], position: int) -> None:
        if not self.mark_path.exists():
            write_mark(self.mark_path, Marker(VERSION, position))
        with db:
            for statement in ("BEGIN", *statements, f"PRAGMA user_version = {VERSION}"):
                db.execute(statement)
            tally.begin(db, position)
        self._upgraded = True

    @contextmanager
    def committing(self, counts: dict[str, int]) -> Iterator[sqlite3.Connection]:
        """`counts`, as it is after the block, goes into the mark, to say later how much was lost."""
        assert self.connection
        if not self._tallying:  # Not before it is needed, since past games are mostly only read.
            tally.follow(self.connection)
            self._tallying = True
        with self.connection as db:
            yield db
            tally.advance(db)
        self.position += 1
        try:
            write_mark(self.mark_path, Marker(VERSION, self.position, counts))
        except OSError as error:
            # The commit stands, so it cannot be refused any more.
            if not self._mark_failed:
                log.warning("%s cannot be written: %s", self.mark_path, error.strerror)
            self._mark_failed = True

    def empty_wal(self) -> None:
        """What has been deleted is wiped from the file, but lingers there."""
        assert self.connection
        self.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def keep_backup(self, write: Callable[[Path], object]) -> None:
        """Raises DamagedError, and leaves the backups alone, if what `write` wrote is not sound."""
        latest, older = self.backups

        def write_checked(draft: Path) -> None:
            write(draft)
            if not copies.is_sound(draft, self._schema):
                raise DamagedError("its copy fails the check")
            files.sync(draft)  # before the oldest backup goes
            with suppress(FileNotFoundError):
                latest.replace(older)

        latest.parent.mkdir(exist_ok=True)
        files.make_whole(latest, write_checked)

    def close(self) -> None:
        if self.connection:
            self.connection.close()
        self.connection, self._tallying = None, False
