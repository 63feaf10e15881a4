"""Keys in; lamps and buzzer out."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from gpiozero import Factory

from companion.language import N_, _, listed, ngettext
from companion.runtime.loop import Loop
from companion.views.public import PublicView
from hardware.keys import Keys
from hardware.pins import PinMap
from hardware.signals import Signals

_TUNES = {"verdict": "verdict", "end": "win"}
_KEY_NAMES = {
    "plus": "+",
    "minus": "-",
    "ok": N_("OK"),
    "undo": N_("UNDO"),
    "spot_on": N_("SPOT ON"),
    "menu": N_("MENU"),
}


def report_stuck(table: Loop, keypad: str, keys: list[str]) -> None:
    table.set_fault(f"stuck on the {keypad}", partial(stuck_down, keys) if keys else None)


def stuck_down(keys: list[str]) -> str:
    names = listed([key_name(key) for key in keys])
    return ngettext("The key {names} is stuck down.", "The keys {names} are stuck down.", len(keys), names=names)


def key_name(key: str) -> str:
    if key.startswith("liar"):
        return _("LIAR") if key == "liar1" else _("LIAR of seat {number}", number=key.removeprefix("liar"))
    return _(_KEY_NAMES.get(key, key))


class Panel:
    """Raises PinError if a pin is taken."""

    def __init__(
        self,
        table: Loop,
        pins: PinMap,
        factory: Factory,
        power_off: Callable[[], object] = lambda: None,
        on_key: Callable[[str], None] | None = None,
    ) -> None:
        with ExitStack() as parts:
            self.signals = Signals(pins, factory)
            parts.callback(self.signals.close)
            stuck = partial(report_stuck, table, "wired keys")
            self.keys = Keys(pins, factory, on_key or table.press, power_off, stuck)
            parts.callback(self.keys.close)
            self._parts = parts.pop_all()
        self._view = table.view
        self.signals.light(True)
        self._show(table.view)
        table.listeners.append(self._show)

    def _show(self, view: PublicView) -> None:
        """Goes by the public view alone, so the lamps are right after an undo, and give nothing away."""
        before, self._view, game = self._view, view, view.game
        challenge = game.challenge if game else None
        self.signals.show_turn(challenge.next if challenge else game.on_turn if game else None)
        if not view.table.sound:
            return
        if view.notice and view.notice != before.notice and not view.notice.news:
            self.signals.play("refused")
        elif view.turn != before.turn:
            self.signals.play("liar" if challenge and not challenge.open else _TUNES.get(view.phase, "move"))

    def close(self) -> None:
        self._parts.close()
