"""Restores a download in steps, so that a pulled plug leaves the old data or the new, and never a mixture.

`check`, `keep_present` and `confirm` write all the new files beside the old, and the last renames their folder.
`finish`, at the next start, moves them in. It only renames and deletes, so a disk that has filled cannot stop it.
"""

import itertools
import secrets
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import IO

from msgspec import Struct

from companion.errors import DiskError, MalformedError, StaleError
from companion.history.league import League
from companion.language import _
from companion.runtime.upkeep import settings_file
from companion.runtime.upkeep.download import (
    CALIBRATION,
    HISTORY,
    PREFERENCES,
    SETTINGS,
    Download,
    no_room,
    reading,
    write_download,
)
from companion.runtime.upkeep.preferences import Preferences, parse_preferences, preferences_of, room_with
from companion.store import files, shelf
from companion.store.archive import Archive
from companion.store.calibration import load_calibration
from companion.store.database import Database
from companion.table.ledger import Ledger
from companion.table.state import Committed
from hardware.cameras.sources import is_stream, public_name

CHECKED, CONFIRMED, REPLACED, DOWNLOAD = "restore-checked", "restore-confirmed", "replaced", "download.zip"
# With another table's, the screen that asked could no longer reach this one.
_STAYING = ("port", "https_port", "listen", "hosts")
_GAMES_A_COMMIT = 200


class Offer(Struct):
    """What a checked download would bring."""

    id: str
    games: int
    edits: int
    build: str
    calibrated: bool
    streams: list[str]  # whose whole address must be typed again
    left_out: list[str]  # cameras that only settings.toml itself may name
    preferences: Preferences | None


@contextmanager
def _or_nothing(folder: Path, settings_path: Path) -> Iterator[None]:
    """A step that fails gives back the room that the restore has taken."""
    try:
        yield
    except Exception as error:
        shutil.rmtree(folder / CHECKED, ignore_errors=True)
        with suppress(OSError):
            _staged(settings_path).unlink()
        if isinstance(error, FileNotFoundError):
            raise StaleError(_("Choose the file again.")) from None
        if isinstance(error, OSError):
            raise no_room() from None
        raise


def check(source: IO[bytes], folder: Path, settings_path: Path) -> Offer:
    """Raises MalformedError or DiskError. The table's own files are not touched."""
    download, place = Download(source), folder / CHECKED
    with reading(SETTINGS):
        theirs = settings_file.usable(text := download.text(SETTINGS))
    with reading(PREFERENCES):
        has_preferences = download.contents.download > 1
        preferences = parse_preferences(download.text(PREFERENCES)) if has_preferences else None
    present = settings_file.usable(settings_file.read(settings_path))
    left_out = settings_file.new_files(theirs.cameras, present.cameras)
    cameras = settings_file.with_passwords([each for each in theirs.cameras if each not in left_out], present.cameras)
    settings = settings_file.changed(text, {"cameras": cameras} | {name: getattr(present, name) for name in _STAYING})
    shutil.rmtree(place, ignore_errors=True)
    with _or_nothing(folder, settings_path):
        place.mkdir()
        files.write_private(place / SETTINGS, settings.encode())
        if calibrated := download.has(CALIBRATION):
            with reading(CALIBRATION):
                files.write_whole(place / CALIBRATION, download.text(CALIBRATION).encode())
                load_calibration(place / CALIBRATION)
        with reading(HISTORY):
            _build_history(place, download)
    streams = [public_name(each) for each in cameras if is_stream(each) and each not in present.cameras]
    games, edits = download.contents.games, download.contents.edits
    return Offer(secrets.token_hex(8), games, edits, theirs.build, calibrated, streams, left_out, preferences)


