"""The one queue, and the one thread that takes keys, sightings and actions from it to the table."""

import logging
import queue
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random, SystemRandom
from typing import TypeVar

from companion.errors import DiskError, RefusedError
from companion.keypad.keypad import Keypad, Meant
from companion.language import Sentence, speaking
from companion.network import Links
from companion.runtime.aiming import Aiming
from companion.runtime.frames import Frames
from companion.runtime.photos import Photos
from companion.runtime.publisher import Publisher
from companion.runtime.requests import Requests
from companion.settings import Settings
from companion.table.devices import KEYPAD, Device
from companion.table.rig import Rig
from companion.table.state import Committed, Snapshot, Trouble
from companion.table.table import Table
from companion.validation import Json
from companion.views.public import PublicView
from vision.overhead import TableSighting
from vision.watching.watch import Sighting

RETRY_S = 1.0
TICK_S = 0.05
LULL_S = 0.01  # by then the screens have been told, so a backup holds none of them up

T = TypeVar("T")
log = logging.getLogger(__name__)


class Loop:
    """One thread calls `run`, or `step`. Any thread may call the rest."""

    def __init__(
        self,
        folder: Path,
        rig: Rig | None = None,
        settings: Settings | None = None,
        clock: Callable[[], float] = time.monotonic,
        random: Random | None = None,
        links: Callable[[str], Links] = lambda _reached_at: Links(),
        demo: bool = False,
    ) -> None:
        self._table = table = Table(folder, rig or Rig(), settings or Settings(), clock, random or SystemRandom())
        self._clock, self._keypad, self._requests = clock, Keypad(), Requests(table)
        self.reached_at = ""
        self._publisher = Publisher(table.snapshot(), lambda: links(self.reached_at), demo)
        # A SimpleQueue waits for ever if its time runs out while it is woken for nothing, as by a signal.
        self._queue: queue.Queue[Callable[[], None]] = queue.Queue()
        self._replies: list[Callable[[], None]] = []
        self._retry_at, self._running = 0.0, True
        self.album, self.league, self.photos = table.album, table.league, Photos(self)
        self.aiming = Aiming(lambda: self.state)
        self.frames = Frames(self, settings or Settings())
        self.screens, self.listeners = self._publisher.screens, self._publisher.listeners

    @property
    def shown(self) -> tuple[Snapshot, PublicView]:
        return self._publisher.shown

    @property
    def state(self) -> Committed:
        return self.shown[0].state

    @property
    def view(self) -> PublicView:
        return self.shown[1]

    def press(self, key: str, bounces: bool = True) -> None:
        """A key that a screen sends never `bounces`, however closely the network delivers two."""
        self._queue.put(partial(self._press, key, self._clock(), bounces))

    def see(self, window: int, sighting: Sighting) -> None:
        self._queue.put(partial(self._table.see, window, sighting))

    def see_table(self, sighting: TableSighting) -> None:
        self._queue.put(partial(self._table.see_table, sighting))

    def set_fault(
        self, part: str, fault: Sentence | None, blinded: list[int] | None = None, lasting: bool = False
    ) -> None:
        """Says what is wrong with a part, and which windows that blinds; None when it works again."""
        self._queue.put(partial(self._table.set_fault, part, Trouble(fault, lasting) if fault else None, blinded or []))

    def set_keypad(self, present: bool) -> None:
        self._queue.put(partial(self._table.set_keypad, present))

    def submit(self, raw: Json, device: Device) -> Future[Json]:
        """The answer comes once the action is on the disk and on the screens. It raises a RefusedError."""
        return self.call(lambda _: self._requests.answer(raw, device))

    def keep_edit(self, packed: bytes) -> Future[None]:
        return self.call(lambda table: table.keep_edit(packed))

    def forget(self, is_theirs: Callable[[str], bool]) -> Future[None]:
        return self.call(lambda table: table.forget(is_theirs))

    def call(self, job: Callable[[Table], T]) -> Future[T]:
        """Runs it on the table's thread. The result comes once all that it did has been shown."""
        result: Future[T] = Future()
        self._queue.put(partial(self._call, job, result))
        return result

    def drained(self) -> threading.Event:
        """Is set once all that is in the queue now has been done and shown."""
        done = threading.Event()
        self._queue.put(partial(self._replies.append, done.set))
        return done

    def run(self, alive: Callable[[], None] = lambda: None, tick_s: float = TICK_S) -> None:
        """`alive` is called on every pass, for a watchdog."""
        worked = False
        while self._running:
            worked = self.step(min(tick_s, LULL_S) if worked else tick_s)
            alive()

    def stop(self) -> None:
        self._running = False

    def step(self, wait_s: float = 0) -> bool:
        """Takes one job, if one comes in time, and does what is due. False if none came."""
        job = None
        with suppress(queue.Empty):
            job = self._queue.get(timeout=wait_s)
        if job:
            self._guarded(job)
        self._guarded(self._follow)
        self._table.set_typing(self._keypad.prompt)
        if self._clock() >= self._retry_at:
            self._guarded(self._table.do_duties)
        self._guarded(self._publish)
        while self._replies:
            self._replies.pop()()
        if job is None:
            self._table.tend()
        return job is not None

    def close(self) -> None:
        self._table.close()

    def _publish(self) -> None:
        self._publisher.publish(self._table.snapshot(), self._keypad.prompt, self._keypad.in_menu)

    def _press(self, key: str, now: float, bounces: bool) -> None:
        self._follow()
        self._carry_out(self._keypad.press(self._table.snapshot(), key, now, bounces))

    def _follow(self) -> None:
        if self._keypad.prompt:
            self._keypad.follow(self._table.snapshot(), self._clock())

    def _carry_out(self, meant: Meant) -> None:
        for each in meant:
            if isinstance(each, str):
                self._carry_out(self._keypad.begin(self._table.snapshot(), each))
            else:
                self._table.carry_out(each, KEYPAD)

    def _call(self, job: Callable[[Table], T], result: Future[T]) -> None:
        try:
            self._replies.append(partial(result.set_result, job(self._table)))
        except Exception as error:
            self._replies.append(partial(result.set_exception, error))
            if isinstance(error, DiskError):
                raise

    def _guarded(self, job: Callable[[], None]) -> None:
        try:
            with speaking(self._table.state.language):
                job()
        except RefusedError as error:
            self._table.refused(error)
            if isinstance(error, DiskError):
                self._retry_at = self._clock() + RETRY_S
        except Exception:
            # The game is as it was, and the players can still go on by hand.
            log.exception("The table failed at a step")
            self._retry_at = self._clock() + RETRY_S
