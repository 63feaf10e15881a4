"""Whose cup is on which window, and which readings count."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from companion.rules.hands import POKER_DICE
from companion.rules.poker_game import MOST_ROLLS
from companion.rules.state import Game, Round
from companion.table.hand import Hand
from companion.table.rig import Rig, Sight

_ANOTHER_CUP = 3  # with this many of five dice moved, it is another throw; chance alone often lines up three


@dataclass
class Window:
    sight: Sight | None = None  # the still reading, until the window is emptied
    still: bool = False
    blind: bool = False
    spent: bool = False  # not read again until it has been emptied
    taken: bool = False  # the sight has been given to a seat, or passed over
    owner: int | None = None  # of the cup that is on it
    emptied: bool = True  # since the standing poker call
    old: Sight | None = None  # last round's throw, which is no new shake if it is put back

    @property
    def fresh(self) -> Sight | None:
        return self.sight if self.still and not self.spent else None

    def is_old(self, sight: Sight) -> bool:
        """With fewer than three dice, a real shake would too often look the same."""
        if self.old is None or len(sight.dice) < 3:
            return False
        return Counter(sight.dice) <= Counter(self.old.dice) and not sight.moved_since(self.old)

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
        window = self.all[sight.window]
        window.still, window.blind = sight.state == "still", False
        if sight.state == "empty":
            window.sight, window.owner, window.spent, window.emptied = None, None, False, True
        elif window.still:
            window.sight, window.taken = sight, False

    def go_blind(self, numbers: list[int]) -> None:
        """A camera has stalled. On a pod, cups may change over meanwhile."""
        for window in (self.all[number] for number in numbers):
            window.spent = window.spent or (self.shared and bool(self._game and self._game.round.shown))
            window.sight, window.still, window.blind = None, False, True
        if not (self._game and self._game.round.challenge):
            # Dice may be thrown again unseen, so an unsealed reading is no longer to be trusted.
            self.hands = {seat: hand for seat, hand in self.hands.items() if hand.latest.window not in numbers}

    @property
    def fourth_roll(self) -> bool:
        """Whether the player on turn seems to have rolled too often."""
        turn = self._game.round.turn if self._game else None
        return turn is not None and turn in self.hands and self.hands[turn].rolls > MOST_ROLLS

    def in_sight(self, hand: Hand) -> bool:
        """A poker cup that is off its window may have been rolled again."""
        return self.all[hand.latest.window].fresh is hand.latest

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
            return 1 if game.opening else POKER_DICE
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
        if self.shared and now.challenge and not was.challenge:
            # A cup that is already there may be anybody's.
            self.all[0].spend()
        if self.shared and was.challenge and not now.challenge:
            self.all[0].spent = False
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
        if not sight.dice or window.is_old(sight):
            window.taken = True
        elif not self.shared:
            self._take(game, window, sight, next((seat for seat in game.live if self.of(seat) is window), None))
        elif game.rules.game == "poker":
            self._take(game, window, sight, self._roller(game.round, window, sight))

    def _take(self, game: Game, window: Window, sight: Sight, seat: int | None) -> None:
        if seat is None or self.of(seat) is None:
            return
        window.taken, window.owner, window.old = True, seat, None
        hand = self.hands.setdefault(seat, Hand(sight))
        hand.take(sight, game.dice_in_cup(seat))
        if game.rules.game == "poker" and seat == game.round.turn:
            hand.count_roll(sight, game.round.rolls)

    def _roller(self, round_: Round, window: Window, sight: Sight) -> int | None:
        """Whose dice are on the pod, or None until the next move tells.

        The caller's cup, put back or nudged, must never cost the next player their challenge. Nor may that player's
        throw pass for the caller's, since it would then be shown.
        """
        turn, standing = round_.turn, round_.standing
        if standing is None or turn in self.hands:
            return turn
        called = self.hands.get(standing.seat)
        last = called.counting(POKER_DICE) if called else None
        moved = sight.moved_since(last) if last and len(last.dice) == POKER_DICE else None
        if not window.emptied and self.of(standing.seat):
            if round_.rolls and (moved or 0) >= _ANOTHER_CUP:
                return turn
            return standing.seat if window.owner in (None, standing.seat) else None
        if moved == 0:
            return standing.seat
        return turn if round_.rolls or (moved or 0) >= _ANOTHER_CUP else None

    def before_challenge(self, game: Game) -> None:
        """Whoever challenges has not rolled, so a throw on the pod that nobody has owned is the caller's."""
        standing = game.round.standing
        if self.shared and standing and standing.seat in self.hands:
            window = self.all[0]
            if window.fresh and not window.taken and window.owner in (None, standing.seat):
                self._take(game, window, window.fresh, standing.seat)
