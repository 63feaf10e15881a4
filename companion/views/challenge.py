"""A challenge while its cups are being opened."""

from msgspec import Struct

from companion.actions import Dice
from companion.cups.public import PublicCups
from companion.record.match import Match
from companion.views.verdicts import CupView, RoundViews, TogetherView, picture_url


class AskView(Struct):
    seat: int
    guess: Dice
    reason: str
    picture: str | None
    twin: int | None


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
    ask: AskView | None
    disputes: list[DisputeView]


def challenge_view(match: Match, cups: PublicCups, views: RoundViews, held: bool) -> ChallengeView | None:
    round_, question = match.game.round, cups.question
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
        ask=AskView(question.seat, question.guess, question.reason, picture_url(question.picture), question.twin)
        if question
        else None,
        disputes=[
            DisputeView(
                seat,
                each.sealed,
                each.seen,
                each.before,
                views.picture(round_, seat, "sealed"),
                views.picture(round_, seat),
            )
            for seat, each in match.proofs.disputes.items()
            if seat in match.game.due
        ],
    )
