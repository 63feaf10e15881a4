"""Past games and the host's edits, worded now."""

from collections.abc import Callable

from msgspec import Struct

from companion.games.common.wording import rules_line
from companion.history.edits import Edit, Edits, Forget, Merge, Rate, Rename
from companion.history.games import PastGame
from companion.language import _
from companion.validation import Json, as_json
from companion.views.verdicts import RoundViews


def past_game_view(game: PastGame, has_picture: Callable[[str], bool]) -> Json:
    views = RoundViews(game.summary.id, game.type, game.rules, has_picture)
    rounds = [as_json(views.verdict(verdict, dict.fromkeys(checked))) for verdict, checked in game.verdicts]
    rules = {"rules": as_json(game.rules), "rules_line": rules_line(game.type, game.rules), "counts": game.rules.counts}
    return {**as_json(game.summary), **rules, "rounds": rounds}


class EditView(Struct):
    id: str
    text: str
    undone: bool
    final: bool  # it cannot be undone


def edit_views(edits: Edits, numbers: dict[str, int]) -> list[EditView]:
    """Those that the host made, the newest first."""
    told = ((edit_id, edit, _told(edit, numbers)) for edit_id, edit in reversed(edits.made.items()))
    return [EditView(each, text, each in edits.undone, isinstance(edit, Forget)) for each, edit, text in told if text]


def _told(edit: Edit, numbers: dict[str, int]) -> str:
    match edit:
        case Merge():
            return _("{name} was merged into {other}.", name=edit.name, other=edit.into)
        case Rename():
            return _("{name} was renamed {other}.", name=edit.name, other=edit.to)
        case Forget():
            return _("A player was forgotten, and is {name} in past games.", name=edit.name)
        case Rate(game, rated=True) if game in numbers:
            return _("Game {number} was put in the league.", number=numbers[game])
        case Rate(game) if game in numbers:
            return _("Game {number} was struck from the league.", number=numbers[game])
    return ""
