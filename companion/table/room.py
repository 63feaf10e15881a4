"""What the table remembers from one game to the next, and how table.db has it."""

from collections.abc import Mapping
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from companion.games.common.options import Rules
from companion.games.common.state import Player
from companion.games.registry import game_named, preset, with_options
from companion.language import LANGUAGES
from companion.table.rig import WindowPlace
from companion.validation import Json, as_json


class Room(Struct, frozen=True):
    """Its fields are the names on the disk, as an action's are. tests/test_formats.py holds them to that."""

    seats: tuple[Player, ...]
    rules: Rules
    setting_up: bool = True
    sound: bool = True
    coach: bool = False
    timeout: int = 0
    # These two go by name, so that they follow a player who changes seats.
    windows: Mapping[str, int] = {}
    phones: Mapping[str, str] = {}
    paired: Mapping[str, str] = {}  # device to label
    photo_phones: Mapping[str, str] = {}  # the same, of those that only send photographs
    replaced: Mapping[str, str] = {}  # name to the deal whose secrets their old phone has
    places: tuple[WindowPlace, ...] = ()  # where the windows were when `windows` numbered them
    language: str | None = None  # None until somebody has chosen
    logo: Literal[1, 6] | None = None  # the face that has a picture in place of pips

    @property
    def speaks(self) -> str:
        return self.language if self.language in LANGUAGES else "en"


def saved_room(room: Room) -> Json:
    return as_json(room) | {"rules": {"game": room.rules.game, **as_json(room.rules)}}


def restored_room(raw: object) -> Room:
    saved = msgspec.convert(raw, Json)
    options = msgspec.convert(saved.get("rules"), Json)
    game = game_named(options.get("game"))
    # Version 1 kept the options of both games together.
    rules = with_options(preset(game), {name: each for name, each in options.items() if name in game.options})
    return replace(msgspec.convert(saved | {"rules": {}}, Room), rules=rules)
