"""How long the table has been waiting, and for whom. Nothing is scheduled, so no timer can fire in a later phase."""

from collections.abc import Callable

from companion.table.state import Committed

SHOUT_S = 90  # a screen that vanishes while entering a challenge must not hold the readings for ever


def _stage(state: Committed) -> object:
    match = state.match
    return match and (match.header.id, match.game.round.number, bool(match.game.round.challenge))


class Timers:
    def __init__(self, clock: Callable[[], float], state: Committed) -> None:
        self._clock, self._state = clock, state
        self._decision_began = self._last_written = clock()
        self._shout_ends = float("-inf")

    def follow(self, state: Committed) -> None:
        before, self._state = self._state, state
        self._last_written = self._clock()
        if state.decision != before.decision:
            self._decision_began = self._clock()
        if _stage(state) != _stage(before):
            self.shout(False)

    def shout(self, on: bool) -> None:
        self._shout_ends = self._clock() + SHOUT_S if on else float("-inf")

    @property
    def shouted(self) -> bool:
        return self._clock() < self._shout_ends

    def waited(self, seconds: float) -> bool:
        """For the present decision."""
        return self._clock() >= self._decision_began + seconds

    def stalled(self, seconds: float) -> bool:
        return self._clock() >= self._last_written + seconds
