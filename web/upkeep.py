"""The table's own page, for a paired screen: its build, the doctor, the keys, its data, and switching off."""

from datetime import date
from typing import IO, Annotated, Literal, Protocol

from flask import Blueprint, Response, send_file
from msgspec import Meta, defstruct
from werkzeug.exceptions import NotFound

from companion.actions import Action, Text, by_name, parse_action
from companion.language import _
from companion.settings import Build
from companion.validation import PRINTABLE, Json
from web import guards
from web.table import LiveTable

_Camera = Annotated[str, Meta(min_length=1, max_length=1000), PRINTABLE]


class _Save(Action, frozen=True, tag="settings"):
    build: Build
    view: Literal["below", "above"]
    cameras: Annotated[tuple[_Camera, ...], Meta(max_length=2)]


class _NumberPad(Action, frozen=True, tag="number_pad"):
    usb_id: Text | None = None


class _Restore(Action, frozen=True, tag="restore"):
    offer: Text


_PLAIN = ("find_cameras", "doctor", "keys", "stop_keys", "signals", "switch_off")
_KINDS = (defstruct(do, (), bases=(Action,), tag=do) for do in _PLAIN)
_STEPS = by_name(_Save, _NumberPad, _Restore, *(kind for kind in _KINDS if issubclass(kind, Action)))


class KeepsUp(Protocol):
    def state(self) -> Json: ...

    def do(self, step: str) -> None: ...

    def save_settings(self, build: str, view: str, cameras: tuple[str, ...]) -> None:
        """The table then starts again, as it does after `restore`."""

    def choose_number_pad(self, usb_id: str | None) -> None: ...

    def download(self, replaced: bool) -> IO[bytes] | None:
        """With `replaced`, the one of what the last restore replaced."""

    def largest_download(self) -> int: ...

    def check_download(self, source: IO[bytes]) -> Json: ...

    def restore(self, offer: str) -> None: ...


def blueprint(table: LiveTable, upkeep: KeepsUp | None) -> Blueprint:
    routes = Blueprint("upkeep", __name__)

    def allowed() -> KeepsUp:
        guards.require_paired(table)
        if upkeep is None:
            raise NotFound(_("This table is simulated, so it has no settings or parts to look after."))
        return upkeep

    @routes.get("/api/table")
    def state() -> Json:
        return {**allowed().state(), "largest": allowed().largest_download(), "language": table.state.language}

    @routes.post("/api/table")
    def act() -> Json:
        keeper, step = allowed(), parse_action(guards.body(), _STEPS)
        if isinstance(step, _Save):
            keeper.save_settings(step.build, step.view, step.cameras)
        elif isinstance(step, _NumberPad):
            keeper.choose_number_pad(step.usb_id)
        elif isinstance(step, _Restore):
            keeper.restore(step.offer)
        else:
            keeper.do(step.do())
        return state()

    @routes.get("/api/table/<any(download, replaced):which>.zip")
    def download(which: str) -> Response:
        if (file := allowed().download(which == "replaced")) is None:
            raise NotFound(_("Nothing has been replaced by a restore."))
        name = f"liars-dice-{date.today() if which == 'download' else which}.zip"
        return send_file(file, "application/zip", as_attachment=True, download_name=name)

    @routes.post("/api/table/check")
    def check() -> Json:
        keeper = allowed()
        return keeper.check_download(guards.large_body(keeper.largest_download()))

    return routes
