"""Turns each new snapshot into the public view, for the screens and the lamps."""

import logging
from collections.abc import Callable
from dataclasses import replace

import msgspec

from companion.games.common.dialogs import Prompt
from companion.keypad.keypad import Keypad
from companion.keypad.legend import legend
from companion.language import _, speaking
from companion.table.state import Notice, Snapshot
from companion.views.public import KeypadView, KeyView, PublicView, public_view
from companion.views.screens import Screens

log = logging.getLogger(__name__)


class Publisher:
    def __init__(self, snapshot: Snapshot, join_url: Callable[[], str], demo: bool) -> None:
        self._join_url, self._demo = join_url, demo
        self._failing = False
        self.screens = Screens()
        self.listeners: list[Callable[[PublicView], None]] = []  # they must not block
        self.shown = snapshot, self._view(snapshot, None, None)  # replaced whole, so any thread may read it
        self.screens.show(msgspec.json.encode(self.shown[1]))

    def publish(self, snapshot: Snapshot, keypad: Keypad) -> None:
        (was, before), prompt = self.shown, keypad.prompt
        options = [KeyView(*option) for option in prompt.options] if prompt else []
        typing = KeypadView(prompt.title, prompt.typed, options, keypad.in_menu) if prompt else None
        if (snapshot, typing, self._join_url()) == (was, before.keypad, before.table.join_url):
            return
        self.shown = snapshot, (view := self._view(snapshot, typing, prompt))
        if view != before:
            self.screens.show(msgspec.json.encode(view))
            for listener in self.listeners:
                listener(view)

    def _view(self, snapshot: Snapshot, typing: KeypadView | None, prompt: Prompt | None) -> PublicView:
        """If a game cannot be shown, the table goes on, and can be told to leave that round behind."""
        try:
            view, self._failing = self._worded(snapshot, typing, prompt), False
        except Exception:
            if not self._failing:
                log.exception("The game cannot be shown")
            notice = Notice(
                0, lambda: _("This round cannot be shown. Undo the last move, void the round, or end the game."), 0
            )
            bare = replace(snapshot, state=replace(snapshot.state, last=None), notice=notice)
            view, self._failing = self._worded(bare, typing, prompt), True
            view.table.stuck = True
        return view

    def _worded(self, snapshot: Snapshot, typing: KeypadView | None, prompt: Prompt | None) -> PublicView:
        with speaking(snapshot.state.language):
            keys = [KeyView(*each) for each in legend(snapshot, prompt).items()] if snapshot.has_keypad else []
            return public_view(snapshot, typing, keys, self._join_url(), self._demo)
