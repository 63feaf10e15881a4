"""Whose cup is on which window, and which readings count."""

from collections import Counter
from collections.abc import Mapping

from msgspec import Struct

from companion.cups.kept import KeptDice
from companion.cups.trackers import Tracker, moved, reading, values
from companion.games.common.state import Game, Round
from companion.record.match import Match
from vision.watching.watch import Sighting

_ANOTHER_CUP = 3  # with this many of five dice moved, it is another throw; chance alone often lines up three


class WindowState(Struct):
    number: int
    sighting: Sighting | None = None  # the still one, until the window is emptied
    still: bool = False
    blind: bool = False
    spent: bool = False  # not read again until it has been emptied
    taken: bool = False  # the sighting has been given to a seat, or passed over
    owner: int | None = None  # of the cup that is on it
    emptied: bool = True  # since the standing call
    old: Sighting | None = None  # last round's throw, which is no new shake if it is put back

    @property
    def fresh(self) -> Sighting | None:
        return self.sighting if self.still and not self.spent else None

    def is_old(self, sighting: Sighting) -> bool:
        """With fewer than three dice, a real shake would too often look the same."""
        if self.old is None or len(values(sighting)) < 3:
            return False
        return Counter(values(sighting)) <= Counter(values(self.old)) and not moved(self.old, sighting)

    def spend(self) -> None:
        self.spent = self.spent or self.sighting is not None


