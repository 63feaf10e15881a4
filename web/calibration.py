"""Calibration in the browser. It shows whole frames only to a paired screen, and only while no game is on."""

from typing import Annotated, Protocol

from flask import Blueprint, Response
from msgspec import Meta, defstruct
from werkzeug.exceptions import NotFound

from companion.actions import Action, Face, by_name, parse_action
from companion.errors import NotAllowedError, StaleError
from companion.language import _
from companion.validation import Fields, Json, as_json
from web import guards
from web.table import LiveTable


class _Circle(Fields, frozen=True):
    camera: Annotated[int, Meta(ge=0, le=1)]
    circle: Annotated[tuple[Annotated[int, Meta(ge=0, le=100_000)], ...], Meta(min_length=3, max_length=3)]


class _Place(Action, frozen=True, tag="place"):
    windows: Annotated[tuple[_Circle, ...], Meta(max_length=6)]


class _TestRoll(Action, frozen=True, tag="roll"):
    dice: Annotated[tuple[Face, ...], Meta(min_length=2, max_length=6)]


_PLAIN = (defstruct(do, (), bases=(Action,), tag=do) for do in ("begin", "find", "tune", "save", "stop"))
_STEPS = by_name(_Place, _TestRoll, *(kind for kind in _PLAIN if issubclass(kind, Action)))


class Calibrates(Protocol):
    def state(self) -> Json: ...

    def preview(self, camera: int) -> bytes | None:
        """A whole frame as JPEG, but only once a "begin" has found the windows clear."""

    def start(self, action: Json) -> bool:
        """Starts a step in the background. False if one is running."""

    def stop(self) -> None:
        """Drops all that has not been saved. It does not block."""


def blueprint(table: LiveTable, calibrator: Calibrates | None) -> Blueprint:
    routes = Blueprint("calibration", __name__)

    def allowed() -> Calibrates:
        guards.require_paired(table)
        if table.view.table.build == "overhead":
            raise NotFound(_("An overhead camera needs no calibration: aim it with the preview at set-up"))
        if calibrator is None:
            raise NotFound(_("This table's cameras are simulated, so there is nothing to calibrate"))
        if table.state.playing:
            calibrator.stop()
            raise NotAllowedError(_("A game is on, and the camera would show its hands. Finish or end it first"))
        return calibrator

    if calibrator:
        # Even if no page is asking: the game needs its cameras back, and afterwards its cups must be cleared.
        table.listeners.append(lambda _view: calibrator.stop() if table.state.playing else None)

    @routes.get("/api/calibration")
    def state() -> Json:
        return allowed().state()

    @routes.get("/api/calibration/<int(max=9):camera>.jpg")
    def preview(camera: int) -> Response:
        picture = allowed().preview(camera)
        allowed()  # A game may have started while the camera took it.
        if picture is None:
            raise NotFound(_("There is no picture until the windows have been cleared and the camera works"))
        return Response(picture, mimetype="image/jpeg")

    @routes.post("/api/calibration")
    def act() -> Json:
        cameras, step = allowed(), parse_action(guards.body(), _STEPS)
        if step.do() == "stop":
            cameras.stop()
        elif not cameras.start(as_json(step)):
            raise StaleError(_("The last step has not finished yet"))
        return allowed().state()

    return routes
