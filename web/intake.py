"""A request's body. It is never on the disk, and past its start it stays on the network until the app reads it."""

import asyncio
import io
import queue
from typing import Any
from wsgiref.types import WSGIEnvironment

from companion.errors import MalformedError, TooMuchError
from companion.language import _, numeral

SMALL_BODY = 32_000  # what anybody may send
MOST_BYTES = "liars_dice.most_bytes"  # in the environ, where the app allows more
BEGAN = "liars_dice.began"  # in the environ: when the headers came, in monotonic seconds
MOST_DROPPED = 64_000_000  # of a body that has been refused
STALL_S = 20


def too_large(most: int) -> TooMuchError:
    return TooMuchError(_("The body is larger than the limit of {size} bytes", size=numeral(most)))


class Body(io.RawIOBase):
    """The app's thread reads it. The server's thread calls all the rest."""

    def __init__(self, environ: WSGIEnvironment) -> None:
        self.over = asyncio.Event()  # there is no more to wait for
        self._environ, self._loop = environ, asyncio.get_running_loop()
        self._unread, self._read = bytearray(), 0
        self._chunks: queue.Queue[bytes | None] = queue.Queue()  # b"" at the end, None if it was cut short
        self._wanted = asyncio.Semaphore(0)
        self._dropped: int | None = None

    def keep(self, chunk: bytes) -> int:
        """Before the app is asked. Returns how much there is."""
        self._unread += chunk
        return len(self._unread)

    async def offer(self, chunk: bytes) -> None:
        if self._dropped is None:
            await self._wanted.acquire()
        if self._dropped is None:
            self._chunks.put(chunk)
        else:
            self._dropped += len(chunk)
            if self._dropped > MOST_DROPPED:
                self.over.set()

    def end(self, whole: bool) -> None:
        self._chunks.put(b"" if whole else None)
        self.over.set()

    def drop_the_rest(self) -> None:
        self._dropped = 0
        self._wanted.release()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._unread = self._unread or bytearray(self._next_chunk())
        size = min(len(buffer), len(self._unread))
        buffer[:size] = self._unread[:size]
        del self._unread[:size]
        self._read += size
        if self._read > (most := self._environ.get(MOST_BYTES, SMALL_BODY)):
            raise too_large(most)
        return size

    def _next_chunk(self) -> bytes:
        if self._chunks.empty():
            self._loop.call_soon_threadsafe(self._wanted.release)
        try:
            chunk = self._chunks.get(timeout=STALL_S)
        except queue.Empty:
            chunk = None
        if not chunk:
            self._chunks.put(chunk)  # for whoever reads again
        if chunk is None:
            raise MalformedError(_("The upload was cut short. Send it again"))
        return chunk
