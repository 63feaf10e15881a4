"""Photographs of the dice, from a paired screen or from the phone that is the table's camera."""

from flask import Blueprint, Response, request
from werkzeug.exceptions import NotFound

from companion.errors import TooMuchError
from companion.language import _
from companion.validation import Json
from web import guards
from web.table import LiveTable

LARGEST_MB = 25


def _body() -> bytes:
    if (request.content_length or 0) > LARGEST_MB * 2**20:
        raise TooMuchError(_("That picture is too large: the limit is {most} MB", most=LARGEST_MB))
    return guards.large_body(LARGEST_MB * 2**20).read()


def blueprint(table: LiveTable) -> Blueprint:
    routes = Blueprint("photos", __name__, url_prefix="/api")
    routes.before_request(lambda: guards.require_camera(table))

    @routes.post("/photo")
    def settle() -> Json:
        return table.photos.settle(_body)

    @routes.post("/try")
    def try_out() -> Json:
        return table.photos.try_out(_body)

    @routes.get("/photo/<photo_id>.jpg")
    def whole(photo_id: str) -> Response:
        if not (picture := table.photos.whole(photo_id)):
            raise NotFound(_("That photograph is no longer on the table"))
        return Response(picture, mimetype="image/jpeg")

    return routes
