"""The simulated cups: what was really thrown in each, and which window it lies on."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from companion.players.duels import throw
from vision.simulator import Cup, Stage


@dataclass(frozen=True)
class Throw:
    cup: Cup
    turn: int = 0  # poker: how many calls had been made
    rolls: int = 1


class Cups:
    def __init__(self, stage: Stage, film: Callable[[], None], random: Random) -> None:
        """`film` lets the camera see the stage until it is at rest."""
        self.stage, self.film, self.random = stage, film, random
        self.round: tuple[str, int] = ("", 0)
        self.thrown: dict[int, Throw] = {}
        self.lying: dict[int, Cup] = {}  # by window
        self.on_throw: Callable[[], None] = lambda: None

    def follow(self, game_id: str, number: int) -> None:
        """A new round clears the table."""
        if self.round != (game_id, number):
            self.round, self.thrown = (game_id, number), {}
            self.lift(*self.lying)

    def shake(self, seat: int, count: int, turn: int = 0) -> None:
        self.thrown[seat] = Throw(self.stage.throw(throw(count, self.random)), turn)
        self.on_throw()

    def reroll(self, seat: int, places: Sequence[int]) -> None:
        last = self.thrown[seat]
        cup = self.stage.reroll(last.cup, dict(zip(places, throw(len(places), self.random), strict=True)))
        self.thrown[seat] = Throw(cup, last.turn, last.rolls + 1)
        self.on_throw()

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
