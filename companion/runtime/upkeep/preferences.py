"""What people have chosen in set-up and in the menu. It travels in a download, and the paired devices do not."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from companion.actions import MOST_SEATS, Listed, Name, Place, Text
from companion.table import lobby
from companion.table.rig import WindowPlace
from companion.table.room import Room, restored_room, saved_room
from companion.table.state import Committed
from companion.validation import Fields, Json, as_json


class Preferences(Fields, frozen=True):
    """Each field is one of the room's, with the limits that its action has."""

    seats: Annotated[tuple[Listed, ...], Meta(max_length=MOST_SEATS)]
    rules: Json
    language: Text | None
    sound: bool
    coach: bool
    timeout: Annotated[int, Meta(ge=0, le=3600)]
    logo: Literal[1, 6] | None
    windows: dict[Name, Place]
    places: tuple[WindowPlace, ...]


def _between_games(state: Committed) -> Room:
    return state.room if state.playing else lobby.next_room(state)


def preferences_of(state: Committed) -> Preferences:
    saved = saved_room(_between_games(state))
    return msgspec.convert({name: saved[name] for name in Preferences.__struct_fields__}, Preferences)


def parse_preferences(text: str) -> Preferences:
    preferences = msgspec.json.decode(text, type=Preferences)
    restored_room(as_json(preferences))  # Rules that set-up would refuse are refused now.
    return preferences


def room_with(state: Committed, preferences: Preferences | None) -> Room:
    """At set-up, and with this table's devices. A download of version 1 has no preferences."""
    room = replace(_between_games(state), setting_up=True, replaced={})
    if preferences is None:
        return room
    seats = {seat.name: lobby.as_listed(seat) for seat in preferences.seats}
    return lobby.with_seats(restored_room(saved_room(room) | as_json(preferences)), list(seats.values()))
