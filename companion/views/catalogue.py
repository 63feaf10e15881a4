"""The options, presets and calls, for the set-up screen and the rules help."""

from companion.fields import Json, Whole
from companion.rules import telling
from companion.rules.hands import CALLS
from companion.rules.options import MOST_PLAYERS, OPTIONS, PRESETS, TITLES, Option, Rules
from companion.views.verdicts import call_view


def _option(name: str, option: Option) -> Json:
    if isinstance(option.values, Whole):
        values: Json = vars(option.values)
    else:
        values = {"choices": [{"value": value, "title": title} for value, title in option.values.items()]}
    return {"name": name, "title": option.title, "default": getattr(Rules(), name), **values}


def catalogue(in_force: Rules) -> Json:
    games = {
        game: {
            "title": title,
            "most_players": MOST_PLAYERS[game],
            "presets": [
                {"name": name, "title": name.title(), "rules": rules.as_json()} for name, rules in PRESETS[game].items()
            ],
            "options": [_option(name, option) for name, option in OPTIONS[game].items()],
        }
        for game, title in TITLES.items()
    }
    return {"games": games, "calls": [call_view(call) for call in CALLS], "help": telling.rules_help(in_force)}
