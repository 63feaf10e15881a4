"""A challenge while its cups are being opened."""

from msgspec import Struct

from companion.actions import Dice
from companion.cups.public import PublicCups, Question
from companion.fair.lines import Dispute
from companion.games.common.state import Round
from companion.record.match import Match
from companion.views.verdicts import CupView, RoundViews, TogetherView


class DisputeView(Struct):
    seat: int
    sealed: Dice
    seen: Dice
    before: Dice | None
    sealed_picture: str | None
    picture: str | None


class ChallengeView(Struct):
    seat: int
    kind: str
    open: bool
    held: bool
    waiting: list[int]
    next: int | None
    cups: list[CupView]
    together: TogetherView | None
    ask: Question | None
    disputes: list[DisputeView]


def challenge_view(match: Match, cups: PublicCups, views: RoundViews, held: bool) -> ChallengeView | None:
    round_ = match.game.round
    if round_.challenge is None:
        return None
    return ChallengeView(
        seat=round_.challenge.seat,
        kind=round_.challenge.kind.do(),
        open=round_.challenge.open,
        held=held and not round_.challenge.open,
        waiting=match.game.due,
        next=cups.next_cup,
        cups=views.cups(round_, match.proofs.checked),
        together=views.together(round_),
        ask=cups.question,
        disputes=[
            _dispute(round_, each, views) for each in match.proofs.disputes.values() if each.seat in match.game.due
        ],
    )


def _dispute(round_: Round, line: Dispute, views: RoundViews) -> DisputeView:
    sealed, seen = views.picture(round_, line.seat, "sealed"), views.picture(round_, line.seat)
    return DisputeView(line.seat, line.sealed, line.seen, line.before, sealed, seen)
