"""A challenge while its cups are being opened."""

from msgspec import Struct

from companion.actions import Dice
from companion.cups.public import PublicCups
from companion.cups.reveal import PublicCup
from companion.fair.lines import Dispute
from companion.games.common.state import Round
from companion.record.match import Match
from companion.table.questions import Question, cup_reason
from companion.validation import Json, as_json
from companion.views.verdicts import CupView, RoundViews, TogetherView, kind_of


class DisputeView(Struct):
    seat: int
    sealed: Dice
    seen: Dice
    before: Dice | None
    sealed_picture: str | None
    picture: str | None


class AskView(Struct):
    seat: int
    guess: Dice
    reason: str
    picture: str | None
    twin: int | None


class AnswerView(Struct):
    key: str
    label: str
    action: Json
    dice: Dice
    places: tuple[int, ...]


class QuestionView(Struct):
    text: str
    advice: str
    answers: list[AnswerView]
    die: int | None


def question_view(asked: Question | None) -> QuestionView | None:
    if asked is None:
        return None
    answers = [AnswerView(each.key, each.label, as_json(each.action), each.dice, each.places) for each in asked.answers]
    return QuestionView(asked.text, asked.advice, answers, asked.die)


class ChallengeView(Struct):
    seat: int | None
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
    round_ = match.game.round
    if round_.challenge is None:
        return None
    return ChallengeView(
        seat=round_.challenge.seat,
        kind=kind_of(round_),
        open=not cups.counting_down,
        held=held,
        waiting=match.game.due,
        next=cups.next_cup,
        cups=views.cups(round_, match.proofs.vouched_for, match.proofs.checked),
        together=views.together(round_),
        ask=_ask(match, cups.cup) if cups.cup else None,
        disputes=[
            _dispute(round_, each, views) for each in match.proofs.disputes.values() if each.seat in match.game.due
        ],
    )


def _ask(match: Match, cup: PublicCup) -> AskView:
    guess = tuple(sorted(cup.evidence.values))
    return AskView(cup.evidence.seats[0], guess, cup_reason(match.game, cup), cup.picture, cup.twin)


def _dispute(round_: Round, line: Dispute, views: RoundViews) -> DisputeView:
    sealed, seen = views.picture(round_, line.seat, "sealed"), views.picture(round_, line.seat)
    return DisputeView(line.seat, line.sealed, line.seen, line.before, sealed, seen)
