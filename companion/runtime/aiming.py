"""The preview for aiming an overhead camera. It exists only while no game is on, since it could show a peek."""

import statistics
import threading
from collections.abc import Callable

from companion.errors import IllegalError, NotAllowedError
from companion.language import _, ngettext
from companion.table.state import Committed
from companion.views.aim import AimedDie, AimView
from vision import Frame, read_cup
from vision.pictures.decoding import fit
from vision.pictures.marking import to_jpeg

LEAST_DIE_PX = 28
PREVIEW_PX = 1280


class Aiming:
    def __init__(self, state: Callable[[], Committed]) -> None:
        self._state, self._reading = state, threading.Lock()
        self._frame: Frame | None = None

    def show(self, frame: Frame | None) -> None:
        """The camera's thread gives it every frame, and None at a fault."""
        self._frame = None if self._state().playing else frame

    def _latest(self) -> Frame:
        frame = self._frame
        if self._state().playing:
            raise NotAllowedError(_("There is no preview while a game is on"))
        if frame is None:
            raise IllegalError(_("No picture is coming from an overhead camera"))
        return frame

    def picture(self) -> bytes:
        return to_jpeg(fit(self._latest(), PREVIEW_PX), 80)

    def advice(self) -> AimView:
        with self._reading:
            frame = self._latest()
            dice = read_cup(frame, "above", logo=self._state().room.logo).dice
        found = [die for die in dice if 0 not in die.could_be]
        # One unclear thing alone is more often a chip than a die.
        sizes = [die.size for die in found if not die.doubt] or [die.size for die in found if len(found) > 1]
        die_px = round(statistics.median(sizes)) if sizes else None
        return AimView(
            width=frame.shape[1],
            height=frame.shape[0],
            dice=[AimedDie(round(die.x), round(die.y), round(die.size), not die.doubt) for die in found],
            die_px=die_px,
            large_enough=None if die_px is None else die_px >= LEAST_DIE_PX,
            text=_advice(die_px, sum(bool(die.doubt) for die in found)),
        )


def _advice(die_px: int | None, unclear: int) -> str:
    if die_px is None:
        return _("No die is in sight. Put one at each player's place, or lower the camera if they are there already.")
    if die_px < LEAST_DIE_PX:
        return _(
            "A die is too small: it is {size} pixels wide, and needs {least}. Lower the camera.",
            size=die_px,
            least=LEAST_DIE_PX,
        )
    if unclear:
        return ngettext(
            "A die is large enough, but {count} is unclear. Check the light and the focus.",
            "A die is large enough, but {count} are unclear. Check the light and the focus.",
            unclear,
        )
    return _("A die is large enough: it is {size} pixels wide.", size=die_px)