def _build_history(place: Path, download: Download) -> None:
    """Then it reads every game, and the league, as History would."""
    items, counts = download.history(), {"games": 0, "edits": 0}
    with closing(Database(place / "history.db", shelf.SCHEMA)) as database:
        database.open()
        while batch := list(itertools.islice(items, _GAMES_A_COMMIT)):
            with database.committing(counts) as db:
                for packed in batch:
                    shelf.Shelf(db).put(packed)
                counts.update(shelf.Shelf(db).counts())
    if counts != {"games": download.contents.games, "edits": download.contents.edits}:
        raise MalformedError(_("Some of its games are missing."))
    with closing(Archive(place)) as archive:
        league = League(archive)
        league.players()
        for summary in league.page(None, counts["games"]):
            league.game(summary.id)


def keep_present(folder: Path, settings_path: Path, state: Committed) -> None:
    """As a download, so that the page can bring it back, and the settings as they are, with any password."""
    kept = folder / CHECKED / REPLACED
    with _or_nothing(folder, settings_path):
        kept.mkdir(exist_ok=True)
        with (kept / DOWNLOAD).open("wb") as target:
            write_download(target, folder, settings_path, preferences_of(state))
        files.sync(kept / DOWNLOAD)
        files.write_private(kept / SETTINGS, settings_file.read(settings_path).encode())
        files.sync_folder(kept.parent)


def confirm(folder: Path, settings_path: Path, state: Committed, offer: Offer) -> None:
    """After this the table must not play on. The new table.db has no game, so none can stray into the new History."""
    place = folder / CHECKED
    with _or_nothing(folder, settings_path):
        try:
            Ledger(place, room_with(state, offer.preferences), make_room=lambda: False).close()
        except DiskError:
            raise no_room() from None
        settings_file.write(settings_path, settings_file.read(place / SETTINGS), _staged(settings_path))
        place.rename(folder / CONFIRMED)
    with suppress(OSError):  # It is too late to refuse.
        files.sync_folder(folder)


def _staged(settings_path: Path) -> Path:
    """Beside the settings, which may be on another disk than the data."""
    path = settings_path.resolve()
    return path.with_name(f"{path.name}.restored")


def finish(folder: Path, settings_path: Path) -> None:
    """Comes before the table opens its data. If it is cut short, the next start carries on."""
    place = folder / CONFIRMED
    if not place.exists():
        return
    with closing(files.FolderLock(folder)):
        if (kept := place / REPLACED).exists():
            # The old table.db goes with `place`, since it may hold hands that were never shown.
            (discarded := place / "backups").mkdir(exist_ok=True)
            _swap("table", folder, place, discarded)
            _swap("history", folder, place, kept, CALIBRATION)
            if (staged := _staged(settings_path)).exists():
                staged.replace(settings_path.resolve())
                files.sync_folder(staged.parent)
            kept.rename(folder / f"{REPLACED}-{max(_replaced(folder), default=0) + 1}")
            files.sync_folder(folder)
        shutil.rmtree(place)
        files.sync_folder(folder)


def _swap(stem: str, folder: Path, place: Path, kept: Path, *more: str) -> None:
    """The new database is the first to move in. So while it waits, all that is in the folder is old."""
    names = (f"{stem}.db", f"{stem}.db-wal", f"{stem}.db-shm", f"{stem}.mark", *more)
    if (place / names[0]).exists():
        _move([*(folder / name for name in names), *folder.glob(f"backups/{stem}.*")], kept)
    _move([place / names[0]], folder)
    _move([place / name for name in names], folder)


def last_replaced(folder: Path) -> Path | None:
    """The download of what the last restore replaced."""
    path = folder / f"{REPLACED}-{max(_replaced(folder), default=0)}" / DOWNLOAD
    return path if path.exists() else None


def _replaced(folder: Path) -> list[int]:
    numbers = (path.name.partition("-")[2] for path in folder.glob(f"{REPLACED}-*"))
    return [int(number) for number in numbers if number.isdecimal()]


def _move(paths: list[Path], to: Path) -> None:
    moving = [path for path in paths if path.exists()]
    for path in moving:
        path.replace(to / path.name)
    for touched in {to, *(path.parent for path in moving)}:
        files.sync_folder(touched)
