"""What the table remembers from one game to the next."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field

from companion.fields import Json
from companion.rules.options import Rules
from companion.rules.state import Player


@dataclass(frozen=True)
class Room:
    seats: tuple[Player, ...]
    rules: Rules
    setting_up: bool = True
    sound: bool = True
    coach: bool = False
    timeout: int = 0
    # These two go by name, so that they follow a player who changes seats.
    windows: Mapping[str, int] = field(default_factory=dict)
    phones: Mapping[str, str] = field(default_factory=dict)
    paired: Mapping[str, str] = field(default_factory=dict)  # device to label

    def as_json(self) -> Json:
        return asdict(self)

    @classmethod
    def from_json(cls, saved: Json) -> Room:
        seats = tuple(Player(**seat) for seat in saved["seats"])
        return cls(**{**saved, "seats": seats, "rules": Rules(**saved["rules"])})
