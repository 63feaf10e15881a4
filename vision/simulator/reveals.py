"""A table on which each seat moves by itself, for whole rounds under an overhead camera."""

from collections.abc import Iterable

from vision.simulator.tabletop import Tabletop


class PlayedTable(Tabletop):
    def slam(self, seat: int, values: Iterable[int]) -> None:
        """This seat's cup comes down over dice of these values. The other seats stay as they are."""
        self.roll_out(seat, values)
        self.cover(seat)

    def roll_out(self, seat: int, values: Iterable[int]) -> None:
        """This seat throws these dice in the open."""
        with self._lock:
            self._dice[seat], self._laid = self._scattered(self._kinds[seat], values, self._places[seat]), None
        self.lift(seat)

    def push(self, seat: int, share: float) -> None:
        """This seat's dice go that share of the way to the middle, with the same faces up."""
        with self._lock:
            self._dice[seat] = [piece.carried(0, -share * self._places[seat]) for piece in self._dice[seat]]
            self._laid = None
            self._move([seat])
