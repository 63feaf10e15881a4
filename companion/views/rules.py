"""The options, presets and calls, for the set-up screen and the rules help."""

from companion.errors import MalformedError
from companion.games.common.interface import GameType
from companion.games.common.options import Option, Rules
from companion.games.registry import GAMES, preset, with_options
from companion.language import LANGUAGES, _
from companion.validation import Json, as_json, fields_of, unwrapped


def _refusal(rules: Rules, name: str, value: object) -> str | None:
    try:
        with_options(rules, {name: value})
    except MalformedError as error:
        return str(error)
    return None


def _option(game: GameType, name: str, option: Option, in_force: Rules) -> Json:
    rules = in_force if GAMES[in_force.game] is game else preset(game)
    shouts, field = rules.shouts(), (fields_of(type(rules)) or {})[name]
    choices = [
        {"value": value, "title": _(choice.title, **shouts), "refused": _refusal(rules, name, value)}
        for value, choice in option.choices.items()
    ]
    limits = {
        key: each for limit in unwrapped(field.type)[1] for key, each in (("least", limit.ge), ("most", limit.le))
    }
    return {
        "name": name,
        "title": _(option.title, **shouts),
        "default": field.default,
        "applies": option.applies(rules),
        **(limits or {"choices": choices}),
    }


def rules_view(in_force: Rules) -> Json:
    games = {
        name: {
            "title": _(game.title),
            "most_players": game.most_players,
            "phones": game.phones,
            "presets": [
                {
                    "name": key,
                    "title": _(each.title),
                    "special": each.special and _(each.special),
                    "rules": as_json(each.rules),
                }
                for key, each in game.presets.items()
            ],
            "options": [_option(game, *option, in_force) for option in game.options.items()],
        }
        for name, game in GAMES.items()
    }
    languages = [{"code": code, "title": title} for code, title in LANGUAGES.items()]
    return {
        "languages": languages,
        "games": games,
        **{name: value for game in GAMES.values() for name, value in game.for_script().items()},
        "help": GAMES[in_force.game].wording.rules_help(in_force),
    }
