"""The pages. They are empty shells, which their scripts fill from the public view."""

import io

import segno
from flask import Blueprint, Response, render_template, request

from companion.language import for_scripts
from companion.validation import Json
from web.table import LiveTable


def blueprint(table: LiveTable) -> Blueprint:
    routes = Blueprint("pages", __name__)

    @routes.get("/")
    def scoreboard() -> str:
        return render_template("scoreboard.html")

    @routes.get("/phone")
    def phone() -> str:
        return render_template("phone.html")

    @routes.get("/history")
    def history() -> str:
        return render_template("history.html")

    @routes.app_context_processor
    def sentences() -> Json:
        return {"sentences": for_scripts("en")}

    @routes.get("/join.svg")
    def join() -> Response:
        drawing = io.BytesIO()
        code = segno.make(table.view.table.join_url or request.host_url + "phone", micro=False)
        code.save(drawing, kind="svg", scale=8, border=2, light="white")
        return Response(drawing.getvalue(), mimetype="image/svg+xml")

    return routes
