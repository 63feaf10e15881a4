"""A phone's browser as a live camera. No route gives a frame back."""

from typing import Literal

from flask import Blueprint, request

from companion.validation import Fields, Json, as_json, checked
from web import guards, intake
from web.table import LiveTable

LARGEST_FRAME = 8_000_000


class _Greeting(Fields, frozen=True):
    mishap: Literal["hidden", "refused", "busy"] | None = None


def blueprint(table: LiveTable) -> Blueprint:
    routes = Blueprint("frames", __name__, url_prefix="/api")
    routes.before_request(lambda: guards.require_camera(table))

    @routes.post("/frame")
    def frame() -> Json:
        taken_at = request.args.get("taken", request.environ[intake.BEGAN], type=float)
        return as_json(table.frames.take(guards.sender(), guards.large_body(LARGEST_FRAME).read, taken_at))

    @routes.post("/frame/camera")
    def greet() -> Json:
        return as_json(table.frames.greet(guards.sender(), checked(guards.body(), _Greeting).mishap))

    return routes
