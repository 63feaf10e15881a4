"""Guards against bounces and double presses, and runs the exchange in progress."""

from collections.abc import Sequence

from companion.actions import Action
from companion.errors import require
from companion.games.common.dialogs import DIGITS, SILENCE, CancelledError, Exchange, Prompt
from companion.keypad import phases
from companion.keypad.menu import menu
from companion.language import _
from companion.table.state import Snapshot
from companion.validation import unknown

KEYS = (*DIGITS, "plus", "minus", "ok", "undo", "spot_on", *(f"liar{digit}" for digit in DIGITS))
BOUNCE_S = 0.05
LATE_S = 0.5  # a key this soon after the countdown was meant for it, and has another meaning now
DOUBLE_S = 0.4  # after a move, the key that made it is dead for this long

Meant = Sequence[Action | str]


def known_key(name: str, *more: str) -> str:
    if name.lower() not in (*KEYS, *more):
        raise unknown(_("key"), name, (*KEYS, *more))
    return name.lower()


class Keypad:
    def __init__(self) -> None:
        self.prompt: Prompt | None = None
        self.in_menu = False
        self._exchange: Exchange | None = None
        self._about: object = None  # the situation that the exchange began in
        self._last_key, self._pressed_at, self._dead_until = "", float("-inf"), float("-inf")

    def press(self, snapshot: Snapshot, key: str, now: float) -> Meant:
        """Raises a RefusedError for a key that makes no sense. Call `wait` first."""
        if key == self._last_key and now < max(self._dead_until, self._pressed_at + BOUNCE_S):
            return []
        too_late = key != "menu" and now < snapshot.waits.countdown_ran_out + LATE_S
        require(not too_late, "Too late: the countdown had just ended, so that key did nothing")
        self._last_key, self._pressed_at, self._dead_until = key, now, float("-inf")
        return self._send(key, now) if self._exchange and key != "menu" else self.begin(snapshot, key, now)

    def begin(self, snapshot: Snapshot, key: str, now: float) -> Meant:
        self.in_menu = key == "menu"
        self._about = self._situation(snapshot)
        self._exchange = menu(snapshot) if self.in_menu else phases.respond(snapshot, key)
        return self._send(None, now)

    def wait(self, snapshot: Snapshot, now: float) -> Meant:
        """What the time that has passed means."""
        if self._exchange and self._about != self._situation(snapshot):
            # Half a move must never land on somebody else's turn.
            self._end()
        elif self.prompt and now >= (due := self._pressed_at + self.prompt.wait_s):
            return self._send(SILENCE, due)
        return []

    def _send(self, key: str | None, now: float) -> Meant:
        assert self._exchange
        self.prompt, meant = None, []
        try:
            self.prompt = next(self._exchange) if key is None else self._exchange.send(key)
        except StopIteration as end:
            meant = end.value
        except CancelledError:
            pass
        finally:
            if self.prompt is None:
                self._end()
                self._dead_until = now + DOUBLE_S
        return meant

    def _end(self) -> None:
        self._exchange, self.prompt, self.in_menu = None, None, False

    def _situation(self, snapshot: Snapshot) -> object:
        """The menu is about a whole round, and a move about one turn of it."""
        if (match := snapshot.state.match) is None:
            return None
        round_ = match.game.round
        turn = round_.on_turn, round_.claims, round_.challenge, snapshot.cups.next_cup
        return match.header.id, round_.number, self.in_menu or turn
