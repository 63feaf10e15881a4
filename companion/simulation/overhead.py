"""People under an overhead camera. They peek, lift before LIAR is pressed, get in the way, and scoop up early."""

from collections.abc import Callable, Iterator, Mapping
from random import Random

from companion.actions import Dice
from companion.games.common.bots import throw
from companion.games.common.state import Game
from companion.simulation.cups import Throw
from vision.simulator.reveals import PlayedTable

MOST_SPARES = 6
_PEEKS, _EARLY, _MISHAPS = 0.1, 0.3, 0.2  # the chances, for a move, a challenge and a lifted cup
_LOOK_S, _LIFT_S = 1.0, 0.3


class OverheadHands:
    def __init__(
        self,
        laid: Callable[[int], PlayedTable],
        film: Callable[[], None],
        wait: Callable[[float], None],
        random: Random,
    ) -> None:
        """`laid` gives the table for so many seats, and `film` lets the camera see it until it is at rest."""
        self._laid, self._film, self._wait, self._random = laid, film, wait, random
        self._top = laid(3)
        self._down: dict[int, Throw] = {}
        self._lifted: set[int] = set()
        self._too_quick: list[int] = []
        self._reveal: Iterator[None] | None = None
        self._cleared = False

    def set_out(self, seats: int) -> None:
        """A die at each place, to aim the camera by."""
        self._top = self._laid(seats)
        for seat in range(seats):
            self._top.roll_out(seat, throw(1, self._random))

    def new_round(self) -> None:
        """The dice lie as they are until somebody shakes."""
        self._down, self._lifted, self._reveal, self._cleared = {}, set(), None, False
        self._too_quick = []

    def _clear(self, game: Game) -> None:
        if not self._cleared:
            self._top, self._cleared = self._laid(len(game.players)), True
            lost = sum(game.verdicts[0].before) - game.total if game.verdicts and game.rules.counts == "dice" else 0
            self._top.reach()
            self._top.scoop(*range(len(game.players)))
            self._top.leave(throw(min(max(lost, 0), MOST_SPARES), self._random))

    def slam(self, game: Game, thrown: Mapping[int, Throw]) -> bool:
        """Brings down every cup that has been shaken since. False if there is none."""
        new = {seat: each for seat, each in thrown.items() if self._down.get(seat) is not each}
        new = {seat: each for seat, each in new.items() if game.players[seat].cup == "camera"}
        if new:
            self._clear(game)
            for seat, each in new.items():
                self._top.slam(seat, each.cup.values)
            self._down |= new
            self._film()
            self._wait(_LOOK_S)
        return bool(new)

    def roll_out(self, game: Game, seat: int, dice: Dice) -> None:
        if not self._cleared:
            self._clear(game)
            self._film()
        self._top.roll_out(seat, dice)
        self._film()

    def before_move(self, game: Game, seat: int, doubts: bool) -> None:
        if doubts and game.round.standing and self._random.random() < _EARLY:
            self._lift([each for each in self._down if each in game.hands and self._random.random() < 0.7])
        elif seat in self._down and self._random.random() < _PEEKS:
            self._top.lift(seat)
            self._film()
            self._top.cover(seat)
            self._film()
            self._wait(_LIFT_S)

    def reveal(self, game: Game) -> bool:
        """The next step in opening the cups. False once all have been lifted."""
        self._reveal = self._reveal or self._lifting([seat for seat in game.due if seat in self._down])
        return next(self._reveal, False) is None

    def _lifting(self, seats: list[int]) -> Iterator[None]:
        random, top = self._random, self._top
        if self._lifted:
            self._film()
            yield
        late = [seat for seat in random.sample(seats, len(seats)) if seat not in self._lifted]
        while late:
            together = random.randint(1, len(late))
            now, late = late[:together], late[together:]
            if random.random() < _MISHAPS:
                top.reach(now[0])
                self._lift(now)
                yield
                top.reach()
            self._lift(now)
            yield
            if late and random.random() < 2 * _MISHAPS:
                random.choice((top.cover, top.scoop))(now[0])
                self._too_quick.append(now[0])

    def put_back(self) -> bool:
        """Whoever was too quick shows the same dice again. False if nobody was."""
        seats, self._too_quick = self._too_quick, []
        for seat in seats:
            self._top.roll_out(seat, self._down[seat].cup.values)
        if seats:
            self._film()
        return bool(seats)

    def _lift(self, seats: list[int]) -> None:
        self._lifted.update(seats)
        self._wait(_LIFT_S)
        self._top.lift(*seats)
        self._film()
