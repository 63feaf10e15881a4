"""Files that must survive a pulled plug."""

import itertools
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import filelock

from companion.errors import DiskError


class FolderLock:
    """Takes the data folder for this process. The system frees it however the process ends."""

    def __init__(self, folder: Path) -> None:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise DiskError(f"Cannot use {folder} as the data folder: {error.strerror}") from None
        self._folder, self._lock = folder, filelock.FileLock(folder / "lock", timeout=0)
        self._taken = False
        self.take()

    def take(self) -> None:
        """A read-only disk cannot be locked, and need not be, so this is called again before each write."""
        with suppress(OSError):
            try:
                self._taken = self._taken or bool(self._lock.acquire())
            except filelock.Timeout:
                raise DiskError(
                    f"The data in {self._folder} is in use: another table is already running on it"
                ) from None

    def close(self) -> None:
        self._lock.release()


def _sync(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def sync(path: Path) -> None:
    _sync(path, os.O_RDWR)


def sync_folder(folder: Path) -> None:
    if os.name == "posix":  # Windows cannot open a folder.
        _sync(folder, os.O_RDONLY)


def make_whole(path: Path, write: Callable[[Path], object]) -> None:
    """`write` makes a draft. Afterwards the file is either as it was or wholly new."""
    draft = path.with_name(path.name + ".part")
    try:
        draft.unlink(missing_ok=True)
        write(draft)
        sync(draft)
        draft.replace(path)
        sync_folder(path.parent)
    finally:
        draft.unlink(missing_ok=True)


def write_whole(path: Path, data: bytes) -> None:
    make_whole(path, lambda draft: draft.write_bytes(data))


def write_private(path: Path, data: bytes) -> None:
    """For a file that may hold a password: at no moment can another user read it."""

    def write(draft: Path) -> None:
        draft.touch(0o600)
        draft.write_bytes(data)

    make_whole(path, write)


def with_journals(database: Path) -> list[Path]:
    paths = (database.with_name(database.name + suffix) for suffix in ("-wal", "-shm", ""))
    return [path for path in paths if path.exists()]


def set_aside(database: Path) -> Path:
    """Moves a damaged database to a folder of its own, and returns its new path."""
    places = (database.with_name(f"damaged-{number}") for number in itertools.count(1))
    place = next(place for place in places if not place.exists())
    place.mkdir()
    for path in with_journals(database):
        path.rename(place / path.name)
    return place / database.name
