"""The preview for aiming an overhead camera."""

from flask import Blueprint, Response

from companion.validation import Json, as_json
from web import guards
from web.table import LiveTable


def blueprint(table: LiveTable) -> Blueprint:
    routes = Blueprint("aiming", __name__, url_prefix="/api")
    routes.before_request(lambda: guards.require_paired(table))

    @routes.get("/aim")
    def advice() -> Json:
        return as_json(table.aiming.advice())

    @routes.get("/aim.jpg")
    def picture() -> Response:
        return Response(table.aiming.picture(), mimetype="image/jpeg")

    return routes
