"""Cups, deals and verdicts as the screens and the history show them."""

from collections.abc import Callable, Collection, Mapping

from msgspec import Struct

from companion.actions import Dice
from companion.cups.pictures import TOGETHER, picture_name, picture_url
from companion.fair.deals import Deal
from companion.fair.digests import TABLE
from companion.games.common import wording
from companion.games.common.interface import ClaimView, GameType, Mark
from companion.games.common.options import Rules
from companion.games.common.state import Round, Verdict
from companion.record.match import Decided


class ShareView(Struct):
    shared: str | None
    share: str | None


class PhoneShareView(ShareView):
    seat: int
    private: str | None
    secret: str | None


class DealView(Struct):
    id: str
    ready: bool
    table: ShareView
    seats: list[PhoneShareView]


class CupView(Struct):
    seat: int
    dice: Dice
    marks: list[Mark]
    picture: str | None
    checked: bool
    salt: str | None
    unsure: list[int]


class TogetherView(Struct):
    seats: list[int]
    dice: Dice
    marks: list[Mark]
    unsure: list[int]
    picture: str | None


class VerdictView(Struct):
    players: list[str]
    kind: str
    shout: str | None
    claims: list[ClaimView]
    challenger: int | None
    holds: bool | None
    counted: bool
    cups: list[CupView]
    together: TogetherView | None
    found: int | None
    tally: list[int] | None
    palifico: bool
    reminder: str
    loser: int | None
    stacks: tuple[int, ...]
    changes: list[int]
    scores: list[int]
    dice: list[int]
    out: list[int]
    sum: str
    outcome: str
    deal: DealView | None


def deal_view(deal: Deal | None) -> DealView | None:
    if deal is None:
        return None
    seats = [
        PhoneShareView(
            deal.shared.get(seat), deal.shares.get(seat), seat, deal.private.get(seat), deal.secrets.get(seat)
        )
        for seat in deal.seats
    ]
    return DealView(deal.id, deal.ready, ShareView(deal.shared[TABLE], deal.shares.get(TABLE)), seats)


class RoundViews(Struct, frozen=True):
    """For the rounds of one game, present or past."""

    game_id: str
    kind: GameType
    rules: Rules
    has_picture: Callable[[str], bool]

    def picture(self, round_: Round, seat: int | str, kind: str = "") -> str | None:
        name = picture_name(self.game_id, round_.number, seat, kind)
        return picture_url(name) if self.has_picture(name) else None

    def cups(self, round_: Round, checked: Collection[int], salts: Mapping[int, str | None]) -> list[CupView]:
        marks = self.kind.referee.marks
        return [
            CupView(
                seat,
                dice,
                marks(self.rules, round_, dice),
                self.picture(round_, seat),
                seat in checked,
                salts.get(seat),
                _unsure(round_, seat),
            )
            for seat, dice in sorted(round_.hands.items())
        ]

    def together(self, round_: Round) -> TogetherView | None:
        """The dice that were shown together and have no known owner."""
        if (together := round_.together) is None:
            return None
        seats = [seat for seat in together.seats if not together.places(seat)]
        dice = tuple(together.dice[place] for place in together.places(None))
        marks = self.kind.referee.marks(self.rules, round_, dice)
        return TogetherView(seats, dice, marks, _unsure(round_, None), self.picture(round_, TOGETHER))

    def tally(self, round_: Round, in_play: int) -> list[int] | None:
        is_whole = self.kind.tallying and len(round_.opened) == in_play
        return self.kind.tallying.tally(self.rules, round_) if self.kind.tallying and is_whole else None

    def verdict(self, verdict: Verdict, checked: Collection[int], decided: Decided | None = None) -> VerdictView:
        kind, round_, challenge = self.kind, verdict.round, verdict.round.challenge
        return VerdictView(
            players=[player.name for player in verdict.players],
            kind=kind_of(round_),
            shout=self.rules.shouts()[challenge.kind.do()] if challenge else None,
            claims=[kind.wording.claim_view(claim) for claim in round_.claims],
            challenger=challenge.seat if challenge else None,
            holds=verdict.holds,
            counted=verdict.counted,
            cups=self.cups(round_, checked, decided.proofs.checked if decided else {}),
            together=self.together(round_),
            found=verdict.found,
            tally=self.tally(round_, self.rules.dice_in_play(verdict.before)),
            palifico=round_.own.special == "Palifico",
            reminder=round_.own.reminder(self.rules, True),
            loser=verdict.loser,
            stacks=verdict.stacks,
            changes=verdict.changes,
            scores=list(map(self.rules.score, verdict.stacks)),
            dice=[self.rules.dice_in_play([stack]) for stack in verdict.before],
            out=verdict.put_out(self.rules),
            sum=wording.the_sum(kind, self.rules, verdict),
            outcome=outcome(kind, self.rules, verdict, decided),
            deal=deal_view(decided.proofs.deal if decided else None),
        )


def outcome(kind: GameType, rules: Rules, verdict: Verdict, decided: Decided | None) -> str:
    back = wording.made_good(kind, rules, decided.overruled, verdict) if decided and decided.overruled else ""
    return f"{back} {wording.outcome(kind, rules, verdict)}".strip()


def kind_of(round_: Round) -> str:
    return "lift" if round_.lifted else round_.challenge.kind.do() if round_.challenge else "fold"


def _unsure(round_: Round, owner: int | None) -> list[int]:
    return [at for at, (_die, sure) in enumerate(round_.dice_of(owner)) if not sure]
