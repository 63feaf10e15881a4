"""The dashboard. It reads the table's public view, and puts actions on its queue."""

import mimetypes
import sys
from collections.abc import Iterable
from typing import Any

from flask import Flask

from companion.language import speaking
from companion.validation import Json
from web import aiming, api, calibration, demo, events, frames, guards, history, league, pages, photos, upkeep
from web.table import LiveTable

if sys.platform == "win32":  # Its registry often calls a script plain text, which a browser then refuses to run.
    mimetypes.add_type("text/javascript", ".js")


class Dashboard(Flask):
    table: LiveTable

    def wsgi_app(self, environ: Json, start_response: Any) -> Any:
        with speaking(self.table.state.language):
            return super().wsgi_app(environ, start_response)


def create_app(
    table: LiveTable,
    hosts: Iterable[str] = (),
    pad: demo.Pins | None = None,
    cups: demo.DemoCups | None = None,
    calibrator: calibration.Calibrates | None = None,
    keeper: upkeep.KeepsUp | None = None,
) -> Flask:
    """`hosts` are further names that it may be reached by. `pad` and `cups` stand in for hardware."""
    app = Dashboard(__name__)
    app.table = table
    guards.install(app, hosts)
    for part in (pages, api, photos, frames, aiming, events, history, league):
        app.register_blueprint(part.blueprint(table))
    app.register_blueprint(demo.blueprint(table, pad, cups))
    app.register_blueprint(calibration.blueprint(table, calibrator))
    app.register_blueprint(upkeep.blueprint(table, keeper))
    return app
