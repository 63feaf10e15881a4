"""The dashboard. It reads the table's public view, and puts actions on its queue."""

from collections.abc import Iterable

from flask import Flask

from companion.validation import Json
from web import aiming, api, calibration, demo, events, guards, history, league, pages, photos, upkeep
from web.table import LiveTable


class Dashboard(Flask):
    table: LiveTable

    def may_upload(self, environ: Json) -> bool:
        """The server asks this before it keeps a large body."""
        with self.request_context(environ):
            return guards.device().may_photograph(self.table.state)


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
    guards.install(app, table, hosts)
    app.register_blueprint(pages.blueprint(table))
    app.register_blueprint(api.blueprint(table))
    app.register_blueprint(photos.blueprint(table))
    app.register_blueprint(aiming.blueprint(table))
    app.register_blueprint(events.blueprint(table))
    app.register_blueprint(history.blueprint(table))
    app.register_blueprint(league.blueprint(table))
    app.register_blueprint(demo.blueprint(table, pad, cups))
    app.register_blueprint(calibration.blueprint(table, calibrator))
    app.register_blueprint(upkeep.blueprint(table, keeper))
    return app
