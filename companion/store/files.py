"""Files that must survive a pulled plug."""

import fcntl
import itertools
import os
from pathlib import Path

from companion.errors import DiskError


def lock(folder: Path) -> int:
    """Takes the data folder for this process. The system frees it however the process ends."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    except OSError as error:
        raise DiskError(f"Cannot use {folder} as the data folder: {error.strerror}") from None
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        os.close(descriptor)
        raise DiskError(f"The data in {folder} is in use: another table is already running on it") from None
    return descriptor


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def put_in_place(draft: Path, path: Path) -> None:
    sync(draft)
    draft.replace(path)
    sync(path.parent)


def write_whole(path: Path, data: bytes) -> None:
    """Afterwards the file is either as it was or wholly new."""
    draft = path.with_name(path.name + ".part")
    try:
        draft.write_bytes(data)
        put_in_place(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def with_journals(database: Path) -> list[Path]:
    paths = (database.with_name(database.name + suffix) for suffix in ("-wal", "-shm", ""))
    return [path for path in paths if path.exists()]


def set_aside(database: Path) -> Path:
    """Moves a damaged database to a folder of its own, which is returned."""
    places = (database.with_name(f"damaged-{number}") for number in itertools.count(1))
    place = next(place for place in places if not place.exists())
    place.mkdir()
    for path in with_journals(database):
        path.rename(place / path.name)
    return place
