"""The picture of the whole table that the players are working on, from its arrival to the line that it writes."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from companion.actions import Correct, CorrectPhoto
from companion.cups import opening
from companion.cups.assess import Finding, assess, could_be_hand, shown
from companion.cups.evidence import Evidence
from companion.cups.hidden import Secrets
from companion.cups.lost import lost_dice, may_be_back
from companion.errors import StaleError, require
from companion.games.common.state import REAL_CUPS, Game
from companion.language import _
from companion.record.entries import Draft
from companion.record.match import Match
from vision.layouts import groups, lie_alike
from vision.photographs import box_round

Whole = Callable[[], bytes]  # gives the JPEG, which is for paired screens alone, since it shows the room


class Wanted(Struct, frozen=True):
    """What a picture that is taken now stands for."""

    game_id: str
    round_number: int
    seats: tuple[int, ...]
    expected: int
    step: int = 0  # in the opening roll, where a tie asks the same seats again
    again: bool = False  # these cups have been shown already


def wanted(match: Match) -> Wanted | None:
    game, proofs, together = match.game, match.proofs, match.revealed.together
    if rollers := [seat for seat, face in game.opening.items() if not face and game.players[seat].cup in REAL_CUPS]:
        return Wanted(match.header.id, game.round.number, tuple(rollers), len(rollers), len(match.steps))
    if together and (game.round.challenge or match.verdict_up):
        return Wanted(match.header.id, match.revealed.number, together.seats, len(together.dice), again=True)
    seats = sorted(seat for seat in game.real_due if seat not in proofs.seals or seat in proofs.disputes)
    return (
        Wanted(match.header.id, game.round.number, tuple(seats), sum(map(game.dice_in_cup, seats))) if seats else None
    )


def at_the_reveal(match: Match) -> Game:
    return replace(match.unjudged, round=match.revealed.without(None))


class PublicPhoto(Struct, frozen=True):
    evidence: Evidence
    finding: Finding
    whole: Whole | None
    is_shown: bool = False
    whose: int | None = None  # the value, in an opening roll, whose owner is wanted


class Above:
    def __init__(self, secrets: Secrets) -> None:
        self._secrets = secrets
        self.held: tuple[Wanted, Evidence] | None = None
        self.is_corrected = False
        self.wholes: dict[str, Whole] = {}  # of the held picture and the shown one, by their ids
        self._seen: list[tuple[Wanted, Evidence]] = []  # pictures that settled nothing are old dice too

    def in_context(self, match: Match, want: Wanted, evidence: Evidence) -> Evidence:
        """With what the game so far says about it: lost dice, cups that were entered, and earlier pictures."""
        game = at_the_reveal(match)
        if game.opening:
            # One die alone is that of the player whom the table has named.
            seats = want.seats[:1] if len(evidence.dice) == 1 and evidence.complete else want.seats
            return replace(evidence, round_number=want.round_number, seats=seats)
        earlier = self._secrets.pictures(before=want.round_number)
        lost, shown_ids = lost_dice(game, earlier), {each.id for each in earlier}
        lying = max(lost.lying, evidence.lost)
        evidence = replace(evidence, round_number=want.round_number, seats=want.seats)
        cups = [game.dice_in_cup(seat) for seat in want.seats]
        back = lost.away if lost.away and may_be_back(evidence, cups, earlier) else 0
        evidence = replace(evidence, lost=lying, maybe_lost=max(0, lost.lying + lost.maybe + back - lying))
        earlier += [
            each
            for was, each in self._seen
            if was.game_id == want.game_id and was.round_number < want.round_number and each.id not in shown_ids
        ]
        # A table with far more dice is another table, in which a few may lie alike by chance.
        alike = (each for each in earlier if 2 * len(each.dice) > len(evidence.dice) > len(each.dice) - 4)
        if len(evidence.counted) > want.expected - 4 and any(
            lie_alike(each.counted, evidence.counted) for each in alike
        ):
            return replace(evidence, suspicion="repeat")
        return _without_entered(game, evidence, want.expected)

    def take(self, want: Wanted, evidence: Evidence, whole: Whole) -> None:
        self.held, self.is_corrected = (want, evidence), False
        kept = {each.id for each in self._secrets.pictures()[-1:]}
        self.wholes = {key: each for key, each in self.wholes.items() if key in kept} | {evidence.id: whole}
        others = [each for each in self._seen if each[0].game_id == want.game_id and each[0] != want]
        self._seen = [*others, self.held]

    def pending(self, match: Match) -> Evidence | None:
        if self.held is None or self.held[0].game_id != match.header.id:
            return None
        was, evidence = self.held
        if match.game.opening:
            return evidence if opening.unowned(match, was.round_number, was.step, evidence) is not None else None
        return evidence if wanted(match) == was else None

    def settled(self, match: Match) -> Evidence | None:
        together, number = match.revealed.together, match.revealed.number
        kept = next((each for each in self._secrets.pictures() if each.round_number == number), None)
        return kept.as_shown(together.dice, together.unsure) if kept and together else None

    def correct_photo(self, match: Match, correction: CorrectPhoto) -> Draft | None:
        """Once its dice have been shown, that is a correction."""
        pending, settled, game = self.pending(match), self.settled(match), at_the_reveal(match)
        evidence = next((each for each in (pending, settled) if each and each.id == correction.photo), None)
        if evidence is None:
            raise StaleError(_("That photograph is no longer on the table"))
        corrected = evidence.corrected(correction)
        finding, seen = assess(game, corrected), len(corrected.counted)
        if correction.accept:
            corrected = corrected.with_dice(
                {at: corrected.dice[at].given(corrected.dice[at].value) for at in finding.doubts}
            )
        is_whole = seen == finding.expected or (evidence is pending and not correction.accept)
        require(is_whole, "That would count {seen} dice, and {count} are in play", seen=seen, count=finding.expected)
        if self.held and evidence is pending:
            require(not game.opening or len(match.steps) == self.held[0].step, "Some of these dice have been given out")
            self.held, self.is_corrected = (self.held[0], corrected), True
            return None
        require(not assess(game, corrected).doubts, "A die that would then count is unclear. Give its value too")
        return self._draft(match, corrected, again=True)

    def due(self, match: Match) -> Draft | None:
        evidence = self.pending(match)
        if not (self.held and evidence) or assess(at_the_reveal(match), evidence).kind != "settled":
            return None
        was = self.held[0]
        if match.game.opening:
            return opening.due(match, evidence, opening.unowned(match, was.round_number, was.step, evidence) or [])
        return self._draft(match, evidence, was.again)

    def _draft(self, match: Match, evidence: Evidence, again: bool) -> Draft:
        line = shown(at_the_reveal(match), evidence)
        draft = Draft(match).then(Correct(None, line.dice, line.owners, line.unsure) if again else line)
        box = box_round(evidence.counted, evidence.width, evidence.height)
        return self._secrets.with_picture(draft, replace(evidence, box=box, lost=0, maybe_lost=0))

    def public(self, match: Match) -> PublicPhoto | None:
        pending, game = self.pending(match), at_the_reveal(match)
        if (evidence := pending or self.settled(match)) is None:
            return None
        photo = PublicPhoto(evidence, assess(game, evidence), self.wholes.get(evidence.id), is_shown=not pending)
        if self.held and game.opening and photo.finding.kind == "settled":
            left = opening.unowned(match, self.held[0].round_number, self.held[0].step, evidence)
            return replace(photo, whose=max(left or [0]))
        return photo

    def asks_whose(self, match: Match) -> bool:
        return bool((photo := self.public(match)) and photo.whose and self.due(match) is None)


def _without_entered(game: Game, evidence: Evidence, expected: int) -> Evidence:
    """Leaves out the groups that are hands which the table has already, so that none is counted twice."""
    for seat, hand in game.round.shown.items():
        found = [[evidence.places[at] for at in group] for group in groups(evidence.counted)]
        same = next((group for group in found if could_be_hand([evidence.dice[at] for at in group], hand)), None)
        if game.players[seat].cup not in REAL_CUPS:
            continue
        if same and len(evidence.counted) - len(same) >= expected:
            evidence = evidence.with_dice({at: replace(evidence.dice[at], out=True, seat=seat) for at in same})
        elif sorted(map(len, found)) != sorted(map(game.dice_in_cup, evidence.seats)) or len(hand) in map(len, found):
            # Its dice may have been mistyped or pushed about, and be standing in for a cup that is down.
            evidence = replace(evidence, maybe_lost=evidence.maybe_lost + len(hand))
    return evidence
