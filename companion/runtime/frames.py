"""Frames from a phone's browser. They are the table's fixed camera if that is a phone, and otherwise a hand's."""

import threading
import time
from collections.abc import Callable

from companion.errors import MalformedError, StaleError
from companion.language import _
from companion.runtime.handheld import Handheld
from companion.runtime.photos import Running
from companion.settings import Settings
from companion.views.frames import FinderView, FrameView, Mount
from hardware.cameras.phone import Mishap, PhoneFeed
from vision import Frame
from vision.pictures.decoding import PictureError, decode_picture

LATE_S = 2.0  # from the shutter to the table
LONGEST_PX = {"pod": 1280, "table": 1920, "overhead": 2304}
HAND_PX = 1920
# Seconds between frames, while something moves and while nothing does.
READING_S, BIDDING_S, NO_GAME_S = (0.05, 0.5), (0.5, 1.0), (0.25, 2.0)


class Frames:
    def __init__(self, table: Running, settings: Settings) -> None:
        self.fixed: PhoneFeed | None = None
        self._handheld = Handheld(table)
        self._table, self._settings, self._working = table, settings, threading.Lock()

    def take(self, sender: str, body: Callable[[], bytes], taken_at: float) -> FrameView:
        """`taken_at` is by the table's clock, and no later than the truth."""
        if self.fixed and not self.fixed.is_free_for(sender):
            raise StaleError(_("Another phone is the table's camera. This one takes over if that one stops."))
        data = body()
        is_fresh = 0 <= time.monotonic() - taken_at <= LATE_S * self._settings.patience
        # One that would have to wait its turn is dropped as well.
        if not (is_fresh and self._working.acquire(blocking=False)):
            return self._answer(0)
        try:
            if self.fixed:
                return self._answer(self.fixed.take(sender, self._decoded(data), taken_at, self._pace))
            finder = self._handheld.look(sender, lambda: self._decoded(data), taken_at)
            return self._answer(0 if finder else NO_GAME_S[1], finder)
        finally:
            self._working.release()

    def greet(self, sender: str, mishap: Mishap | None) -> FrameView:
        """Before its first frame a phone needs the clock. Or it says why no frame will come."""
        if self.fixed and mishap and self.fixed.is_free_for(sender):
            with self._working:
                self.fixed.tell(mishap)
        return self._answer(0)

    def _decoded(self, data: bytes) -> Frame:
        try:
            return decode_picture(data, max(LONGEST_PX.values()))
        except PictureError:
            raise MalformedError(_("That frame is not a whole JPEG")) from None

    def _pace(self, is_still: bool) -> float:
        snapshot = self._table.shown[0]
        if self._settings.build == "overhead" and snapshot.state.playing:
            return (READING_S if snapshot.cups.order.read else BIDDING_S)[is_still]
        return (READING_S if snapshot.state.playing else NO_GAME_S)[is_still]

    def _answer(self, wait: float, finder: FinderView | None = None) -> FrameView:
        build = self._settings.build
        mount: Mount = "hand" if not self.fixed else "above" if build == "overhead" else self._settings.view
        return FrameView(wait, time.monotonic(), LONGEST_PX[build] if self.fixed else HAND_PX, mount, finder)
