"""The one thing that the table is at. Every part of a page switches on it, and works nothing out for itself."""

from msgspec import Struct

from companion.record.match import Match
from companion.views.game import GameView


class _Step(Struct, tag_field="kind"): ...


class SetupStep(_Step, tag="setup"): ...


class OpeningRollStep(_Step, tag="opening_roll"):
    tie: bool


class DealStep(_Step, tag="deal"):
    """Phones are being dealt their dice."""


class TurnStep(_Step, tag="turn"): ...


class ShoutStep(_Step, tag="shout"):
    """Somebody has called, and the table is asking who."""


class FourthRollStep(_Step, tag="fourth_roll"): ...


class CountdownStep(_Step, tag="countdown"): ...


class CupsStep(_Step, tag="cups"):
    """Real cups are wanted."""


class PhonesStep(_Step, tag="phones"):
    """Only phones have yet to open."""


class DisputeStep(_Step, tag="dispute"):
    """The players must rule on one cup."""


class TallyStep(_Step, tag="tally"):
    """Every die is shown, and no bid is known."""


class VerdictStep(_Step, tag="verdict"): ...


class EndStep(_Step, tag="end"): ...


PlainStep = (
    OpeningRollStep
    | DealStep
    | TurnStep
    | ShoutStep
    | FourthRollStep
    | CountdownStep
    | CupsStep
    | PhonesStep
    | DisputeStep
    | TallyStep
    | VerdictStep
    | EndStep
)


class QuestionStep(_Step, tag="question"):
    """The table asks about a picture of the whole table. Players who set the picture aside are at `otherwise`."""

    otherwise: PlainStep


Step = SetupStep | QuestionStep | PlainStep


def step_of(match: Match, game: GameView, has_fault: bool) -> Step:
    plain = _plain(match, game)
    # A camera that has failed will never answer, so the dice are asked for in the other ways.
    return QuestionStep(plain) if game.question and (game.photo or (game.overhead and not has_fault)) else plain


def _plain(match: Match, game: GameView) -> PlainStep:
    if match.verdict_up:
        return VerdictStep()
    if game.ranking:
        return EndStep()
    if game.to_roll is not None:
        return OpeningRollStep(tie=any(roll.seat == game.to_roll for roll in game.opening_rolls))
    if (challenge := game.challenge) is None:
        if game.stalling:
            return DealStep()
        return FourthRollStep() if game.fourth_roll else ShoutStep() if game.shouted else TurnStep()
    if not challenge.open:
        return CountdownStep()
    if game.tally:
        return TallyStep()
    if game.stalling and challenge.next is None:
        return PhonesStep()
    return DisputeStep() if challenge.disputes or (challenge.ask and challenge.ask.twin is not None) else CupsStep()
