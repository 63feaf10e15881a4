"""The one writer and its one queue."""

import json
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

from companion.errors import DiskError, MalformedError, RefusedError, StaleError
from companion.fields import Json
from companion.keypad.keypad import Keypad
from companion.settings import Settings
from companion.store.journal import ANSWERS_KEPT
from companion.table import commands
from companion.table.desk import Desk
from companion.table.duties import do_duties
from companion.table.ledger import Facts
from companion.table.pairing import Device
from companion.table.rig import Rig, Sight
from companion.table.screens import Screens
from companion.views.public import public_view

RETRY_S = 1.0
TICK_S = 0.05

log = logging.getLogger(__name__)


class Table:
    """One thread calls `run`, or `step`. Any thread may call the rest."""

    def __init__(
        self,
        folder: Path,
        rig: Rig | None = None,
        settings: Settings | None = None,
        clock: Callable[[], float] = time.monotonic,
        random: Random | None = None,
    ) -> None:
        self._desk = Desk(folder, rig or Rig(), settings or Settings(), clock, random or SystemRandom())
        self._keypad = Keypad(self._desk)
        self._queue: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._answers: dict[str, Json | RefusedError] = dict(self._desk.ledger.answers)
        self._replies: list[Callable[[], None]] = []
        self._retry_at = 0.0
        self._running = True
        self._signs_shown: tuple[object, ...] = ()
        self.album, self.archive = self._desk.ledger.album, self._desk.ledger.archive
        self.screens = Screens()
        self.listeners: list[Callable[[Json], None]] = []  # lamps and buzzer; they must not block
        self.shown: tuple[Json, Facts] = ({}, self.facts)  # the public view, and the facts that it was built from
        self.expected: list[int | None] = []  # the dice that the reader should find, by window
        self._publish()

    @property
    def facts(self) -> Facts:
        return self._desk.facts

    @property
    def view(self) -> Json:
        return self.shown[0]

    @property
    def rig(self) -> Rig:
        return self._desk.rig

    def press(self, key: str) -> None:
        self._queue.put(partial(self._keypad.press, key, self._desk.clock()))

    def see(self, sight: Sight) -> None:
        self._queue.put(partial(self._desk.windows.see, sight))

    def lack(self, part: str, trouble: str | None, windows: list[int] | None = None) -> None:
        """Says what is wrong with a part, and which windows that blinds; None when it works again."""
        self._queue.put(partial(self._lack, part, trouble, windows or []))

    def submit(self, raw: Json, device: Device) -> Future[Json]:
        """The answer comes once the action is on the disk and on the screens. It raises a RefusedError."""
        answer: Future[Json] = Future()
        self._queue.put(partial(self._request, raw, device, answer))
        return answer

    def drained(self) -> threading.Event:
        """Is set once all that is in the queue now has been done and shown."""
        done = threading.Event()
        self._queue.put(partial(self._replies.append, done.set))
        return done

    def run(self, alive: Callable[[], None] = lambda: None, tick_s: float = TICK_S) -> None:
        """`alive` is called on every pass, for a watchdog."""
        while self._running:
            self.step(tick_s)
            alive()

    def stop(self) -> None:
        self._running = False

    def step(self, wait_s: float = 0) -> bool:
        """Takes one command, if one comes in time, and does what is due. False if none came."""
        command = None
        with suppress(queue.Empty):
            command = self._queue.get(timeout=wait_s)
        if command:
            self._guarded(command)
            self._desk.follow()
        if self._queue.empty():
            # A second key that is already waiting was pressed in time, however late the table is.
            self._guarded(self._keypad.tick)
        if self._desk.clock() >= self._retry_at:
            self._guarded(partial(do_duties, self._desk, self._keypad.busy))
        if self._desk.notice and self._desk.clock() >= self._desk.notice.until:
            self._desk.notice = None
        if command or self._signs_shown != self._signs():
            self._publish()
        while self._replies:
            self._replies.pop()()
        self._desk.ledger.tend()
        return command is not None

    def close(self) -> None:
        self.screens.close()
        self._desk.close()

    def _guarded(self, job: Callable[[], None]) -> None:
        try:
            job()
        except DiskError as error:
            self._desk.tell_of_disk(error)
            self._retry_at = self._desk.clock() + RETRY_S
        except RefusedError as error:
            self._desk.tell(str(error))
        except Exception:
            # The game is as it was, and the players can still go on by hand.
            log.exception("The table failed at a step")
            self._retry_at = self._desk.clock() + RETRY_S

    def _lack(self, part: str, trouble: str | None, windows: list[int]) -> None:
        self._desk.lacks.pop(part, None)
        if trouble:
            self._desk.lacks[part] = trouble
            self._desk.windows.go_blind(windows)

    def _request(self, raw: Json, device: Device, future: Future[Json]) -> None:
        try:
            self._replies.append(partial(future.set_result, self._answer(raw, device)))
        except Exception as error:
            self._replies.append(partial(future.set_exception, error))
            if isinstance(error, DiskError):
                raise

    def _answer(self, raw: Json, device: Device) -> Json:
        given = raw.get("id")
        if given is not None and (type(given) not in (str, int) or len(str(given)) > 200):
            raise MalformedError('"id" must be text or a whole number, of up to 200 characters')
        if type(raw.get("turn")) not in (int, type(None)):
            raise MalformedError('"turn" must be the number in the view')
        action = commands.parse_command({key: value for key, value in raw.items() if key not in ("id", "turn")})
        request = None if given is None else json.dumps(["" if device.trusted else device.id, given])
        answer = self._answers.get(request or "") or self._first_answer(action, raw.get("turn"), device, request)
        if request:
            self._answers[request] = answer
            if len(self._answers) > 5 * ANSWERS_KEPT:
                del self._answers[next(iter(self._answers))]
        if isinstance(answer, RefusedError):
            raise type(answer)(str(answer))
        return answer

    def _first_answer(self, action: Json, turn: int | None, device: Device, request: str | None) -> Json | RefusedError:
        commands.require_allowed(self._desk, action, device)
        self._desk.ledger.request = request
        try:
            if turn is not None and turn != self.facts.turn:
                raise StaleError("The table has moved on since this screen last heard from it")
            extra = commands.carry_out(self._desk, action, device)
        except DiskError:
            raise
        except RefusedError as error:
            return type(error)(str(error))
        finally:
            self._desk.ledger.request = None
        return {"seq": self.facts.seq, "turn": self.facts.turn, **extra}

    def _signs(self) -> tuple[object, ...]:
        """All that can change the view with no command."""
        return self.facts.seq, self._desk.notice, self._keypad.prompt, self._desk.asked

    def _publish(self) -> None:
        self._signs_shown = self._signs()
        self.expected = [self._desk.windows.expected(number) for number in range(self.rig.windows)]
        view = public_view(self._desk, self._keypad.prompt)
        before, self.shown = self.view, (view, self.facts)
        if view != before:
            self.screens.show(json.dumps(view, separators=(",", ":")).encode())
            for listener in self.listeners:
                self._guarded(partial(listener, view))
