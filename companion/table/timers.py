"""What the table is waiting for, and since when. Nothing is scheduled, so no timer can fire in a later phase."""

from collections.abc import Callable

from companion.actions import Action, Next, Open
from companion.errors import require
from companion.games.common.dialogs import Prompt
from companion.games.common.seating import Left
from companion.games.common.state import REAL_CUPS
from companion.record.match import Match
from companion.table.state import Committed, Waits

HOLD_S = 90  # a screen that vanishes while entering something must not hold the table for ever
THINKING_S = 1.5  # always the same, so that a computer's delay tells nothing
UNWATCHED_VERDICT_S = 5


def _stage(state: Committed) -> object:
    """What a hold is about. A spoken bid is entered under the hold, and so does not end it."""
    if (match := state.match) is None:
        return None
    round_ = match.game.round
    claims = round_.claims if match.game.rules.entered or round_.challenge else ()
    return match.header.id, round_.number, round_.challenge, claims


class Timers:
    def __init__(self, clock: Callable[[], float], state: Committed, countdown: int) -> None:
        self._clock, self._state, self._countdown = clock, state, countdown
        self._since = self._last_written = clock()
        self._hold_ends = self._countdown_ran_out = float("-inf")
        self._typing: Prompt | None = None
        self._call = "liar"
        self._ready = frozenset[int]()

    def follow(self, state: Committed) -> None:
        before, self._state, self._last_written = self._state, state, self._clock()
        if state.decision != before.decision:
            self._since, self._ready = self._clock(), frozenset()
        if _stage(state) != _stage(before):
            self.hold(False)

    def hold(self, on: bool, call: str = "liar") -> None:
        """A screen is entering a shout or an amendment."""
        self._call = call
        self._hold_ends = self._clock() + HOLD_S if on else float("-inf")

    def set_typing(self, prompt: Prompt | None) -> None:
        """So is the keypad, whenever it has a prompt. A wait begins afresh once nobody is."""
        if self.held:
            self._since = self._clock()
        self._typing = prompt

    def ready(self, seat: int) -> None:
        require(self._state.require_match().verdict_up, "There is no verdict on the screen")
        self._ready |= {seat}

    @property
    def held(self) -> bool:
        return bool(self._typing) or self._clock() < self._hold_ends

    @property
    def shouted(self) -> bool:
        return bool(self._typing and self._typing.shouted) or self._clock() < self._hold_ends

    @property
    def waits(self) -> Waits:
        call = self._call if self._clock() < self._hold_ends else None
        return Waits(self.held, self.shouted, self._countdown_ran_out, self._ready, call)

    @property
    def thought(self) -> bool:
        return self._waited(THINKING_S)

    def _waited(self, seconds: float) -> bool:
        return not self.held and self._clock() >= self._since + seconds

    def due(self, match: Match, counting_down: bool) -> Action | None:
        game, timeout = match.game, self._state.room.timeout
        if counting_down and game.round.lifted:
            return Open()
        if counting_down and self._waited(self._countdown):
            if self._countdown:
                self._countdown_ran_out = self._clock()
            return Open()
        if match.verdict_up and self._verdict_is_read(match):
            return Next()
        late = [seat for seat in match.stalling if seat not in self._state.replaced]
        return Left(late[0], "timeout") if timeout and late and self._clock() >= self._last_written + timeout else None

    def _verdict_is_read(self, match: Match) -> bool:
        """Whoever was in the round, even if it put them out, has their time to read it and to object."""
        verdict = match.game.verdicts[-1]
        cups = {seat: player.cup for seat, player in enumerate(verdict.players) if verdict.before[seat]}
        phones = {
            seat for seat in cups if cups[seat] == "phone" and verdict.players[seat].name in self._state.room.phones
        }
        if any(cup in REAL_CUPS for cup in cups.values()):
            return False
        return phones <= self._ready if phones else not match.game.over and self._waited(UNWATCHED_VERDICT_S)
