"""A record's first line."""

from typing import Annotated

from msgspec import Meta, Struct

from companion.actions import MOST_SEATS, Action, Cup, Level, Seat, Text
from companion.errors import MalformedError
from companion.games.common.options import Rules
from companion.games.common.seating import Left, LeftSameRound, require_fit
from companion.games.common.state import Player
from companion.games.registry import GAMES, GameName, preset, with_options
from companion.validation import Fields, Json, as_json, checked, refuse_newer

VERSION = 3

_BY_SEAT = Meta(min_length=2, max_length=MOST_SEATS)


class _Written(Fields, frozen=True):
    record: Annotated[int, Meta(ge=1, le=VERSION)]
    game: GameName
    players: Annotated[tuple[Text, ...], _BY_SEAT]
    id: Text | None = None
    cups: Annotated[tuple[Cup, ...], _BY_SEAT] | None = None
    levels: Annotated[tuple[Level | None, ...], _BY_SEAT] | None = None
    opener: Seat | None = None
    rules: Json = {}  # noqa: RUF012 (msgspec copies it)


class Header(Struct, frozen=True):
    id: str
    rules: Rules
    players: tuple[Player, ...]
    opener: int | None  # None when an opening roll decides
    is_first_version: bool = False

    def converted(self, line: Action) -> Action:
        """What a line of this record means today."""
        return LeftSameRound(line.seat, line.why) if self.is_first_version and isinstance(line, Left) else line

    def as_json(self) -> Json:
        levels = [player.level for player in self.players]
        return {
            "record": VERSION,
            "id": self.id,
            "game": self.rules.game,
            "players": [player.name for player in self.players],
            "cups": [player.cup for player in self.players],
            **({"levels": levels} if any(levels) else {}),
            "opener": self.opener,
            "rules": as_json(self.rules),
        }


def parse_header(raw: Json) -> Header:
    if "do" in raw and "record" not in raw:
        raise MalformedError('A record starts with a header, such as {"record": 1, "game": "bid", ...}')
    refuse_newer("This record is", raw.get("record"), VERSION)
    line = checked(raw, _Written)
    kind, count = GAMES[line.game], len(line.players)
    cups: tuple[Cup, ...] = line.cups or tuple("manual" for _ in line.players)
    levels = line.levels or (None,) * count
    if not count == len(cups) == len(levels):
        raise MalformedError('"cups" and "levels" need one item for each player')
    if line.opener is None and not kind.opening_roll:
        raise MalformedError('The field "opener" is missing')
    if line.opener is not None and line.opener >= count:
        raise MalformedError(f'"opener" must be a seat from 0 to {count - 1}, not {line.opener}')
    rules, players = with_options(preset(kind), line.rules), tuple(map(Player, line.players, cups, levels))
    require_fit(kind, rules, players)
    # Before there was a palifico_face, a palifico round stayed one when a leave had left two players.
    is_first = line.record == 1 and "palifico_face" not in line.rules
    return Header((line.id or "").lower(), rules, players, line.opener, is_first)
