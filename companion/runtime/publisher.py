"""Turns each new snapshot into the public view, for the screens and the lamps."""

import logging
from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from companion.games.common.dialogs import Prompt
from companion.language import _, speaking
from companion.network import Links
from companion.table.state import Notice, Snapshot
from companion.views.public import PublicView, public_view
from companion.views.screens import Screens

log = logging.getLogger(__name__)

_STUCK = Notice(0, lambda: _("This round cannot be shown. Undo the last move, void the round, or end the game."), 0)


class Publisher:
    shown: tuple[Snapshot, PublicView]  # replaced whole, so any thread may read it

    def __init__(self, snapshot: Snapshot, links: Callable[[], Links], demo: bool) -> None:
        self._links, self._demo = links, demo
        self._made_from: object = None
        self._failing = False
        self.screens = Screens()
        self.listeners: list[Callable[[PublicView], None]] = []  # they must not block
        self.publish(snapshot)

    def publish(self, snapshot: Snapshot, typing: Prompt | None = None, in_menu: bool = False) -> None:
        if (made_from := (snapshot, typing, in_menu, self._links())) == self._made_from:
            return
        with speaking(snapshot.state.language):
            view = self._view(*made_from)
        self.shown, self._made_from = (snapshot, view), made_from
        if (encoded := msgspec.json.encode(view)) != self.screens.latest:
            self.screens.show(encoded)
            for listener in self.listeners:
                listener(view)

    def _view(self, snapshot: Snapshot, typing: Prompt | None, in_menu: bool, links: Links) -> PublicView:
        """If a game cannot be shown, the table goes on, and can be told to leave that round behind."""
        try:
            view = public_view(snapshot, typing, in_menu, links, self._demo)
        except Exception:
            if not self._failing:
                log.exception("The game cannot be shown")
            bare = replace(snapshot, state=replace(snapshot.state, last=None), notice=_STUCK)
            view = public_view(bare, typing, in_menu, links, self._demo)
            view.table.stuck = True
        self._failing = view.table.stuck
        return view
