"""The pages. They are empty shells, which their scripts fill from the public view."""

import io
from functools import partial
from typing import Annotated

from flask import Blueprint, Response, render_template, request
from msgspec import Meta

from companion.language import _, for_scripts
from companion.validation import Fields, Json, checked
from web import guards
from web.table import LiveTable

PAGES = {
    "/": "scoreboard",
    "/phone": "phone",
    "/camera": "camera",
    "/history": "history",
    "/calibrate": "calibrate",
    "/table": "upkeep",
}


class _Invitation(Fields, frozen=True):
    link: Annotated[str, Meta(min_length=1, max_length=400)]


def _qr_code(link: str) -> Response:
    import segno  # A table that is played by its keys does without that megabyte.

    drawing = io.BytesIO()
    segno.make(link, micro=False).save(drawing, kind="svg", scale=8, border=2, light="white")
    return Response(drawing.getvalue(), mimetype="image/svg+xml")


def blueprint(table: LiveTable) -> Blueprint:
    routes = Blueprint("pages", __name__)

    for path, page in PAGES.items():
        routes.add_url_rule(path, page, partial(render_template, f"{page}.html"))

    @routes.app_context_processor
    def sentences() -> Json:
        return {"sentences": for_scripts(table.state.language), "_": _}

    @routes.get("/join.svg")
    def join() -> Response:
        return _qr_code(table.view.table.join_url or request.host_url + "phone")

    @routes.get("/api/invite.svg")
    def invite() -> Response:
        guards.require_paired(table)
        return _qr_code(checked({"link": request.args.get("link")}, _Invitation).link)

    return routes
