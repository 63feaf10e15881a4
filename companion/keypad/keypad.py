"""Runs the exchange in progress. Time never changes what a key means: at most it gets one refused, with the reason."""

from collections.abc import Sequence

from companion.actions import Action
from companion.errors import IllegalError, require
from companion.games.common.dialogs import DIGITS, STEPS, CancelledError, Exchange, Prompt
from companion.keypad import phases
from companion.keypad.menu import menu
from companion.language import _
from companion.table.state import Snapshot
from companion.validation import unknown

KEYS = (*DIGITS, *STEPS, "ok", "undo", "spot_on", *(f"liar{digit}" for digit in DIGITS))
BOUNCE_S = 0.05
DOUBLE_S = 0.4  # a named key that has just made a move would make another, whose label nobody has read
LATE_S = 0.5  # a key this soon after the countdown was meant for it
# The rest of an entry that came too late is refused too: up to its OK or a pause, and never for long.
PAUSE_S, LONGEST_ENTRY_S = 1.0, 5.0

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
        self._last_key = ""
        self._pressed_at = self._overtaken_at = self._late_until = float("-inf")

    def press(self, snapshot: Snapshot, key: str, now: float, bounces: bool) -> Meant:
        """Raises a RefusedError for a key that makes no sense. Call `follow` first."""
        since = now - self._pressed_at if key == self._last_key else float("inf")
        if bounces and since < BOUNCE_S:
            return []
        ran_out, is_named = snapshot.waits.countdown_ran_out, key not in (*DIGITS, *STEPS)
        if key != "menu" and now < max(self._late_until, ran_out + LATE_S):
            at_most = max(self._overtaken_at, ran_out) + LONGEST_ENTRY_S
            self._late_until = now if is_named else min(now + PAUSE_S, at_most)
            raise IllegalError(_("Too late: the table had just moved on, so that key did nothing"))
        is_double = since < DOUBLE_S and not self._exchange and is_named and key != "menu"
        require(not is_double, "That key was pressed twice, and counted once")
        self._last_key, self._pressed_at = key, now
        return self._send(key) if self._exchange and key != "menu" else self.begin(snapshot, key)

    def begin(self, snapshot: Snapshot, key: str) -> Meant:
        self.in_menu = key == "menu"
        self._about = self._situation(snapshot)
        self._exchange = menu(snapshot) if self.in_menu else phases.respond(snapshot, key)
        return self._send(None)

    def follow(self, snapshot: Snapshot, now: float) -> None:
        """Half a move must never land on somebody else's turn. Raises IllegalError when it drops one."""
        if self._exchange and self._about != self._situation(snapshot):
            self._end()
            self._overtaken_at, self._late_until = now, now + PAUSE_S
            raise IllegalError(_("The table has moved on, so what was being typed on the keypad was dropped"))

    def _send(self, key: str | None) -> Meant:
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
        if self.prompt and self.prompt.refusal:
            raise IllegalError(self.prompt.refusal)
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
