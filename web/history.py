"""Past games and players' figures."""

from flask import Blueprint, Response, request
from werkzeug.exceptions import NotFound

from companion.fields import Json, Whole
from companion.history import sheets
from companion.history.standings import standings
from companion.history.summary import past_game
from companion.table.table import Table
from web.guards import number_asked

PAGE = 30


def _download(text: str, name: str, kind: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="liars-dice-{name}"'}
    return Response(text, content_type=f"{kind}; charset=utf-8", headers=headers)


def blueprint(table: Table) -> Blueprint:
    routes = Blueprint("history", __name__, url_prefix="/api")

    def kept(game_id: str) -> Json:
        game = table.archive.game(game_id)
        if game is None:
            raise NotFound("There is no finished game with that id")
        return game

    def everybody() -> list[Json]:
        return standings(reversed(table.archive.summaries()))

    @routes.get("/history")
    def games() -> Json:
        before = number_asked("before", Whole(1, 10**15)) if "before" in request.args else None
        found = table.archive.summaries(before, PAGE + 1)
        return {"games": found[:PAGE], "more": len(found) > PAGE}

    @routes.get("/history/<game_id>")
    def game(game_id: str) -> Json:
        return past_game(kept(game_id), table.album.has)

    @routes.get("/history/<game_id>.jsonl")
    def record(game_id: str) -> Response:
        game = kept(game_id)
        return _download(game["record"], f"{game['id']}.jsonl", "application/x-ndjson")

    @routes.get("/history/<game_id>.csv")
    def rounds(game_id: str) -> Response:
        game = kept(game_id)
        return _download(sheets.rounds_sheet(game), f"{game['id']}.csv", "text/csv")

    @routes.get("/players")
    def players() -> Json:
        return {"players": everybody()}

    @routes.get("/players.csv")
    def players_sheet() -> Response:
        return _download(sheets.players_sheet(everybody()), "players.csv", "text/csv")

    return routes
