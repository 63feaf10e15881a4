"""The dashboard. It reads the table's public view, and puts actions on its queue."""

from collections.abc import Iterable

from flask import Flask

from companion.table.table import Table
from web import api, calibration, demo, guards, history, pages


def create_app(
    table: Table,
    hosts: Iterable[str] = (),
    pad: demo.Pad | None = None,
    cups: demo.Cups | None = None,
    calibrator: calibration.Calibrator | None = None,
) -> Flask:
    """`hosts` are further names that it may be reached by. `pad` and `cups` stand in for hardware."""
    app = Flask(__name__)
    guards.install(app, hosts)
    app.register_blueprint(pages.blueprint(table))
    app.register_blueprint(api.blueprint(table))
    app.register_blueprint(history.blueprint(table))
    app.register_blueprint(demo.blueprint(table, pad, cups))
    app.register_blueprint(calibration.blueprint(table, calibrator))
    return app
