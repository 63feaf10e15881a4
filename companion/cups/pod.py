"""One window that every cup comes to in turn."""

from collections.abc import Sequence

from companion.cups.trackers import Tracker, moved, values
from companion.cups.windows import Windows, WindowState
from companion.games.common.state import Game, Round
from companion.record.match import Match
from vision.watching.watch import Sighting

_ANOTHER_CUP = 3  # with this many of five dice moved, it is another throw; chance alone often lines up three


class Pod(Windows):
    is_shared = True

    def _number(self, game: Game, seat: int) -> int | None:
        return 0

    def _wanted(self, game: Game, window: WindowState, waiting: Sequence[int]) -> int | None:
        return next((seat for seat in waiting if self.of(seat)), None)

    def go_blind(self, numbers: list[int]) -> None:
        """Cups may change over meanwhile."""
        for number in numbers:
            self.all[number].spent |= bool(self._game and self._game.round.shown)
        super().go_blind(numbers)

    def resume(self, match: Match) -> None:
        super().resume(match)
        self.all[0].spent |= not match.game.type.most_rolls or bool(match.game.opening)

    def _moved(self, before: Game, game: Game) -> None:
        super()._moved(before, game)
        if game.round.challenge and not before.round.challenge:
            self.all[0].spend()  # A cup that is already there may be anybody's.
        if before.round.challenge and not game.round.challenge:
            self.all[0].spent = False
        if (seat := game.round.on_turn) in self.trackers and not self.trackers[seat].rolls:
            del self.trackers[seat]

    def _owner(self, game: Game, window: WindowState, sighting: Sighting) -> int | None:
        count = game.dice_in_cup(game.round.on_turn or 0)
        return self._roller(game.round, count, window, sighting) if game.type.most_rolls else None

    def _roller(self, round_: Round, count: int, window: WindowState, sighting: Sighting) -> int | None:
        """Whose dice are on the pod, or None until the next move tells.

        The caller's cup, put back or nudged, must never cost the next player their challenge. Nor may that player's
        throw pass for the caller's, since it would then be shown.
        """
        on_turn, standing = round_.on_turn, round_.standing
        if standing is None or on_turn in self.trackers:
            return on_turn
        called = self.trackers.get(standing.seat)
        last = called.counting(count) if called else None
        changed = moved(last, sighting) if last and len(values(last)) == count else None
        if not window.emptied and self.of(standing.seat):
            if round_.rolls and (changed or 0) >= _ANOTHER_CUP:
                return on_turn
            return standing.seat if window.owner in (None, standing.seat) else None
        if changed == 0:
            return standing.seat
        return on_turn if round_.rolls or (changed or 0) >= _ANOTHER_CUP else None

    def at_challenge(self, match: Match) -> dict[int, Tracker]:
        # Whoever challenges has not rolled, so a throw that nobody has owned is the caller's.
        standing, window = match.game.round.standing, self.all[0]
        is_callers = standing and standing.seat in self.trackers and window.owner in (None, standing.seat)
        if standing and is_callers and window.fresh and not window.taken:
            self._take(match.game, window, window.fresh, standing.seat)
        return super().at_challenge(match)
