"""The overhead camera's part in a game: when it may read, and the photograph that it makes of what it has gathered."""

import secrets
import statistics
from functools import cache, partial

from msgspec import Struct
from msgspec.structs import replace

from companion.cups.gathering import Gathered, Gathering, in_view
from companion.cups.overhead_count import HeadCount, head_count
from companion.cups.photo_reveal import PhotoReveal, Wanted, wanted
from companion.cups.photographs import MOST_DICE, Photo
from companion.cups.seat_places import SeatPlaces
from companion.record.match import Match
from vision.overhead import TableSighting, WatchOrder
from vision.overhead.collage import collage


class Watching(Struct, frozen=True):
    """What anybody may know while the camera gathers. The view has it as it is."""

    seen: int
    expected: int
    seats: tuple[int, ...]  # whose dice it has


class Overhead:
    def __init__(self, photos: PhotoReveal, is_there: bool) -> None:
        self._photos, self._is_there = photos, is_there
        self.order = WatchOrder()
        self.watching: Watching | None = None
        self.lifted = False
        self._seating: object = None
        self._places, self._has_spares = SeatPlaces(), False
        self._die_px: float | None = None
        self._spares = 0  # at the last reading
        self._forget()

    def _forget(self) -> None:
        self._gathering = Gathering()
        self._sighting: TableSighting | None = None
        self._offered: tuple[Wanted, HeadCount, Photo] | None = None
        self._known: list[Gathered] | None = None  # in the opening roll, the dice that are nobody's throw
        self._step, self._stood_down = 0, False
        self._hands_off = False  # the table has mended this go at the opening roll

    def see(self, sighting: TableSighting) -> None:
        if self.order.read and sighting.attempt == self.order.attempt:
            self._sighting = sighting
            self._gathering.take(sighting)
            self._spares = sum(each.origin == "lay_out" for each in sighting.dice)
            self._has_spares |= any(each.origin == "lay_out" and not each.die.doubt for each in sighting.dice)

    @property
    def dark(self) -> bool:
        return bool(self._sighting and self._sighting.dark and (self.watching or self._known is not None))

    def stand_down(self) -> None:
        """Somebody has sent a photograph of their own."""
        self._stood_down, self._offered = True, None

    def mended(self, accept: bool) -> None:
        if self._offered and (photo := self._photos.held) and self._offered[2].id == photo.id:
            want, count, _ = self._offered
            self._gathering.mend(count.dice, photo.dice, accept)
            self._offered, self._hands_off = (want, count, photo), True

    def learn(self, photo: Photo, match: Match) -> None:
        """From dice that have been shown, if this camera gathered them and the seats have not been swapped since."""
        game, then = match.game, photo.round_number
        decided = (verdict.players for verdict in reversed(game.verdicts) if verdict.round.number == then)
        if not photo.from_above or (then != game.round.number and next(decided, None) != game.players):
            return
        if self._places.disagrees(photo.counted):
            self._places = SeatPlaces()
        self._places.learn(photo.counted)
        self._die_px = statistics.median(die.size for die in photo.counted)

    def follow(self, match: Match | None, shouted: bool) -> None:
        if not self._is_there:
            return
        self._give_order(match, shouted)
        self.watching, self.lifted = None, False
        if match and self.order.read and not self._stood_down and (want := wanted(match)):
            take_stock = self._opening_roll if match.game.opening else self._challenge
            take_stock(match, want)

    def _challenge(self, match: Match, want: Wanted) -> None:
        count = head_count(match.game, want, self._gathering.dice, self._places, self._has_spares)
        shown = [die for _, die in count.dice if not die.out] if match.game.cups_open else []
        seats = {die.seat for die in shown if die.seat is not None}
        whole = (seat for seat in seats if sum(die.seat == seat for die in shown) == match.game.dice_in_cup(seat))
        self.watching, self.lifted = Watching(len(shown), want.expected, tuple(sorted(whole))), count.a_cup_is_up
        if match.game.cups_open and (count.dice or self._offered):
            self._offer(match, want, count)

    def _give_order(self, match: Match | None, shouted: bool) -> None:
        game = match.game if match and not match.game.over else None
        if (seating := match and (match.header.id, match.game.players)) != self._seating:
            self._seating, self._places, self._die_px = seating, SeatPlaces(), None
            self._has_spares, self._spares = False, 0
        scene, read, expect = "", False, None
        if match and game:
            rollers = [seat for seat, face in game.opening.items() if not face]
            due = rollers or (game.due if game.round.challenge else game.live if shouted and not game.opening else [])
            read = any(game.players[seat].cup == "camera" for seat in due)
            want = wanted(match)
            expect = want.expected + self._spares if want and not rollers else None
            scene = f"{match.header.id} {game.round.number} {'opening' if game.opening else ''}"
        if afresh := (scene, read) != (self.order.scene, self.order.read):
            self._forget()
        self.order = WatchOrder(scene, read, self.order.attempt + afresh, expect, self._die_px)

    def _opening_roll(self, match: Match, want: Wanted) -> None:
        """A throw is a die that was not there when the table asked for it. All may throw at once."""
        if self._sighting is None:
            return
        seen = in_view(self._sighting, still_only=False)
        if self._known is None or self._step != want.step:
            self._known, self._step, self._offered = [*(self._known or ()), *seen][-MOST_DICE:], want.step, None
            self._hands_off = False
        known = self._known
        new = [each for each in seen if each.is_a_die and not any(_is_same(each, old) for old in known)]
        if self._hands_off or not all(each.still for each in self._sighting.dice):
            return
        if not 0 < len(new) <= want.expected:
            # More than that is somebody setting out their dice.
            if self._offered:
                self._photos.done()
            self._offered, self._known = None, known + new
            return
        if len(new) == 1:
            self._places.learn([replace(new[0].die, seat=want.seats[0])])
        self._offer(match, want, HeadCount(tuple((each, each.die) for each in new), True, True))

    def _offer(self, match: Match, want: Wanted, count: HeadCount) -> None:
        if (sighting := self._sighting) is None:
            return
        dice, (height, width) = tuple(die for _, die in count.dice), sighting.frame.shape[:2]
        last = self._offered[2] if self._offered and self._offered[0] == want else None
        if last and (last.dice, last.complete) == (dice, count.trusted):
            self._offered = want, count, last
            return
        pictured = any(each.die.wants_logo for each in sighting.dice)
        photo = Photo(secrets.token_hex(8), width, height, dice, count.trusted, from_above=True, wants_logo=pictured)
        self._offered = want, count, photo
        gone = self._gathering.out_of_sight
        clippings = [each.clipping for each, die in count.dice if each.clipping and each in gone and not die.out]
        self._photos.take(match, want, photo, cache(partial(collage, sighting.frame, clippings)))


def _is_same(new: Gathered, old: Gathered) -> bool:
    return new.is_at(old) and bool({*new.die.could_be} & {*old.die.could_be})
