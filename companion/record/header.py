"""A record's first line."""

from dataclasses import dataclass

from companion.errors import MalformedError
from companion.fields import Check, Json, Whole, checked, group, list_of, one_of, or_null, refuse_newer, text
from companion.record.actions import NAME, SEAT
from companion.rules.options import OPTIONS, Rules, with_options
from companion.rules.seating import require_fit
from companion.rules.state import CUPS, LEVELS, Player

VERSION = 1

_SHAPE: dict[str, Check] = {
    "record": Whole(1, VERSION),
    "id?": text(100),
    "game": one_of(OPTIONS),
    "players": list_of(NAME, 2, 6),
    "cups?": list_of(one_of(CUPS), 2, 6),
    "levels?": list_of(or_null(one_of(LEVELS)), 2, 6),
    "opener?": or_null(SEAT),
    "rules?": group,
}


@dataclass(frozen=True)
class Header:
    id: str
    rules: Rules
    players: tuple[Player, ...]
    opener: int | None  # None when an opening roll decides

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
            "rules": self.rules.as_json(),
        }


def parse_header(raw: Json) -> Header:
    if "do" in raw and "record" not in raw:
        raise MalformedError('A record starts with a header, such as {"record": 1, "game": "bid", ...}')
    refuse_newer("This record is", raw.get("record"), VERSION)
    fields = checked(raw, _SHAPE)
    names, opener = fields["players"], fields.get("opener")
    cups, levels = fields.get("cups", ["manual"] * len(names)), fields.get("levels", [None] * len(names))
    if not len(names) == len(cups) == len(levels):
        raise MalformedError('"cups" and "levels" need one item for each player')
    if opener is None and fields["game"] == "bid":
        raise MalformedError('The field "opener" is missing')
    if opener is not None and opener >= len(names):
        raise MalformedError(f'"opener" must be a seat from 0 to {len(names) - 1}, not {opener}')
    rules = with_options(Rules(fields["game"]), fields.get("rules", {}))
    players = tuple(map(Player, names, cups, levels))
    require_fit(rules, players)
    return Header(fields.get("id", "").lower(), rules, players, opener)
