"""Opening cups one by one at a challenge: sealed ones, those on a window, and those that are tapped in."""

import hashlib
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from companion.actions import Action, Correct, Open, Reread, Show
from companion.cups.assess import Finding, assess, could_be_hand, shown
from companion.cups.evidence import Evidence
from companion.cups.hidden import Secrets, Seen
from companion.cups.pictures import Pictures
from companion.cups.trackers import reading, values
from companion.cups.windows import Windows
from companion.errors import require
from companion.fair.lines import Dispute, Shown
from companion.games.common import referee
from companion.games.common.state import REAL_CUPS
from companion.record.entries import Draft
from companion.record.match import Match
from vision.layouts import lie_alike
from vision.reading import NOT_STILL, TOO_BRIGHT, Reading
from vision.watching.watch import Sighting


class PublicCup(Struct, frozen=True):
    """An opened cup that does not settle by itself."""

    evidence: Evidence
    finding: Finding
    problem: str  # the reader's word for it
    picture: str | None
    twin: int | None  # the seat whose opened cup this seems to be


class Reveal:
    def __init__(self, windows: Windows, secrets: Secrets, pictures: Pictures) -> None:
        self._windows, self._secrets, self._pictures = windows, secrets, pictures
        self._chosen = "", 0, 0  # the game, the round and the seat whose cup the table has said is next
        self._opened: dict[tuple[str, int, int], Sighting] = {}  # in this round and the last, by the same

    def choose(self, match: Match, seat: int) -> None:
        self._chosen = _cup(match, seat)

    def waiting(self, match: Match) -> list[int]:
        """The real cups that the players must see to, the next one first."""
        real, proofs = sorted(match.game.real_due, key=lambda seat: _cup(match, seat) != self._chosen), match.proofs
        return [seat for seat in real if seat in proofs.disputes or seat not in proofs.seals]

    def hides(self, match: Match) -> bool:
        """Whether the table would open some cup that nobody has lifted."""
        game, seals = match.game, match.proofs.seals
        return any(seat not in game.real_due or seat in seals or self._secrets.seen(match, seat) for seat in game.due)

    def _sighting(self, match: Match, seat: int) -> Sighting | None:
        """The one that counts. Only a cup that was not seen before LIAR is read after it."""
        if tracker := self._windows.trackers.get(seat):
            return tracker.counting(match.game.dice_in_cup(seat))
        is_known = seat in match.proofs.seals or self._secrets.seen(match, seat)
        return None if is_known else self._windows.offered(seat, self.waiting(match))

    def _weigh(self, match: Match, seat: int) -> tuple[Evidence, int | None] | None:
        """What was seen of a cup, and the seat whose opened cup it seems to be."""
        sighting, seen = self._sighting(match, seat), self._secrets.seen(match, seat)
        evidence = Evidence.read(reading(sighting)) if sighting else seen.evidence() if seen else None
        if evidence is None:
            return None
        evidence = replace(evidence, seats=(seat,), suspicion="kept" if seen and seen.changed else "")
        if seen or not self._windows.is_shared:
            return evidence, None
        for other, hand in match.game.round.shown.items():
            read = values(earlier) if (earlier := self._opened.get(_cup(match, other))) else hand
            is_same = could_be_hand(evidence.dice, hand) or could_be_hand(evidence.dice, tuple(read))
            if is_same and match.game.players[other].cup in REAL_CUPS:
                return replace(evidence, suspicion="twin"), other
        old = (reading(each).dice for cup, each in self._opened.items() if cup[:2] != _cup(match, seat)[:2])
        # With fewer than three dice, a real shake would too often look the same.
        is_old = len(evidence.dice) > 2 and any(len(dice) > 2 and lie_alike(dice, evidence.dice) for dice in old)
        return replace(evidence, suspicion="repeat") if is_old else evidence, None

    def unaided(self, match: Match) -> Draft | None:
        """Shows a cup that needs nobody's help."""
        for seat in (seat for seat in match.game.due if seat not in match.proofs.disputes):
            if sealed := self._secrets.sealed(match, seat):
                return Draft(match).then(sealed.opened(seat, (self._secrets.seen(match, seat) or sealed).dice))
            if (weighed := self._weigh(match, seat)) and assess(match.game, weighed[0]).kind == "settled":
                line = shown(
                    match.game,
                    replace(weighed[0], dice=tuple(sorted(weighed[0].dice, key=lambda die: die.value))),
                    seat,
                )
                return Draft(match).then(line)
        return None

    def by_hand(self, match: Match, show: Show) -> Draft:
        """The players enter real cups, answer the reader's question, or rule on a changed cup."""
        game, seat, dice, draft = match.game, show.seat, tuple(sorted(show.dice)), Draft(match)
        if seat is None:
            return draft.then(Shown(None, show.dice, show.owners, show.unsure))
        if seat in match.proofs.disputes:
            return draft.then(Shown(seat, dice, ruling=True))
        game.require_seat(seat)
        is_real = game.players[seat].cup in REAL_CUPS
        require(is_real, "{name}'s dice are virtual, and open by themselves", name=game.name(seat))
        if (sealed := self._secrets.sealed(match, seat)) is None:
            return draft.then(Shown(seat, dice))
        # The rules come before the seal is looked at, or the kind of refusal would tell a right guess from a wrong one.
        referee.apply(game, show)
        # The seal is opened all the same, so that the record shows what the table overruled.
        draft = (draft if game.cups_open else draft.then(Open())).then(opened := sealed.opened(seat, dice))
        return draft.then(Shown(seat, dice, ruling=True)) if isinstance(opened, Dispute) else draft

    def is_asking(self, match: Match) -> bool:
        return any(seat not in match.proofs.disputes and self._weigh(match, seat) for seat in self.waiting(match)[:1])

    def public(self, match: Match) -> PublicCup | None:
        """About the next cup. Nobody is asked about one that is still secret."""
        if not (match.game.cups_open and self.is_asking(match)):
            return None
        seat = self.waiting(match)[0]
        weighed, sighting, seen = self._weigh(match, seat), self._sighting(match, seat), self._secrets.seen(match, seat)
        assert weighed
        read = reading(sighting) if sighting else None
        # A picture of its own for each reading, since the players may correct the cup and be asked again.
        name = hashlib.sha256(repr(read).encode()).hexdigest()[:8]
        picture = self._pictures.keep(match, seat, sighting, f"ask{name}") if sighting else None
        problem = problem_of(read) if read else seen.problem if seen else ""
        return PublicCup(replace(weighed[0], id=name), assess(match.game, weighed[0]), problem, picture, weighed[1])

    def committed(self, before: Match, lines: Sequence[Action]) -> None:
        """These lines are on the disk, and only now are their cups' pictures let out."""
        game_id, number = before.header.id, before.revealed.number
        opened = {cup: each for cup, each in self._opened.items() if cup[0] == game_id and cup[1] >= number - 1}
        # A cup that is moved to another seat takes its picture with it.
        closed = [line.seat for line in lines if isinstance(line, Reread)]
        moving = {before.revealed.shown[seat]: opened.pop(_cup(before, seat), None) for seat in closed}
        for line in lines:
            if isinstance(line, Reread):
                self.choose(before, line.seat)
            elif isinstance(line, Dispute):
                tracker = self._windows.trackers.get(line.seat)
                self._pictures.keep(before, line.seat, self._sighting(before, line.seat))
                self._pictures.keep(before, line.seat, tracker.sealed if tracker else None, "sealed")
            elif isinstance(line, Shown | Correct) and line.seat is not None:
                cup = _cup(before, line.seat)
                if isinstance(line, Shown) and (
                    new := moving[line.dice] if moving else self._sighting(before, line.seat)
                ):
                    opened[cup] = new
                self._pictures.keep_cup(before, line.seat, opened.get(cup), list(line.dice))
        self._opened = opened


def problem_of(read: Reading) -> str:
    """What is wrong with the whole picture says more than the kind of problem does."""
    return read.reason if read.reason in (TOO_BRIGHT, NOT_STILL) else read.problem


def _cup(match: Match, seat: int) -> tuple[str, int, int]:
    return match.header.id, match.revealed.number, seat


def seen_at_challenge(match: Match, windows: Windows) -> dict[int, Seen]:
    counts = match.game.dice_in_cups(trackers := windows.at_challenge(match))
    return {
        seat: Seen.of(each.counting(counts[seat]), counts[seat], bool(each.kept.changed_from))
        for seat, each in trackers.items()
    }
