"""What is saved in secret beside the record: sealed hands, the table's share of a deal, and the last readings."""

from collections.abc import Mapping
from random import Random

import msgspec
from msgspec import Struct

from companion.actions import Dice
from companion.cups.photographs import Photo
from companion.cups.trackers import Tracker, reading
from companion.fair import digests
from companion.fair.lines import Dispute, NewDeal, Seal, Shared, Shown
from companion.record.entries import Draft
from companion.record.match import Match
from companion.validation import Json, as_json
from vision.reading import Problem
from vision.watching.watch import Sighting


class Sealed(Struct, frozen=True):
    dice: Dice
    salt: str
    before: Dice | None = None  # the earlier hand, if its kept dice came back changed

    def opened(self, seat: int, seen: Dice) -> Shown | Dispute:
        seen = tuple(sorted(seen))
        if seen == self.dice and not self.before:
            return Shown(seat, seen, self.salt)
        return Dispute(seat, self.dice, self.salt, seen, self.before)


class Evidence(Struct, frozen=True):
    """The part of a reading that must outlast a pulled plug."""

    dice: Dice
    sure: bool
    problem: Problem = ""
    changed: bool = False  # kept dice came back with other faces

    @classmethod
    def of(cls, sighting: Sighting, count: int, changed: bool = False) -> "Evidence":
        read = reading(sighting)
        sure = read.status == "ok" and len(read.values) == count and not changed
        return cls(tuple(read.values), sure, read.problem, changed)


class Secrets:
    """A draft carries each new secret. It is learnt here only once that is on the disk."""

    def __init__(self, random: Random) -> None:
        self._saved: Json = {}
        self._random = random

    def learn(self, secret: Json) -> None:
        self._saved.update(secret)

    def forget(self) -> None:
        self._saved.clear()

    def seal(self, draft: Draft, seat: int, dice: Dice, before: Dice | None = None) -> Draft:
        sealed = Sealed(tuple(sorted(dice)), digests.new_secret(self._random), before)
        digest = digests.seal(draft.match.header.id, seat, dice, sealed.salt)
        return draft.then(Seal(seat, digest), secret={digest: as_json(sealed)})

    def sealed(self, match: Match, seat: int) -> Sealed | None:
        digest = match.proofs.seals.get(seat)
        return msgspec.convert(self._saved[digest], Sealed) if digest else None

    def with_evidence(self, draft: Draft, trackers: Mapping[int, Tracker]) -> Draft:
        game, kept = draft.match.game, {}
        for seat, tracker in trackers.items():
            count = game.dice_in_cup(seat)
            kept[str(seat)] = as_json(Evidence.of(tracker.counting(count), count, bool(tracker.kept.changed_from)))
        return draft.then(secret={f"seen {game.round.number}": kept})

    def evidence(self, match: Match, seat: int) -> Evidence | None:
        """What the camera saw of this cup before the challenge."""
        kept = self._saved.get(f"seen {match.game.round.number}", {})
        return msgspec.convert(kept, dict[str, Evidence]).get(str(seat))

    def with_photo(self, draft: Draft, photo: Photo) -> Draft:
        return draft.then(secret={"photo": as_json(photo)})

    def photo(self) -> Photo | None:
        """The last one whose dice were shown."""
        return msgspec.convert(self._saved["photo"], Photo) if "photo" in self._saved else None

    def deal(self, match: Match) -> Draft | None:
        """The table's next step in the phones' deal."""
        deal = match.proofs.deal
        if deal is None and match.game.seats_with("phone"):
            deal_id, secret = digests.new_id(self._random), digests.new_secret(self._random)
            shared = digests.commitment("shared", deal_id, digests.TABLE, secret)
            return Draft(match).then(NewDeal(deal_id, shared), secret={shared: secret})
        if deal and deal.committed and digests.TABLE not in deal.shares:
            return Draft(match).then(Shared(deal.id, str(self._saved[deal.shared[digests.TABLE]])))
        return None
