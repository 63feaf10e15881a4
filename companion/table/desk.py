"""Everything that the table's thread works on, in one place."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

from companion.errors import DiskError
from companion.fields import Json
from companion.rules.state import Dice, Game, Player
from companion.settings import Settings
from companion.store.album import Album
from companion.table.ledger import Facts, Ledger
from companion.table.pairing import Codes
from companion.table.rig import Rig, Sight
from companion.table.room import Room
from companion.table.windows import Windows
from companion.views.verdicts import picture_name

NOTICE_S = 8


@dataclass(frozen=True)
class Notice:
    id: int
    text: str
    until: float


def first_room(rig: Rig, settings: Settings) -> Room:
    if rig.demo:
        seats = (Player("You", "camera"), Player("Rusty", "computer", "easy"), Player("Sprocket", "computer", "hard"))
        return Room(seats, settings.rules)
    return Room(tuple(Player(f"Player {number}", usual_cup(rig)) for number in (1, 2)), settings.rules)


def usual_cup(rig: Rig) -> str:
    return "camera" if rig.windows else "manual"


class Desk:
    def __init__(self, folder: Path, rig: Rig, settings: Settings, clock: Callable[[], float], random: Random) -> None:
        self.rig, self.settings, self.clock, self.random = rig, settings, clock, random
        self.ledger = Ledger(folder, first_room(rig, settings), settings)
        self.corrections = Album(folder / "corrections", settings.pictures_mb * 1_000_000 * settings.keep_corrections)
        self.windows = Windows(rig)
        self.codes = Codes(clock)
        self.lacks: dict[str, str] = {}
        self.notice: Notice | None = None
        self.opened: dict[tuple[int, int], Sight] = {}  # what the camera saw of opened cups, by round and seat
        self.asked: tuple[Sight, str] | None = None  # the reading in question, and its picture's name
        self.turn_began = self.last_written = clock()
        self.shout_ends = 0.0
        self._notices = 0
        self._disk_failed = False
        self._followed = self.facts
        if self.ledger.mended:
            self.tell(self.ledger.mended, seconds=600)
        self.follow()
        if self.facts.match:
            self.windows.resume(self.game, self.facts.match.verdict_up)

    @property
    def facts(self) -> Facts:
        return self.ledger.facts

    @property
    def game(self) -> Game:
        return self.ledger.match.game

    def write(self, *lines: Json, secret: Json | None = None, room: Room | None = None) -> None:
        self.ledger.write(*lines, secret=secret, room=room)
        self.follow()

    def follow(self) -> None:
        """Brings the timers, the notice and the windows up to date with the ledger."""
        facts, before = self.facts, self._followed
        if facts.seq != before.seq:
            self.last_written = self.clock()
            if self._disk_failed:
                self.notice, self._disk_failed = None, False
        if facts.turn != before.turn:
            self.turn_began, self.notice = self.clock(), None
        self._followed = facts
        match = facts.match
        self.windows.follow(match.game if match else None, match.header.id if match else "", facts.room.windows)

    def tell(self, text: str, seconds: float = NOTICE_S) -> None:
        self._notices += 1
        self.notice = Notice(self._notices, text, self.clock() + seconds)

    def tell_of_disk(self, error: DiskError) -> None:
        """It stays on the screen until something has been saved again."""
        if not (self._disk_failed and self.notice and self.notice.text == str(error)):
            self.tell(str(error), seconds=float("inf"))
        self._disk_failed = True

    def keep_picture(self, number: int, seat: int, sight: Sight | None, kind: str = "") -> str:
        """Only ever for a cup that is open."""
        name = picture_name(self.ledger.match.header.id, number, seat, kind)
        if sight:
            self.ledger.album.keep(name, sight.picture)
        if sight and not kind:
            self.opened = {key: each for key, each in self.opened.items() if key[0] == number} | {(number, seat): sight}
        return name

    def keep_correction(self, number: int, seat: int, dice: Dice) -> None:
        """Saves an opened cup that the reader got wrong, with the right values, if the owner has asked for that."""
        sight = self.opened.get((number, seat))
        if sight and sorted(sight.dice) != sorted(dice):
            name = picture_name(self.ledger.match.header.id, number, seat)
            label = {"correction": 1, "view": self.settings.view, "read": sight.dice, "dice": sorted(dice)}
            self.corrections.keep(name, sight.plain_picture)
            self.corrections.keep(name.replace(".jpg", ".json"), json.dumps(label).encode)

    def close(self) -> None:
        self.corrections.close()
        self.ledger.close()