class Windows:
    def __init__(self, count: int, shared: bool) -> None:
        self.shared = shared
        self.all = [WindowState(number) for number in range(count)]
        self.trackers: dict[int, Tracker] = {}
        self._game: Game | None = None
        self._game_id = ""
        self._by_name: Mapping[str, int] = {}

    def see(self, number: int, sighting: Sighting) -> None:
        window = self.all[number]
        window.still, window.blind = sighting.state == "still", False
        if sighting.state == "empty":
            window.sighting, window.owner, window.spent, window.emptied = None, None, False, True
        elif window.still:
            window.sighting, window.taken = sighting, False

    def go_blind(self, numbers: list[int]) -> None:
        """A camera has stalled. On a pod, cups may change over meanwhile."""
        for window in (self.all[number] for number in numbers):
            window.spent = window.spent or (self.shared and bool(self._game and self._game.round.shown))
            window.sighting, window.still, window.blind = None, False, True
        if not (self._game and self._game.round.challenge):
            # Dice may be thrown again unseen, so an unsealed reading is no longer to be trusted.
            self.trackers = {seat: each for seat, each in self.trackers.items() if each.window not in numbers}

    def spend_all(self) -> None:
        for window in self.all:
            window.spend()

    def forgive_rolls(self) -> None:
        if self._game and (rolling := self._game.type.rolling):
            for tracker in self.trackers.values():
                tracker.rolls = min(tracker.rolls, rolling.most_rolls)

    def in_sight(self, tracker: Tracker) -> bool:
        """A cup that is off its window may have been rolled again."""
        return self.all[tracker.window].fresh is tracker.latest

    def resume(self, match: Match) -> None:
        """After a restart, a cup that is already on a window may be one that has been counted."""
        game = match.game
        for window in self.all:
            window.spent = match.verdict_up or (self.shared and (not game.type.rolling or bool(game.opening)))
            window.emptied = False

    def of(self, seat: int) -> WindowState | None:
        if self._game is None or self._game.players[seat].cup != "camera" or not self.all:
            return None
        number = 0 if self.shared else self._by_name.get(self._game.name(seat))
        return self.all[number] if number is not None and number < len(self.all) else None

    def expected(self, window: WindowState, on_pod: int | None) -> int | None:
        """How many dice the reader should find on this window."""
        game = self._game
        if game is None or game.over:
            return None
        if game.type.rolling:
            return 1 if game.opening else game.type.rolling.dice
        if self.shared:
            return None if on_pod is None else game.stacks[on_pod]
        return next((game.stacks[seat] for seat in game.live if self.of(seat) is window), None)

    def follow(self, match: Match | None, by_name: Mapping[str, int], shouted: bool) -> None:
        """Catches up with the game, and gives each new reading to its seat, unless cups are being lifted."""
        game, game_id = (match.game, match.header.id) if match else (None, "")
        before, self._game, self._by_name = self._game, game, by_name
        if game is None or game_id != self._game_id or before is None or before.round.number != game.round.number:
            self._game_id = game_id
            if game or before:
                self._new_round()
        elif game is not before:
            self._moved(before, game)
        if game and game.round.on_turn is not None and not (game.round.challenge or shouted):
            for window in self.all:
                if window.fresh and not window.taken:
                    self._give(game, window, window.fresh)

    def sealed(self, seat: int) -> None:
        if tracker := self.trackers.get(seat):
            tracker.sealed = tracker.sure

    def _new_round(self) -> None:
        for tracker in self.trackers.values():
            self.all[tracker.window].old = tracker.sure
        self.trackers = {}
        self.spend_all()

    def _moved(self, before: Game, game: Game) -> None:
        was, now = before.round, game.round
        done = [seat for seat in before.opening if before.opening[seat] != game.opening.get(seat)]
        for window in filter(None, map(self.of, [*done, *now.shown.keys() - was.shown.keys()])):
            window.spend()
        if self.shared and now.challenge and not was.challenge:
            # A cup that is already there may be anybody's.
            self.all[0].spend()
        if self.shared and was.challenge and not now.challenge:
            self.all[0].spent = False
        if game.type.rolling:
            self._turn_moved(was, now)

    def _turn_moved(self, was: Round, now: Round) -> None:
        if len(now.claims) > len(was.claims):
            for window in self.all:
                window.emptied = window.sighting is None
        if now.on_turn is None or (tracker := self.trackers.get(now.on_turn)) is None:
            return
        if len(now.claims) + len(now.folded) > len(was.claims) + len(was.folded):
            tracker.rolled, tracker.rolls, tracker.kept = tracker.latest, 0, KeptDice(reading(tracker.latest))
        elif now.rolls < was.rolls:
            tracker.rolls = min(tracker.rolls, now.rolls)
        if self.shared and not tracker.rolls:
            del self.trackers[now.on_turn]

    def _give(self, game: Game, window: WindowState, sighting: Sighting) -> None:
        if not values(sighting) or window.is_old(sighting):
            window.taken = True
        elif not self.shared:
            self._take(game, window, sighting, next((seat for seat in game.live if self.of(seat) is window), None))
        elif game.type.rolling:
            self._take(game, window, sighting, self._roller(game.round, game.type.rolling.dice, window, sighting))

    def _take(self, game: Game, window: WindowState, sighting: Sighting, seat: int | None) -> None:
        if seat is None or self.of(seat) is None:
            return
        window.taken, window.owner, window.old = True, seat, None
        tracker = self.trackers.setdefault(seat, Tracker(window.number, sighting))
        tracker.take(sighting, game.dice_in_cup(seat))
        if game.type.rolling:
            tracker.kept.see(reading(sighting), game.dice_in_cup(seat))
        if game.type.rolling and seat == game.round.on_turn:
            tracker.count_roll(sighting, game.dice_in_cup(seat), game.round.rolls)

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
        """What was seen of each cup before the shout."""
        game, standing = match.game, match.game.round.standing
        # Whoever challenges has not rolled, so a throw on the pod that nobody has owned is the caller's.
        if self.shared and standing and standing.seat in self.trackers:
            window = self.all[0]
            if window.fresh and not window.taken and window.owner in (None, standing.seat):
                self._take(game, window, window.fresh, standing.seat)
        if game.type.rolling:
            seals = match.proofs.seals
            self.trackers = {seat: each for seat, each in self.trackers.items() if seat in seals or self.in_sight(each)}
        return self.trackers
