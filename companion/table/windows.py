"""Whose cup is on which window, and which readings count."""

from collections.abc import Mapping
from dataclasses import dataclass

from companion.rules.state import Game, Round
from companion.table.hand import Hand
from companion.table.rig import Rig, Sight

_ANOTHER_CUP = 3  # with this many of five dice moved, it is no longer the same throw


@dataclass
class Window:
    sight: Sight | None = None  # the still reading, until the window is emptied
    still: bool = False
    blind: bool = False
    spent: bool = False  # not read again until it has been emptied
    taken: bool = False  # the sight has been given to a seat, or passed over
    emptied: bool = True  # since the standing poker call
    old: Sight | None = None  # last round's throw, which is no new shake if it is put back

    @property
    def fresh(self) -> Sight | None:
        return self.sight if self.still and not self.spent else None

    def spend(self) -> None:
        self.spent = self.spent or self.sight is not None


class Windows:
    def __init__(self, rig: Rig) -> None:
        self.shared = rig.build == "pod"
        self.all = [Window() for _ in range(rig.windows)]
        self.hands: dict[int, Hand] = {}
        self.shouted = False  # LIAR has been pressed, and its details are still being entered
        self._game: Game | None = None
        self._game_id = ""
        self._claimed: Mapping[str, int] = {}

    def see(self, sight: Sight) -> None:
        if sight.window >= len(self.all):
            return  # from before a new calibration
        window = self.all[sight.window]
        window.still, window.blind = sight.state == "still", False
        if sight.state == "empty":
            window.sight, window.spent, window.emptied = None, False, True
        elif window.still:
            window.sight, window.taken = sight, False

    def go_blind(self, numbers: list[int]) -> None:
        """A camera has stalled. On a pod, cups may change over meanwhile."""
        for window in (self.all[number] for number in numbers if number < len(self.all)):
            window.spent = window.spent or (self.shared and bool(self._game and self._game.round.shown))
            window.sight, window.still, window.blind = None, False, True

    def resume(self, game: Game, verdict_up: bool) -> None:
        """After a restart, a cup that is already on a window may be one that has been counted."""
        for window in self.all:
            window.spent = verdict_up or (self.shared and (game.rules.game == "bid" or bool(game.opening)))
            window.emptied = False

    def of(self, seat: int) -> Window | None:
        if self._game is None or self._game.players[seat].cup != "camera" or not self.all:
            return None
        number = 0 if self.shared else self._claimed.get(self._game.name(seat))
        return self.all[number] if number is not None and number < len(self.all) else None

    def expected(self, number: int) -> int | None:
        """How many dice the reader should find on this window."""
        game = self._game
        if game is None or game.over:
            return None
        if game.opening or game.rules.game == "poker":
            return 1 if game.opening else 5
        seats = game.due if self.shared else game.live
        return next((game.stacks[seat] for seat in seats if self.of(seat) is self.all[number]), None)

    def follow(self, game: Game | None, game_id: str, claimed: Mapping[str, int]) -> None:
        """Catches up with the game, and gives each new reading to its seat."""
        before, self._game, self._claimed = self._game, game, claimed
        if game is None or game_id != self._game_id or before is None or before.round.number != game.round.number:
            self._game_id = game_id
            if game or before:
                self._new_round()
        elif game is not before:
            self._moved(before, game)
        if game and game.round.turn is not None and not (game.round.challenge or self.shouted):
            for window in self.all:
                if window.fresh and not window.taken:
                    self._give(game, window, window.fresh)

    def _new_round(self) -> None:
        for hand in self.hands.values():
            self.all[hand.latest.window].old = hand.sure
        self.hands, self.shouted = {}, False
        for window in self.all:
            window.spend()

    def _moved(self, before: Game, game: Game) -> None:
        was, now = before.round, game.round
        self.shouted = self.shouted and not now.challenge
        done = [seat for seat in before.opening if before.opening[seat] != game.opening.get(seat)]
        for window in filter(None, map(self.of, [*done, *now.shown.keys() - was.shown.keys()])):
            window.spend()
        if self.shared and game.rules.game == "bid" and now.challenge and not was.challenge:
            self.all[0].spend()
        if game.rules.game == "poker":
            self._poker_moved(was, now)

    def _poker_moved(self, was: Round, now: Round) -> None:
        if len(now.claims) > len(was.claims):
            for window in self.all:
                window.emptied = window.sight is None
        if now.turn is None or (hand := self.hands.get(now.turn)) is None:
            return
        if len(now.claims) + len(now.folded) > len(was.claims) + len(was.folded):
            hand.rolled, hand.rolls = hand.latest, 0
        elif now.rolls < was.rolls:
            hand.rolls = min(hand.rolls, now.rolls)
        if self.shared and not hand.rolls:
            del self.hands[now.turn]

    def _give(self, game: Game, window: Window, sight: Sight) -> None:
        old = window.old
        if not sight.dice or (old and 3 <= len(sight.dice) <= len(old.dice) and not sight.moved_since(old)):
            window.taken = True
            return
        if self.shared:
            seat = self._roller(game, window, sight) if game.rules.game == "poker" else None
        else:
            seat = next((seat for seat in game.live if self.of(seat) is window), None)
        if seat is None or self.of(seat) is None:
            return
        window.taken, window.old = True, None
        hand = self.hands.setdefault(seat, Hand(sight))
        hand.take(sight, game.dice_in_cup(seat))
        if game.rules.game == "poker" and seat == game.round.turn:
            hand.count_roll(sight, game.round.rolls)

    def _roller(self, game: Game, window: Window, sight: Sight) -> int | None:
        """On a pod: the caller's cup, put back or nudged, must never cost the next player their challenge."""
        turn, standing = game.round.turn, game.round.standing
        if standing is None or turn in self.hands or self.of(standing.seat) is None:
            return turn
        called = self.hands.get(standing.seat)
        if called and len(called.counting(5).dice) == 5:
            another = sight.moved_since(called.counting(5)) >= _ANOTHER_CUP
            return turn if another and (window.emptied or game.round.rolls) else standing.seat
        if not window.emptied and called:
            return standing.seat
        return turn if game.round.rolls and window.emptied else None
