"""A finished game as the archive keeps it: with its verdicts, so that it is never refereed again."""

import time
from collections.abc import Iterable

from companion.fields import Json
from companion.history.figures import game_figures
from companion.record.files import as_text
from companion.record.match import Match
from companion.rules import telling
from companion.store import archive
from companion.views.verdicts import HasPicture, verdict_view


def packed_game(match: Match, lines: Iterable[Json]) -> bytes:
    game, game_id = match.game, match.header.id
    summary = {
        "id": game_id,
        "game": game.rules.game,
        "ended": int(time.time()),
        "players": [player.name for player in game.players],
        "ranking": game.ranking,
        "rounds": len(game.verdicts),
        "figures": game_figures(game),
    }
    rounds = [
        verdict_view(game_id, game.rules, verdict, checked, lambda name: True)
        for verdict, checked in zip(game.verdicts, match.checked, strict=False)
    ]
    details = {"rules_line": telling.rules_line(game.rules), "rounds": rounds, "record": as_text(lines)}
    return archive.pack(game_id, summary, details)


def past_game(kept: Json, has: HasPicture) -> Json:
    """Without its record, and with only the pictures that are still there."""
    for cup in (cup for round_ in kept["rounds"] for cup in round_["cups"]):
        cup["picture"] = cup["picture"] if has(cup["picture"].rpartition("/")[2]) else None
    return {key: value for key, value in kept.items() if key != "record"}
