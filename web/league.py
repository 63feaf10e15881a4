"""The league: standings, regulars, stories, and the host's edits."""

import secrets
import threading
from typing import Annotated, cast

from flask import Blueprint, Response
from msgspec import Meta
from werkzeug.exceptions import NotFound

from companion.actions import parse_action
from companion.history import sheets
from companion.history.dates import EARLIEST
from companion.history.edits import HOSTS_EDITS, Edit, Forget
from companion.history.seasons import Season
from companion.language import _
from companion.store.shelf import pack_edit
from companion.validation import Fields, Json, as_json, checked
from companion.views.history import edit_views
from web import guards
from web.history import download, taking_turns
from web.table import LiveTable

_LATEST = 10**11


class _Dates(Fields, frozen=True):
    since: Annotated[int, Meta(ge=0, le=_LATEST)] | None = None
    until: Annotated[int, Meta(ge=0, le=_LATEST)] | None = None


class _Clock(Fields, frozen=True):
    now: Annotated[int, Meta(ge=0, le=_LATEST)]


def blueprint(table: LiveTable) -> Blueprint:
    routes, league = taking_turns(Blueprint("league", __name__, url_prefix="/api/league"), table), table.league
    editing = threading.Lock()  # an edit is judged against all that came before it

    def season() -> Season:
        dates = checked(guards.numbers_asked(), _Dates)
        return league.season(dates.since, dates.until)

    def keep(edit: Edit) -> str:
        edit_id = secrets.token_hex(16)
        if isinstance(edit, Forget):
            league.forget(edit, edit_id, lambda is_theirs: table.forget(is_theirs).result())
        else:
            table.keep_edit(pack_edit(edit_id, as_json(edit))).result()
        league.other_names()  # so that the table knows of it when it next seats somebody
        return edit_id

    @routes.get("/standings")
    def standings() -> Json:
        return as_json(season())

    @routes.get("/standings.csv")
    def standings_sheet() -> Response:
        return download(sheets.season_sheet(season()), "standings.csv", "text/csv")

    @routes.get("/regulars")
    def regulars() -> Json:
        return {"names": league.regulars(), "now_called": league.other_names()}

    @routes.get("/stories/<game_id>")
    def story(game_id: str) -> Json:
        if told := league.story(game_id):
            game, lines, guests = told
            unnamed = [{"id": guest.id, "name": guest.name} for guest in guests]
            return {"lines": lines, "rated": game.rated, "ended_early": game.ended_early, "guests": unnamed}
        # A game that was ended before its first verdict is on the screen, but not in History.
        if (last := table.state.last) and last.header.id == game_id:
            return {"lines": [], "rated": None, "ended_early": last.game.ended, "guests": []}
        raise NotFound(_("There is no finished game with that id"))

    @routes.get("/edits")
    def edits() -> Json:
        return {"edits": list(map(as_json, edit_views(*league.edits())))}

    @routes.post("/edits")
    def edit() -> Json:
        guards.require_paired(table)
        asked = cast(Edit, parse_action(guards.body(), HOSTS_EDITS))
        with editing:
            state = table.state
            pinned, done_by = league.judge(asked, [player.name for player in state.players if state.playing])
            return {"id": done_by or keep(pinned)}

    @routes.post("/clock")
    def clock() -> Json:
        guards.require_paired(table)
        now = checked(guards.body(), _Clock).now
        with editing:
            # A screen that does not know the date either is no help.
            if redate := now >= EARLIEST and league.redating(now):
                keep(redate)
        return {"redated": len(redate.games) if redate else 0}

    return routes
