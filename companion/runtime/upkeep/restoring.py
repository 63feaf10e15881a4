"""Restores a download in three steps, so that a pulled plug leaves the old data or the new, and never a mixture.

`check` builds the new files beside the old. `confirm` renames their folder. `finish`, at the next start, moves them in.
"""

import secrets
import shutil
from contextlib import closing
from pathlib import Path
from typing import IO

from msgspec import Struct

from companion.errors import DiskError, StaleError
from companion.history.league import League
from companion.language import _
from companion.runtime.upkeep import settings_file
from companion.runtime.upkeep.download import CALIBRATION, SETTINGS, Download, damaged, read_download, write_download
from companion.store import copies, files
from companion.store.archive import Archive
from companion.store.journal import Journal, Transaction
from hardware.cameras.sources import is_stream, public_name
from vision.calibration import CalibrationError, load_calibration

CHECKED, CONFIRMED, REPLACED, DOWNLOAD = "restore-checked", "restore-confirmed", "replaced", "download.zip"
_NEW = ("history.db", "history.mark", CALIBRATION)
_OLD = (*_NEW, "history.db-wal", "history.db-shm", "backups/history.latest.backup", "backups/history.older.backup")
# With another table's, the screen that asked could no longer reach this one.
_STAYING = ("port", "listen", "hosts")


class Offer(Struct):
    """What a checked download would bring."""

    id: str
    games: int
    edits: int
    build: str
    calibrated: bool
    streams: list[str]  # whose whole address must be typed again


def check(source: IO[bytes], folder: Path, settings_path: Path) -> Offer:
    """Raises MalformedError or DiskError. The table's own files are not touched."""
    download, place = read_download(source), folder / CHECKED
    present, theirs = settings_file.usable(settings_file.read(settings_path)), settings_file.usable(download.settings)
    cameras = settings_file.with_passwords(theirs.cameras, present.cameras)
    staying = {name: getattr(present, name) for name in _STAYING}
    settings = settings_file.changed(download.settings, {"cameras": cameras, **staying})
    shutil.rmtree(place, ignore_errors=True)
    try:
        place.mkdir()
        files.write_private(place / SETTINGS, settings.encode())
        if download.calibration is not None:
            files.write_whole(place / CALIBRATION, download.calibration)
            load_calibration(place / CALIBRATION)
        _build_history(place, download)
    except (*copies.FAULTS, DiskError, CalibrationError, AttributeError) as error:
        shutil.rmtree(place, ignore_errors=True)
        cause = error.__cause__ if isinstance(error, DiskError) else error
        raise _no_room() if isinstance(cause, Exception) and copies.is_disk_fault(cause) else damaged(cause) from None
    streams = [public_name(each) for each in cameras if is_stream(each) and each not in present.cameras]
    contents, calibrated = download.contents, download.calibration is not None
    return Offer(secrets.token_hex(8), contents.games, contents.edits, theirs.build, calibrated, streams)


def _build_history(place: Path, download: Download) -> None:
    """Then it reads every game, and the league, as History would."""
    with closing(Archive(place)) as archive:
        archive.resume(list(enumerate(download.history, 1)))
        league, contents = League(archive), download.contents
        if archive.ask(lambda shelf: shelf.counts()) != {"games": contents.games, "edits": contents.edits}:
            raise copies.DamagedError(_("some of its games are missing"))
        league.players()
        for summary in league.page(None, contents.games):
            league.game(summary.id)


def keep_present(folder: Path, settings_path: Path) -> None:
    """As a download, so that the page can bring it back, and the settings as they are, with any password."""
    kept = folder / CHECKED / REPLACED
    try:
        kept.mkdir(exist_ok=True)
        with (kept / DOWNLOAD).open("wb") as target:
            write_download(target, folder, settings_path)
        files.sync(kept / DOWNLOAD)
        files.write_private(kept / SETTINGS, settings_file.read(settings_path).encode())
        files.sync_folder(kept.parent)
    except FileNotFoundError:
        raise StaleError(_("Choose the file again.")) from None
    except OSError:
        raise _no_room() from None


def confirm(folder: Path) -> None:
    """After this the table must not play on."""
    try:
        (folder / CHECKED).rename(folder / CONFIRMED)
        files.sync_folder(folder)
    except OSError:
        raise _no_room() from None


def finish(folder: Path, settings_path: Path) -> None:
    """Comes before the table opens its data. If it is cut short, the next start carries on."""
    place = folder / CONFIRMED
    if not place.exists():
        return
    kept, cleared = place / REPLACED, place / "cleared"
    with closing(files.FolderLock(folder)):
        if kept.exists():
            if not cleared.exists():
                # Or the last games, which wait there until they are in a backup, would join the restored ones.
                with closing(Journal(folder, lambda _saved: None)) as journal:
                    journal.commit(Transaction(0, (), {}, archived=2**62))
                _move([folder / name for name in _OLD], kept)
                files.write_whole(cleared, b"")
            _move([place / name for name in _NEW], folder)
            settings_file.write(settings_path, settings_file.read(place / SETTINGS))
            kept.rename(folder / f"{REPLACED}-{max(_replaced(folder), default=0) + 1}")
            files.sync_folder(folder)
        shutil.rmtree(place)
        files.sync_folder(folder)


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


def _no_room() -> DiskError:
    return DiskError(_("The disk is full or read-only, so nothing was changed."))
