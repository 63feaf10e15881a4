"""Reads photographs on the thread that brings them, one at a time, so the table never waits and memory is bounded."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Protocol, TypeVar

from companion.cups.above import at_the_reveal, wanted
from companion.cups.evidence import Evidence
from companion.errors import IllegalError, MalformedError, StaleError, TooMuchError
from companion.games.common.doubts import NO_DIE
from companion.language import N_, _
from companion.table.questions import photo_reason
from companion.table.state import Committed, Snapshot
from companion.table.table import Table
from companion.validation import Json, as_json
from companion.views.photos import dice_view
from companion.views.public import PublicView
from vision import Frame, Reading, read_cup
from vision.pictures.decoding import Cause, PictureError, decode_picture, fit
from vision.pictures.marking import to_jpeg

READ_PX, SHOWN_PX = 3000, 2000  # the longest side
MOST_WAITING = 4

_CAUSES: dict[Cause, str] = {
    "empty": N_("That file is empty"),
    "no_picture": N_("That file is not a picture. Send a JPEG or a PNG"),
    "cut_short": N_("That picture is damaged or cut short. Take it again"),
    "heic": N_("That picture is in HEIC. Send a JPEG: on an iPhone, set the camera's format to Most Compatible"),
    "avif": N_("That picture is in AVIF. Send a JPEG or a PNG"),
    "video": N_("That file is a video. Send a photograph"),
    "too_large": N_("That picture is too large: it has more than 65 megapixels"),
    "too_small": N_("That picture is too small to show a die"),
    "unreadable": N_("That picture cannot be opened. Take it again"),
}


T = TypeVar("T")


class Running(Protocol):
    @property
    def shown(self) -> tuple[Snapshot, PublicView]: ...

    @property
    def state(self) -> Committed: ...

    def call(self, job: Callable[[Table], T]) -> Future[T]: ...


class Photos:
    def __init__(self, table: Running) -> None:
        self._table = table
        self._waiting, self._reading = threading.BoundedSemaphore(MOST_WAITING), threading.Lock()

    def whole(self, photo_id: str) -> bytes | None:
        held = self._table.shown[0].cups.photo
        return held.whole() if held and held.whole and held.evidence.id == photo_id else None

    def settle(self, body: Callable[[], bytes]) -> Json:
        """`body` is called only if a photograph is wanted."""
        table, match = self._table, self._table.state.match
        if match is None or (was := wanted(match)) is None:
            raise IllegalError(_("No photograph is wanted now: take one after a challenge, or in the opening roll"))
        with self._decoded(body) as frame:
            now, read, logo = table.call(lambda each: each.begin_photo(was)).result(), None, table.state.room.logo
            try:
                reading = read_cup(frame, "above", now.expected, logo=logo)
                if match.game.opening and len(reading.dice) == 1 < now.expected:
                    reading = read_cup(frame, "above", 1, logo=logo)
                if len(reading.dice) > now.expected:
                    # Lost dice or entered cups lie there too, and the reader is surer when their number is right.
                    plain = sum(NO_DIE not in die.could_be for die in reading.dice)
                    reading = read_cup(frame, "above", plain, logo=logo) if plain > now.expected else reading
                read = as_photo(frame, reading)
            finally:
                table.call(lambda each: each.end_photo(now, read)).result()
            state, held = (snapshot := table.shown[0]).state, snapshot.cups.photo
        is_held = held and held.evidence.id == read[0].id
        reason = photo_reason(at_the_reveal(state.require_match()), held) if held and is_held else ""
        status = "unsure" if reason else "ok"
        return {"seq": state.seq, "turn": state.decision, "status": status, "dice": reading.values, "reason": reason}

    def try_out(self, body: Callable[[], bytes]) -> Json:
        """Shows somebody how their own dice are read. Nothing is kept."""
        if self._table.state.playing:
            raise IllegalError(_("A game is on: end it first"))
        with self._decoded(body) as frame:
            reading = read_cup(frame, "above", logo=self._table.state.room.logo)
            photo, _whole = as_photo(frame, reading)
        doubts = {place for place, die in enumerate(photo.dice) if len(die.could_be) > 1}
        reasons = {"ok": "", "empty": _("No dice were found"), "unsure": _("Not every die is clear")}
        dice = list(map(as_json, dice_view(photo, doubts)))
        return {
            "status": reading.status,
            "reason": _("A die has a picture in place of pips: set the logo")
            if reading.wants_logo
            else reasons[reading.status],
            "wants_logo": reading.wants_logo,
            "width": photo.width,
            "height": photo.height,
            "dice": dice,
        }

    @contextmanager
    def _decoded(self, body: Callable[[], bytes]) -> Iterator[Frame]:
        if not self._waiting.acquire(blocking=False):
            raise StaleError(_("Other photographs are still being read"))
        try:
            sent = body()  # A slow phone must not hold up the next photograph.
            with self._reading:
                yield decode_picture(sent, READ_PX)
        except PictureError as error:
            raise (TooMuchError if error.cause == "too_large" else MalformedError)(_(_CAUSES[error.cause])) from None
        finally:
            self._waiting.release()


def as_photo(frame: Frame, reading: Reading) -> tuple[Evidence, bytes]:
    shown = fit(frame, SHOWN_PX)
    height, width = shown.shape[:2]
    return Evidence.read(reading, width, height, width / frame.shape[1]), to_jpeg(shown, 85)
