"""The dashboard. It reads the table's public view, and puts actions on its queue."""

from collections.abc import Iterable

from flask import Flask

from web import api, calibration, demo, guards, history, pages, photos
from web.table import LiveTable


def create_app(
    table: LiveTable,
    hosts: Iterable[str] = (),
    pad: demo.Pins | None = None,
    cups: demo.DemoCups | None = None,
    calibrator: calibration.Calibrates | None = None,
) -> Flask:
    """`hosts` are further names that it may be reached by. `pad` and `cups` stand in for hardware."""
    app = Flask(__name__)
    guards.install(app, hosts)
    app.register_blueprint(pages.blueprint(table))
    app.register_blueprint(api.blueprint(table))
    app.register_blueprint(photos.blueprint(table))
    app.register_blueprint(history.blueprint(table))
    app.register_blueprint(demo.blueprint(table, pad, cups))
    app.register_blueprint(calibration.blueprint(table, calibrator))
    return app
