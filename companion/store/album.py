"""Pictures of opened cups. They are written off the table's thread, and are the first thing to go."""

import logging
import re
import shutil
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path

SPARE_BYTES = 50_000_000  # of the disk, always left for the game itself
MOST_WAITING = 24

_NAME = re.compile(r"[0-9a-z-]{1,80}\.(jpg|json)")

log = logging.getLogger(__name__)


class Album:
    def __init__(self, folder: Path, largest: int) -> None:
        self._folder = folder
        self._largest = largest
        self._size: int | None = None  # measured at the first write, not at start-up
        self._waiting: dict[str, Callable[[], bytes]] = {}
        self._worker = ThreadPoolExecutor(1, "album")
        self._pruning = threading.Lock()

    def keep(self, name: str, draw: Callable[[], bytes]) -> None:
        if self._largest and len(self._waiting) < MOST_WAITING:
            self._waiting[name] = cache(draw)
            self._worker.submit(self._write, name)

    def drop(self, name: str) -> None:
        if self.has(name):
            self._waiting.pop(name, None)
            self._worker.submit((self._folder / name).unlink, missing_ok=True).result()

    def has(self, name: str) -> bool:
        return name in self._waiting or (self._folder / name).exists()

    def get(self, name: str) -> bytes | None:
        if draw := self._waiting.get(name):
            return draw()
        with suppress(OSError):
            return (self._folder / name).read_bytes() if _NAME.fullmatch(name) else None
        return None

    def _write(self, name: str) -> None:
        path, draw = self._folder / name, self._waiting.get(name)
        try:
            self._folder.mkdir(exist_ok=True)
            if draw and shutil.disk_usage(self._folder).free > SPARE_BYTES:
                size = path.write_bytes(draw())
                self._size = self._prune(self._largest) if self._size is None else self._size + size
                if self._size > self._largest:
                    self._size = self._prune(self._largest * 9 // 10)
        except OSError as error:
            log.warning("A picture was dropped: %s", error.strerror)
            with suppress(OSError):
                path.unlink()
        finally:
            # A corrected picture may have taken its place meanwhile.
            if self._waiting.get(name) is draw:
                self._waiting.pop(name, None)

    def _prune(self, target: int) -> int:
        """Deletes the oldest until at most `target` bytes are left, and returns how many are."""
        with self._pruning:
            found = sorted(
                ((path.stat(), path) for path in self._folder.iterdir()), key=lambda each: each[0].st_mtime_ns
            )
            size = sum(stat.st_size for stat, _ in found)
            for stat, path in found:
                if size <= target:
                    break
                path.unlink()
                size -= stat.st_size
            return size

    def make_room(self) -> bool:
        """Gives up the older half when the disk is full. False if that frees nothing."""
        with suppress(OSError):
            if shutil.disk_usage(self._folder).free < SPARE_BYTES:
                before = self._prune(self._largest)
                self._size = self._prune(before // 2)
                return self._size < before
        return False

    def close(self) -> None:
        self._worker.shutdown()
