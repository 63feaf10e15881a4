"""Past games and players' figures."""

import threading
from typing import Annotated

from flask import Blueprint, Response, g
from msgspec import Meta
from werkzeug.exceptions import NotFound

from companion.errors import FullError
from companion.history import sheets
from companion.history.games import PastGame
from companion.language import _
from companion.validation import Fields, Json, as_json, checked
from companion.views.history import past_game_view
from web import guards
from web.table import LiveTable

PAGE = 30
MOST_GUESTS_WAITING = 10  # for each blueprint; each holds one of the server's threads


class _Page(Fields, frozen=True):
    before: Annotated[int, Meta(ge=1, le=10**15)] | None


def download(text: str, name: str, kind: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="liars-dice-{name}"'}
    return Response(text, content_type=f"{kind}; charset=utf-8", headers=headers)


def taking_turns(routes: Blueprint, table: LiveTable) -> Blueprint:
    """A long history takes a moment to read, and guests who wait for it must leave threads for the players."""
    waiting = threading.BoundedSemaphore(MOST_GUESTS_WAITING)

    @routes.before_request
    def queue_up() -> None:
        if not guards.device().is_paired(table.state):
            if not waiting.acquire(blocking=False):
                raise FullError(_("Too many screens are reading History. Try again in a moment."))
            g.is_waiting = True

    @routes.teardown_request
    def leave(_error: BaseException | None) -> None:
        if g.pop("is_waiting", False):
            waiting.release()

    return routes


def blueprint(table: LiveTable) -> Blueprint:
    routes = taking_turns(Blueprint("history", __name__, url_prefix="/api"), table)

    def kept(game_id: str) -> PastGame:
        game = table.league.game(game_id)
        if game is None:
            raise NotFound(_("There is no finished game with that id"))
        return game

    @routes.get("/history")
    def games() -> Json:
        before = checked({"before": guards.numbers_asked().get("before")}, _Page).before
        found = table.league.page(before, PAGE + 1)
        return {"games": list(map(as_json, found[:PAGE])), "more": len(found) > PAGE}

    @routes.get("/history/<game_id>")
    def game(game_id: str) -> Json:
        return past_game_view(kept(game_id), table.album.has)

    @routes.get("/history/<game_id>.jsonl")
    def record(game_id: str) -> Response:
        game = kept(game_id)
        return download(game.record, f"{game.summary.id}.jsonl", "application/x-ndjson")

    @routes.get("/history/<game_id>.csv")
    def rounds(game_id: str) -> Response:
        game = kept(game_id)
        return download(sheets.rounds_sheet(game), f"{game.summary.id}.csv", "text/csv")

    @routes.get("/players")
    def players() -> Json:
        return {"players": list(map(as_json, table.league.players()))}

    @routes.get("/players.csv")
    def players_sheet() -> Response:
        return download(sheets.players_sheet(table.league.players()), "players.csv", "text/csv")

    return routes
