"""Guards against bounces and double presses, and runs the exchange in progress."""

from contextlib import suppress

from companion.fields import Json
from companion.keypad import phases
from companion.keypad.dialogs import DIGITS, SILENCE, CancelledError, Dialog, Prompt
from companion.keypad.menu import menu
from companion.table import reveal
from companion.table.desk import Desk

KEYS = (*DIGITS, "plus", "minus", "ok", "undo", "spot_on", *(f"liar{digit}" for digit in DIGITS))
BOUNCE_S = 0.05
DOUBLE_S = 0.4  # after a move, the key that made it is dead for this long


class Keypad:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._dialog: Dialog[None] | None = None
        self._prompt: Prompt | None = None
        self._about: object = None  # the situation that the dialog began in
        self._last_key, self._pressed_at, self._dead_until = "", float("-inf"), float("-inf")
        self.in_menu = False

    @property
    def prompt(self) -> Json | None:
        if self._prompt is None:
            return None
        options = [{"key": key, "label": label} for key, label in self._prompt.options]
        return {"title": self._prompt.title, "typed": self._prompt.typed, "options": options, "menu": self.in_menu}

    def press(self, key: str, now: float) -> None:
        self._expire(now)
        if key == self._last_key and now < max(self._dead_until, self._pressed_at + BOUNCE_S):
            return
        self._last_key, self._pressed_at, self._dead_until = key, now, float("-inf")
        if key == "menu" or self._dialog is None:
            self._end()
            self.in_menu, self._about = key == "menu", self._situation()
            self._dialog = menu(self._desk) if self.in_menu else phases.respond(self._desk, key)
            self._send(None, now)
        else:
            self._send(key, now)

    @property
    def busy(self) -> bool:
        """Somebody is in the middle of something, so the countdown and the computers wait."""
        return self._dialog is not None

    def tick(self) -> None:
        self._expire(self._desk.clock())

    def _expire(self, now: float) -> None:
        if self._dialog and not self.in_menu and self._about != self._situation():
            # Half a move must never land on somebody else's turn.
            self._end()
        elif self._prompt and now >= (due := self._pressed_at + self._prompt.wait_s):
            self._send(SILENCE, due)

    def _send(self, key: str | None, now: float) -> None:
        assert self._dialog
        seq, self._prompt = self._desk.facts.seq, None
        try:
            with suppress(StopIteration, CancelledError):
                self._prompt = next(self._dialog) if key is None else self._dialog.send(key)
        finally:
            if self._prompt is None:
                self._end()
            if self._prompt is None or self._desk.facts.seq != seq:
                self._dead_until, self._about = now + DOUBLE_S, self._situation()

    def _end(self) -> None:
        if self._dialog:
            self._dialog.close()
        self._dialog, self._prompt, self.in_menu = None, None, False

    def _situation(self) -> object:
        match = self._desk.facts.match
        if match is None:
            return None
        round_ = match.game.round
        return match.header.id, round_.number, round_.turn, round_.claims, round_.challenge, reveal.next_cup(self._desk)
