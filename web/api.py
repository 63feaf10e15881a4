"""The live table: its view, its record, and actions."""

from urllib.parse import urljoin

from flask import Blueprint, Response, request
from werkzeug.exceptions import NotFound, ServiceUnavailable

from companion.actions import Text
from companion.keypad.keypad import known_key
from companion.language import _
from companion.record.files import as_text
from companion.validation import Fields, Json, checked
from companion.views.rules import rules_view
from web import guards
from web.table import LiveTable

ANSWER_S = 20


class _Key(Fields, frozen=True):
    key: Text


def blueprint(table: LiveTable) -> Blueprint:
    routes = Blueprint("api", __name__, url_prefix="/api")

    @routes.get("/state")
    def state() -> Response:
        return Response(table.screens.latest, mimetype="application/json")

    @routes.get("/record")
    def record() -> Response:
        return Response(as_text(table.state.record), content_type="application/x-ndjson; charset=utf-8")

    @routes.post("/actions")
    def act() -> Json:
        try:
            answer = table.submit(guards.body(), guards.device()).result(ANSWER_S)
        except TimeoutError:
            raise ServiceUnavailable(_("The table has not answered. Send the action again with the same id")) from None
        site = table.view.table.join_url or request.host_url
        return answer | {"link": urljoin(site, str(answer["link"]))} if "link" in answer else answer

    @routes.post("/key")
    def key() -> Json:
        guards.require_paired(table)
        table.press(known_key(checked(guards.body(), _Key).key, "menu"), bounces=False)
        return {}

    @routes.get("/me")
    def me() -> Json:
        device, state = guards.device(), table.state
        paired = device.is_paired(state)
        roles = {"screen": state.room.paired, "camera": state.room.photo_phones} if paired else {}
        devices = [
            {"device": key, "label": label, "me": key == device.id, "role": role}
            for role, labels in roles.items()
            for key, label in labels.items()
        ]
        return {
            "paired": paired,
            "seat": device.seat(state),
            "devices": devices,
            "camera": device.id in state.room.photo_phones,
        }

    @routes.get("/rules")
    def rules() -> Json:
        state = table.state
        return rules_view(state.match.game.rules if state.match else state.room.rules)

    @routes.get("/pictures/<name>")
    def picture(name: str) -> Response:
        found = table.album.get(name)
        if found is None:
            raise NotFound(_("There is no such picture, or it has been dropped to make room"))
        return Response(found, mimetype="image/jpeg")

    return routes
