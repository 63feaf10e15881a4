"""The one list of games. Each name is a folder here with a `GAME`, and a script in web/static/games."""

from importlib import import_module
from typing import Literal, get_args

from companion.errors import MalformedError
from companion.games.common.interface import GameType
from companion.games.common.options import Rules
from companion.language import _
from companion.validation import Json, as_json, checked, unknown

GameName = Literal["bid", "poker"]

GAMES: dict[str, GameType] = {name: import_module(f"companion.games.{name}").GAME for name in get_args(GameName)}


def game_named(name: object) -> GameType:
    return GAMES[checked(name, GameName, "game")]  # type: ignore[arg-type]


def preset(game: GameType, name: object = "standard") -> Rules:
    if (word := checked(name, str, "preset").lower()) not in game.presets:
        raise unknown(_("preset"), word, game.presets)
    return game.presets[word].rules


def preset_name(rules: Rules) -> str | None:
    return next((name for name, known in GAMES[rules.game].presets.items() if known.rules == rules), None)


def with_options(rules: Rules, options: Json) -> Rules:
    """These rules, changed by options as a person wrote them."""
    mine = GAMES[rules.game]
    for other in GAMES.values():
        for name in options.keys() & other.options.keys() - mine.options.keys():
            names = {"name": name, "other": _(other.noun), "game": _(mine.noun)}
            raise MalformedError(_('"{name}" is a rule of {other}, not of {game}', **names))
    return checked(as_json(rules) | options, type(rules), _("rule"))
