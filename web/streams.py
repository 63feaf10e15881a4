"""Writes each new view to every event stream, from the server's one thread. A slow screen holds up nobody."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from companion.views.screens import Screens

STREAM = "liars_dice.stream"  # in the environ: the views follow the app's answer. True for somebody who is playing
PING_S = 5
STREAM_LIFE_S = 300
ANSWER_FIRST_S = 0.005
AT_A_TIME = 32

# A named event, because scripts cannot see comment lines.
_PING = b"event: ping\ndata: {}\n\n"

Write = Callable[[bytes], asyncio.Future[None]]


@dataclass(eq=False)
class _Stream:
    write: Write
    shown: int  # the number of the last view that it was sent
    plays: bool
    unsent: bytes = b"retry: 1000\n"
    writing: asyncio.Future[None] | None = None


class Streams:
    def __init__(self, screens: Screens, is_acting: Callable[[], bool]) -> None:
        """`is_acting` says whether somebody is waiting for the answer to an action."""
        self._screens, self._is_acting = screens, is_acting
        self._streams: set[_Stream] = set()
        self._news = asyncio.Event()

    async def follow(self, write: Write, plays: bool, closed: asyncio.Future[None]) -> None:
        stream = _Stream(write, self._screens.number - 1, plays)
        self._streams.add(stream)
        try:
            self._send(stream)
            await asyncio.wait([closed], timeout=STREAM_LIFE_S)
        finally:
            self._streams.remove(stream)

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        with self._screens.waking(lambda: loop.call_soon_threadsafe(self._news.set)):
            await asyncio.gather(self._ping(), self._pass_on())

    async def _ping(self) -> None:
        while True:
            await asyncio.sleep(PING_S)
            for stream in self._streams:
                stream.unsent = stream.unsent or _PING
            self._news.set()

    async def _pass_on(self) -> None:
        """The players come first, then the answer to the move, and then those who only watch."""
        while await self._news.wait():
            self._news.clear()
            for stream in [each for each in self._streams if each.plays]:
                self._send(stream)
            watchers = [each for each in self._streams if not each.plays]
            for first in range(0, len(watchers), AT_A_TIME):
                if self._is_acting() or first:
                    await asyncio.sleep(ANSWER_FIRST_S if self._is_acting() else 0)
                for stream in watchers[first : first + AT_A_TIME]:
                    self._send(stream)

    def _send(self, stream: _Stream) -> None:
        if stream not in self._streams:
            return
        if stream.writing and not stream.writing.done():
            stream.writing.add_done_callback(lambda _: self._news.set())
            return
        stream.shown, views = self._screens.since(stream.shown)
        if events := stream.unsent + b"".join(b"data: %b\n\n" % view for view in views):
            stream.writing, stream.unsent = stream.write(events), b""
