"""Calibration in the browser. It alone serves whole frames: to a paired screen, and only while no game is on."""

from typing import Protocol

from flask import Blueprint, Response, render_template
from werkzeug.exceptions import NotFound

from companion.errors import MalformedError, NotAllowedError, StaleError
from companion.fields import Check, Json, Whole, checked, group, list_of, one_of
from companion.table.table import Table
from web import guards

_WINDOW: dict[str, Check] = {"camera": Whole(0, 1), "circle": list_of(Whole(0, 100_000), 3, 3)}
_STEPS: dict[str, dict[str, Check]] = {
    "begin": {},
    "find": {},
    "place": {"windows": list_of(lambda key, value: checked(group(key, value), _WINDOW), 0, 6)},
    "tune": {},
    "roll": {"dice": list_of(Whole(1, 6), 2, 6)},
    "save": {},
    "stop": {},
}


class Calibrator(Protocol):
    def state(self) -> Json: ...

    def preview(self, camera: int) -> bytes | None:
        """A whole frame as JPEG, but only once a "begin" has found the windows clear."""

    def start(self, action: Json) -> bool:
        """Starts a step in the background. False if one is running."""

    def stop(self) -> None:
        """Drops all that has not been saved. It does not block."""


def blueprint(table: Table, calibrator: Calibrator | None) -> Blueprint:
    routes = Blueprint("calibration", __name__)

    def allowed() -> Calibrator:
        guards.require_paired(table)
        if calibrator is None:
            raise NotFound("This table's cameras are simulated, so there is nothing to calibrate")
        if table.facts.playing:
            calibrator.stop()
            raise NotAllowedError("A game is on, and the camera would show its hands. Finish or end it first")
        return calibrator

    if calibrator:
        # Even if no page is asking: the game needs its cameras back, and afterwards its cups must be cleared.
        table.listeners.append(lambda _: calibrator.stop() if table.facts.playing else None)

    @routes.get("/calibrate")
    def page() -> str:
        return render_template("calibrate.html")

    @routes.get("/api/calibration")
    def state() -> Json:
        return allowed().state()

    @routes.get("/api/calibration/<int(max=9):camera>.jpg")
    def preview(camera: int) -> Response:
        picture = allowed().preview(camera)
        allowed()  # A game may have started while the camera took it.
        if picture is None:
            raise NotFound("There is no picture until the windows have been cleared and the camera works")
        return Response(picture, mimetype="image/jpeg")

    @routes.post("/api/calibration")
    def act() -> Json:
        cameras, body = allowed(), guards.body()
        if "do" not in body:
            raise MalformedError(f'"do" is missing: expected {", ".join(_STEPS)}')
        action = checked(body, {"do": one_of(_STEPS), **_STEPS[one_of(_STEPS)("do", body["do"])]})
        if action["do"] == "stop":
            cameras.stop()
        elif not cameras.start(action):
            raise StaleError("The last step has not finished yet")
        return allowed().state()

    return routes
