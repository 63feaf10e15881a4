"""Past games and players' figures."""

from typing import Annotated

from flask import Blueprint, Response
from msgspec import Meta
from werkzeug.exceptions import NotFound

from companion.history import sheets
from companion.history.games import PastGame, past_game, summaries
from companion.history.standings import Standing, standings
from companion.language import _
from companion.validation import Fields, Json, as_json, checked
from companion.views.history import past_game_view
from web.guards import numbers_asked
from web.table import LiveTable

PAGE = 30


class _Page(Fields, frozen=True):
    before: Annotated[int, Meta(ge=1, le=10**15)] | None


def _download(text: str, name: str, kind: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="liars-dice-{name}"'}
    return Response(text, content_type=f"{kind}; charset=utf-8", headers=headers)


def blueprint(table: LiveTable) -> Blueprint:
    routes = Blueprint("history", __name__, url_prefix="/api")

    def kept(game_id: str) -> PastGame:
        game = table.archive.ask(lambda shelf: past_game(shelf, game_id))
        if game is None:
            raise NotFound(_("There is no finished game with that id"))
        return game

    def everybody() -> list[Standing]:
        return standings(reversed(table.archive.ask(summaries)))

    @routes.get("/history")
    def games() -> Json:
        before = checked({"before": numbers_asked().get("before")}, _Page).before
        found = table.archive.ask(lambda shelf: summaries(shelf, before, PAGE + 1))
        return {"games": list(map(as_json, found[:PAGE])), "more": len(found) > PAGE}

    @routes.get("/history/<game_id>")
    def game(game_id: str) -> Json:
        return past_game_view(kept(game_id), table.album.has)

    @routes.get("/history/<game_id>.jsonl")
    def record(game_id: str) -> Response:
        game = kept(game_id)
        return _download(game.record, f"{game.summary.id}.jsonl", "application/x-ndjson")

    @routes.get("/history/<game_id>.csv")
    def rounds(game_id: str) -> Response:
        game = kept(game_id)
        return _download(sheets.rounds_sheet(game), f"{game.summary.id}.csv", "text/csv")

    @routes.get("/players")
    def players() -> Json:
        return {"players": list(map(as_json, everybody()))}

    @routes.get("/players.csv")
    def players_sheet() -> Response:
        return _download(sheets.players_sheet(everybody()), "players.csv", "text/csv")

    return routes
