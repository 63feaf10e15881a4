"""What is saved in secret beside the record: sealed hands, the table's share of a deal, and the last readings."""

from collections.abc import Mapping
from random import Random

import msgspec
from msgspec import Struct

from companion.actions import Dice
from companion.cups.evidence import Evidence, SeenDie
from companion.cups.trackers import reading
from companion.fair import digests
from companion.fair.lines import Dispute, NewDeal, Seal, Shared, Shown
from companion.games.common.state import FACES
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
            return Shown(seat, seen, salt=self.salt)
        return Dispute(seat, self.dice, self.salt, seen, self.before)


class Seen(Struct, frozen=True):
    """The part of a reading that must outlast a pulled plug."""

    dice: Dice
    sure: bool
    problem: Problem = ""
    changed: bool = False  # kept dice came back with other faces

    @classmethod
    def of(cls, sighting: Sighting, count: int, changed: bool = False) -> "Seen":
        read = reading(sighting)
        sure = read.status == "ok" and len(read.values) == count and not changed
        return cls(tuple(read.values), sure, read.problem, changed)

    def evidence(self) -> Evidence:
        dice = (SeenDie(0, 0, 1, value, (value,) if self.sure else tuple(FACES)) for value in self.dice)
        return Evidence.of(dice, 0, 0, self.sure)


class Secrets:
    """A draft carries each new secret. It is learnt here only once that is on the disk."""

    def __init__(self, random: Random) -> None:
        self._saved: Json = {}
        self._pictures: dict[int, Evidence] = {}
        self._random = random

    def learn(self, secret: Json) -> None:
        self._saved.update(secret)
        pictures = (msgspec.convert(each, Evidence) for key, each in secret.items() if key.startswith("photo"))
        self._pictures |= {each.round_number: each for each in pictures}

    def forget(self) -> None:
        self._saved, self._pictures = {}, {}

    def seal(self, draft: Draft, seat: int, dice: Dice, before: Dice | None = None) -> Draft:
        sealed = Sealed(tuple(sorted(dice)), digests.new_secret(self._random), before)
        digest = digests.seal(draft.match.header.id, seat, dice, sealed.salt)
        return draft.then(Seal(seat, digest), secret={digest: as_json(sealed)})

    def sealed(self, match: Match, seat: int) -> Sealed | None:
        digest = match.proofs.seals.get(seat)
        return msgspec.convert(self._saved[digest], Sealed) if digest else None

    def with_seen(self, draft: Draft, cups: Mapping[int, Seen]) -> Draft:
        kept = {str(seat): as_json(each) for seat, each in cups.items()}
        return draft.then(secret={f"seen {draft.match.game.round.number}": kept})

    def seen(self, match: Match, seat: int) -> Seen | None:
        """What the camera saw of this cup before the challenge."""
        kept = self._saved.get(f"seen {match.game.round.number}", {})
        return msgspec.convert(kept, dict[str, Seen]).get(str(seat))

    def with_picture(self, draft: Draft, evidence: Evidence) -> Draft:
        return draft.then(secret={f"photo {evidence.round_number}": as_json(evidence)})

    def pictures(self, before: float = float("inf")) -> list[Evidence]:
        """Those of the whole table whose dice were shown in this game, the oldest first."""
        return [each for number, each in sorted(self._pictures.items()) if number < before]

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
