"""The overhead camera's part in a game: when it reads, and when what it sees may be let out."""

import statistics
from functools import cache, partial

from msgspec import Struct
from msgspec.structs import replace

from companion.cups.above import Above, Wanted, wanted
from companion.cups.assess import assess
from companion.cups.evidence import MOST_DICE, Evidence, SeenDie, Suspicion
from companion.cups.hidden import Secrets
from companion.cups.lost import lost_dice
from companion.cups.seat_places import SeatPlaces
from companion.games.common.state import REAL_CUPS, Game
from companion.record.match import Match
from vision import Die
from vision.layouts import groups, paired
from vision.overhead import Recollection, Sight, TableSighting, WatchOrder
from vision.pictures.marking import to_jpeg

DOWN_S = 5  # with the cups down again for this long, or
PATIENCE_S = 45  # this long after the challenge, any dice may be the next round's


class Watching(Struct, frozen=True):
    """All that anybody may know until every die is in view. The view has it as it is."""

    seen: int
    expected: int
    seats: tuple[int, ...] = ()  # whose dice are in view
    stopped: bool = False
    unsure: bool = False  # there are dice enough, but some may not be from a cup
    picked_up: bool = False  # all those that are missing were seen earlier


class Overhead:
    def __init__(self, above: Above, secrets: Secrets, is_there: bool) -> None:
        self._above, self._secrets, self._is_there = above, secrets, is_there
        self.order, self._places, self._seating = WatchOrder(), SeatPlaces(), object()
        self._die_px: float | None = None
        self._forget()

    def _forget(self) -> None:
        self.watching: Watching | None = None
        self._recollection: Recollection | None = None
        self._sighting: TableSighting | None = None
        self._sight: Sight | None = None
        self._weighed: object = None  # what `watching` was made from
        self._known: list[Die] = []  # in the opening roll, the dice that are nobody's throw
        self._began, self._step, self._stopped = 0.0, -1, False

    @property
    def dark(self) -> bool:
        return bool(self._sighting and self._sighting.dark)

    def see(self, match: Match, sighting: TableSighting) -> None:
        look, want = sighting.look, wanted(match)
        is_late = self._sighting and look.taken_at < self._sighting.look.taken_at
        if not (want and self.order.read and sighting.attempt == self.order.attempt) or is_late:
            return
        if not match.game.opening:
            self._recollection = self._recollection or self._recall(match.game, want, sighting)
            self._began, down = self._began or look.taken_at, self._recollection.down_since
            self._stopped = look.taken_at > min(self._began + PATIENCE_S, (down or look.taken_at) + DOWN_S)
            self._sight = self._sight if self._stopped else self._recollection.see(look)
        self._sighting = sighting

    def _recall(self, game: Game, want: Wanted, sighting: TableSighting) -> Recollection:
        pictures = self._secrets.pictures()
        lost, known = (
            lost_dice(game, pictures),
            [die for each in pictures[-1:] if each.from_above for die in each.left_out],
        )
        likely = lost.lying + lost.maybe if pictures else _not_in_play(game)
        return Recollection(sighting.past, known, want.expected, likely, _not_in_play(game))

    def stop(self) -> None:
        """Somebody has sent a photograph of their own."""
        self._stopped = self._is_there

    def look(self, match: Match) -> None:
        """Shows what there is. A camera that had stopped, or whose picture has been shown, starts again."""
        if self._stopped or self._above.pending(match):
            self._above.held, self.order = None, WatchOrder(self.order.scene, attempt=self.order.attempt + 1)
            self._forget()
        elif (want := wanted(match)) and self._sight:
            self._let_out(want, self._evidence(match, want, self._sight, is_asked=True))

    def learn(self, evidence: Evidence, match: Match) -> None:
        """From dice that have been shown, if this camera saw them and the seats have not been swapped since."""
        if evidence.from_above and match.unjudged.players == match.game.players:
            only = evidence.seats[0] if len(evidence.seats) == 1 else None
            self._places.learn([die if only is None else replace(die, seat=only) for die in evidence.counted])
            self._die_px = statistics.median(die.size for die in evidence.counted)

    def follow(self, match: Match | None, held: bool) -> None:
        """Nothing is let out while the challenge is `held` for an amendment."""
        if not self._is_there:
            return
        want = self._give_order(match)
        if not (match and want):
            self.watching = None
        elif match.game.opening:
            self._opening_roll(match, want)
        elif self._sight is None or self._stopped:
            self.watching = Watching(0, want.expected, stopped=self._stopped)
        elif self._weighed != (weighed := (self._sight, want, match.game.round, held)):
            self._weighed, evidence = weighed, self._evidence(match, want, self._sight, is_asked=False)
            lacks, seen = assess(match.game, evidence).lacks_dice, min(len(evidence.counted), want.expected)
            seats = sorted({die.seat for die in evidence.counted if die.seat is not None})
            unsure = lacks and seen == want.expected
            self.watching = Watching(
                seen, want.expected, tuple(seats), False, unsure, _were_picked_up(self._sight, want)
            )
            if not (lacks or held or (self._above.pending(match) and self._above.is_corrected)):
                self._let_out(want, evidence)

    def _give_order(self, match: Match | None) -> Wanted | None:
        game = match.game if match and not match.game.over else None
        if (seating := match and (match.header.id, match.game.players)) != self._seating:
            self._seating, self._places, self._die_px = seating, SeatPlaces(), None
        want = wanted(match) if match and game else None
        if not (game and want) or want.again or all(game.players[seat].cup != "camera" for seat in want.seats):
            want = None
        scene = f"{match.header.id} {game.round.number} {bool(game.opening)}" if match and game else ""
        if afresh := scene != self.order.scene or not want:
            self._forget()
        lying = self._sight.lying if self._sight else 0
        expect = want.expected + lying if want and game and not game.opening else None
        attempt = self.order.attempt + (afresh and self.order.read)
        self.order = WatchOrder(scene, bool(want) and not self._stopped, attempt, expect, self._die_px)
        return want

    def _evidence(self, match: Match, want: Wanted, sight: Sight, is_asked: bool) -> Evidence:
        game, lost = match.game, sight.lost
        dice = [replace(SeenDie.of(die), out=at in lost, stray=at in sight.bare) for at, die in enumerate(sight.dice)]
        suspicion: Suspicion = "changed" if sight.changed else ""
        lying = sight.lying + sight.strays
        if is_one_hand := len(game.to_show) == 1:
            dice, is_plain = self._callers(dice, want.seats[0])
            suspicion = suspicion if is_plain else "whose"
        elif not (self._sighting and self._sighting.past):
            suspicion = "cup_down"
        elif is_asked and _were_picked_up(sight, want):
            dice, suspicion = [*dice, *(replace(SeenDie.of(die), gone=True) for die in sight.picked_up)], "picked_up"
        if is_asked and sum(not die.out for die in dice) < want.expected:
            dice += map(SeenDie.of, sight.unclear)
        evidence = replace(self._framed(dice), suspicion=suspicion, lost=0 if is_one_hand else lying)
        evidence = self._above.in_context(match, want, evidence)
        owners = self._places.owners(evidence.counted, game.dice_in_cups(want.seats))
        return evidence.with_dice(
            {at: replace(evidence.dice[at], seat=seat) for at, seat in zip(evidence.places, owners, strict=True)}
        )

    def _callers(self, dice: list[SeenDie], caller: int) -> tuple[list[SeenDie], bool]:
        """Only the caller shows, but anybody may lift a cup. Says too whether the caller's place has told which."""
        whose = {at: self._places.whose([dice[each] for each in group]) for group in groups(dice) for at in group}
        if caller in whose.values():
            return [replace(die, out=whose[at] != caller) for at, die in enumerate(dice)], True
        return [replace(die, out=die.out or whose[at] is not None) for at, die in enumerate(dice)], False

    def _opening_roll(self, match: Match, want: Wanted) -> None:
        """A throw is a die that was not there when the table asked for it. All may throw at once."""
        if self._sighting is None or self._sighting.restless or self._weighed == (weighed := (self._sighting, want)):
            return
        self._weighed, seen = weighed, [die for die in self._sighting.look.dice if 0 not in die.could_be]
        if self._step != want.step:
            self._known, self._step = [*self._known, *seen][-MOST_DICE:], want.step
        elif not (self._above.pending(match) and self._above.is_corrected):
            old = paired(self._known, seen, 0.35)
            new = [SeenDie.of(die) for at, die in enumerate(seen) if at not in old]
            if len(new) == 1:
                self._places.learn([replace(new[0], seat=want.seats[0])])
            if 0 < len(new) <= want.expected:
                self._let_out(want, self._above.in_context(match, want, self._framed(new)))
            elif new:  # That many is somebody setting out their dice.
                self._known, self._above.held = [*self._known, *seen][-MOST_DICE:], None

    def _framed(self, dice: list[SeenDie]) -> Evidence:
        assert self._sighting
        (height, width), pictured = (
            self._sighting.frame.shape[:2],
            any(die.wants_logo for die in self._sighting.look.dice),
        )
        return replace(Evidence.of(dice, width, height, complete=True), from_above=True, wants_logo=pictured)

    def _let_out(self, want: Wanted, evidence: Evidence) -> None:
        """A picture keeps its id, and so takes the players' taps, for as long as its dice are the same."""
        assert self._sighting
        was, old = self._above.held or (None, evidence)
        same = len(paired(old.dice, evidence.dice, 0.35)) == len(old.dice) == len(evidence.dice)
        doubts = [sorted((die.could_be, die.out) for die in each.dice) for each in (old, evidence)]
        if not (was == want and same and doubts[0] == doubts[1] and old.suspicion == evidence.suspicion):
            self._above.take(want, evidence, cache(partial(to_jpeg, self._sighting.frame, 85)))


def _were_picked_up(sight: Sight, want: Wanted) -> bool:
    return want.expected - len(sight.lifted) == len(sight.picked_up) > 0


def _not_in_play(game: Game) -> int:
    real = (stack for player, stack in zip(game.players, game.stacks, strict=True) if player.cup in REAL_CUPS)
    return sum(game.rules.first_stack - stack for stack in real) if game.rules.counts == "dice" else 0
