"""Whose cup is on which window of a glass table, and which readings count."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct

from companion.cups.kept import KeptDice
from companion.cups.trackers import Tracker, moved, reading, values
from companion.games.common.state import Game
from companion.language import _
from companion.record.match import Match
from vision.watching.watch import Sighting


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
    is_shared = False

    def __init__(self, count: int) -> None:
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
        """A camera has stalled."""
        for window in (self.all[number] for number in numbers):
            window.sighting, window.still, window.blind = None, False, True
        if not (self._game and self._game.round.challenge):
            # Dice may be thrown again unseen, so an unsealed reading is no longer to be trusted.
            self.trackers = {seat: each for seat, each in self.trackers.items() if each.window not in numbers}

    def spend_all(self) -> None:
        for window in self.all:
            window.spend()

    def forgive_rolls(self) -> None:
        if self._game:
            for tracker in self.trackers.values():
                tracker.rolls = min(tracker.rolls, self._game.type.most_rolls)

    def in_sight(self, tracker: Tracker) -> bool:
        """A cup that is off its window may have been rolled again."""
        return self.all[tracker.window].fresh is tracker.latest

    def resume(self, match: Match) -> None:
        """After a restart, a cup that is already on a window may be one that has been counted."""
        for window in self.all:
            window.spent, window.emptied = match.verdict_up, False

    def of(self, seat: int) -> WindowState | None:
        if self._game is None or self._game.players[seat].cup != "camera" or not self.all:
            return None
        number = self._number(self._game, seat)
        return self.all[number] if number is not None and number < len(self.all) else None

    def _number(self, game: Game, seat: int) -> int | None:
        return self._by_name.get(game.name(seat))

    def _wanted(self, game: Game, window: WindowState, waiting: Sequence[int]) -> int | None:
        """Whose cup belongs on this window, when these are waiting to be opened."""
        return next((seat for seat in game.live if self.of(seat) is window), None)

    def _owner(self, game: Game, window: WindowState, sighting: Sighting) -> int | None:
        """Whose dice these are, before any challenge."""
        return self._wanted(game, window, ())

    def offered(self, seat: int, waiting: Sequence[int]) -> Sighting | None:
        """What lies on this seat's window, if its cup is the one that belongs there."""
        window = self.of(seat)
        return window.fresh if window and self._game and self._wanted(self._game, window, waiting) == seat else None

    def expected(self, window: WindowState, waiting: Sequence[int]) -> int | None:
        """How many dice the reader should find on this window."""
        game = self._game
        if game is None or game.over:
            return None
        if game.opening:
            return 1
        # Where players roll in turn, whoever's cup it is has as many dice as the next.
        seat = game.round.on_turn if game.type.most_rolls else self._wanted(game, window, waiting)
        return None if seat is None else game.dice_in_cup(seat)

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
        if game.type.most_rolls:
            self._turn_moved(before, game)

    def _turn_moved(self, before: Game, game: Game) -> None:
        was, now = before.round, game.round
        if len(now.claims) > len(was.claims):
            for window in self.all:
                window.emptied = window.sighting is None
        if now.on_turn is None or (tracker := self.trackers.get(now.on_turn)) is None:
            return
        if len(now.claims) + len(game.facts.bets.folded) > len(was.claims) + len(before.facts.bets.folded):
            tracker.rolled, tracker.rolls, tracker.kept = tracker.latest, 0, KeptDice(reading(tracker.latest))
        elif now.rolls < was.rolls:
            tracker.rolls = min(tracker.rolls, now.rolls)

    def _give(self, game: Game, window: WindowState, sighting: Sighting) -> None:
        if not values(sighting) or window.is_old(sighting):
            window.taken = True
        else:
            self._take(game, window, sighting, self._owner(game, window, sighting))

    def _take(self, game: Game, window: WindowState, sighting: Sighting, seat: int | None) -> None:
        if seat is None or self.of(seat) is None:
            return
        window.taken, window.owner, window.old = True, seat, None
        tracker = self.trackers.setdefault(seat, Tracker(window.number, sighting))
        tracker.take(sighting, game.dice_in_cup(seat))
        if game.type.most_rolls:
            tracker.kept.see(reading(sighting), game.dice_in_cup(seat))
            if seat == game.round.on_turn:
                tracker.count_roll(sighting, game.dice_in_cup(seat), game.round.rolls)

    def at_challenge(self, match: Match) -> dict[int, Tracker]:
        """What was seen of each cup before the shout."""
        if match.game.type.most_rolls:
            seals = match.proofs.seals
            self.trackers = {seat: each for seat, each in self.trackers.items() if seat in seals or self.in_sight(each)}
        return self.trackers

    def hint(self, match: Match, seat: int) -> str | None:
        """All that may be said of a cup before the reveal."""
        game, tracker, window = match.game, self.trackers.get(seat), self.of(seat)
        shaking = seat in game.hands and not (game.round.claims or game.round.challenge or match.verdict_up)
        if shaking and window and window.spent and not self.is_shared:
            return _("Lift it and shake")
        if tracker is None or game.round.challenge or (seat in match.proofs.seals and tracker.sure):
            return None
        # Between rolls, kept dice may well be out of sight.
        is_told = seat in game.hands or reading(tracker.latest).problem == "leaning"
        return tracker.hint(game.dice_in_cup(seat)) if is_told else None
