"""A past game, worded now."""

from collections.abc import Callable

from companion.games.common.wording import rules_line
from companion.history.games import PastGame
from companion.validation import Json, as_json
from companion.views.verdicts import RoundViews


def past_game_view(game: PastGame, has_picture: Callable[[str], bool]) -> Json:
    views = RoundViews(game.summary.id, game.type, game.rules, has_picture)
    rounds = [as_json(views.verdict(verdict, dict.fromkeys(checked))) for verdict, checked in game.verdicts]
    return {**as_json(game.summary), "rules_line": rules_line(game.type, game.rules), "rounds": rounds}
