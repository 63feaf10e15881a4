"""The simulated cups: what was really thrown in each, and which window it lies on."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random

from companion.games.common.bots import throw
from companion.store.files import write_whole
from vision.simulator import Cup, Stage


@dataclass(frozen=True)
class Throw:
    cup: Cup
    calls: int = 0  # that had been made in the round
    rolls: int = 1


class SimulatedCups:
    def __init__(self, stage: Stage, film: Callable[[], None], random: Random, file: Path | None = None) -> None:
        """`film` lets the camera see the stage until it is at rest. `file` keeps the dice through a restart."""
        self.stage, self.film, self.random = stage, film, random
        self.round: tuple[str, int] = ("", 0)
        self.thrown: dict[int, Throw] = {}
        self.lying: dict[int, Cup] = {}  # by window
        self._file = file
        self._recall()

    def follow(self, game_id: str, number: int) -> None:
        """A new round clears the table."""
        if self.round != (game_id, number):
            self.round, self.thrown = (game_id, number), {}
            self.lift(*self.lying)

    def shake(self, seat: int, count: int, calls: int = 0) -> None:
        self.thrown[seat] = Throw(self.stage.throw(throw(count, self.random)), calls)
        self._remember()

    def reroll(self, seat: int, places: Sequence[int]) -> None:
        last = self.thrown[seat]
        cup = self.stage.reroll(last.cup, dict(zip(places, throw(len(places), self.random), strict=True)))
        self.thrown[seat] = Throw(cup, last.calls, last.rolls + 1)
        self._remember()

    def dice(self, seat: int) -> tuple[int, ...]:
        return tuple(self.thrown[seat].cup.values)

    def is_on(self, seat: int, window: int) -> bool:
        return seat in self.thrown and self.lying.get(window) is self.thrown[seat].cup

    def put(self, windows: Mapping[int, int]) -> None:
        """Puts these seats' cups on these windows, once the camera has seen them empty."""
        self.lift(*windows.values())
        for seat, window in windows.items():
            self.lying[window] = self.thrown[seat].cup
            self.stage.put(window, self.lying[window])
        if windows:
            self.film()

    def lift(self, *windows: int) -> None:
        taken = [window for window in windows if window in self.lying]
        for window in taken:
            self.stage.lift(window)
        if taken:
            self.film()
        for window in taken:
            del self.lying[window]

    def _remember(self) -> None:
        """Real dice stay in their cups when the plug is pulled, so these must too."""
        if self._file:
            thrown = [[seat, each.cup.values, each.calls, each.rolls] for seat, each in self.thrown.items()]
            with suppress(OSError):
                write_whole(self._file, json.dumps({"cups": 1, "round": self.round, "thrown": thrown}).encode())

    def _recall(self) -> None:
        if self._file:
            with suppress(OSError, ValueError, LookupError, TypeError):
                saved = json.loads(self._file.read_bytes())
                self.thrown = {seat: Throw(self.stage.throw(dice), *rest) for seat, dice, *rest in saved["thrown"]}
                self.round = (saved["round"][0], saved["round"][1])
