"""The room as table.db has it."""

from typing import Literal

import msgspec
from msgspec import Struct, field

from companion.actions import Listed
from companion.games.common.state import Player
from companion.games.registry import game_named, preset, with_options
from companion.table.state import Room
from companion.validation import Json, as_json


class _SavedRoom(Struct):
    seats: list[Listed]
    rules: Json
    setting_up: bool
    sound: bool
    coach: bool
    timeout: int
    windows: dict[str, int]
    phones: dict[str, str]
    paired: dict[str, str]
    # Since version 2.
    photo_phones: dict[str, str] = field(default_factory=dict)
    logo: Literal[1, 6] | None = None
    replaced: dict[str, str] = field(default_factory=dict)
    places: tuple[tuple[int, float, float, float], ...] = ()
    language: str | None = None


def saved_room(room: Room) -> Json:
    saved = _SavedRoom(
        seats=[Listed(player.name, player.cup, player.level) for player in room.seats],
        rules={"game": room.rules.game, **as_json(room.rules)},
        setting_up=room.setting_up,
        sound=room.sound,
        coach=room.coach,
        timeout=room.timeout,
        windows=dict(room.windows),
        phones=dict(room.phones),
        paired=dict(room.paired),
        photo_phones=dict(room.photo_phones),
        logo=room.logo,
        replaced=dict(room.replaced),
        places=room.places,
        language=room.language,
    )
    return as_json(saved)


def restored_room(raw: object) -> Room:
    saved = msgspec.convert(raw, _SavedRoom)
    # Version 1 kept the options of both games together.
    game = game_named(saved.rules["game"])
    return Room(
        seats=tuple(Player(each.name, each.cup, each.level) for each in saved.seats),
        rules=with_options(preset(game), {name: each for name, each in saved.rules.items() if name in game.options}),
        setting_up=saved.setting_up,
        sound=saved.sound,
        coach=saved.coach,
        timeout=saved.timeout,
        windows=saved.windows,
        phones=saved.phones,
        paired=saved.paired,
        photo_phones=saved.photo_phones,
        logo=saved.logo,
        replaced=saved.replaced,
        places=saved.places,
        language=saved.language,
    )
