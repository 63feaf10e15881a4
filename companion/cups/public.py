"""All that the cups let out, apart from lines of the record. None of it depends on a hidden value."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct, field

from companion.actions import Dice
from companion.cups.overhead import Watching
from companion.cups.photo_reveal import PublicPhoto
from companion.cups.trackers import reading
from companion.cups.windows import Windows
from companion.language import N_, _
from companion.record.match import Match
from vision.overhead import WatchOrder
from vision.reading import NOT_STILL, TOO_BRIGHT, Problem, Reading

_PROBLEMS: dict[Problem, str] = {
    "leaning": N_("a die is leaning"),
    "dark": N_("too dark"),
    "glare": N_("a die is in glare"),
    "blur": N_("the dice are blurred"),
    "dirty": N_("a die is partly hidden"),
}
_WHOLE_PICTURE = {TOO_BRIGHT: N_("too bright"), NOT_STILL: N_("the picture will not keep still: steady the camera")}


class Question(Struct, frozen=True):
    """An opened cup that the reader is unsure of, or has seen before. The view has it as it is."""

    seat: int
    guess: Dice
    reason: str
    picture: str | None
    twin: int | None  # the seat whose opened cup this seems to be


class PublicCups(Struct, frozen=True):
    expected: tuple[int | None, ...] = ()  # by window, the dice that the reader should find
    landed: tuple[int, ...] = ()  # the windows on which something has been put
    windows: Mapping[int, Literal["ready", "spent"]] = {}  # by seat, if it has one that works
    hints: Mapping[int, str | None] = {}
    dark: bool = False
    to_roll: int | None = None
    fourth_roll: bool = False
    next_cup: int | None = None
    question: Question | None = None
    wants_photo: bool = False
    photo: PublicPhoto | None = None
    pictures: frozenset[str] = frozenset()  # of this round and the one just decided
    order: WatchOrder = field(default_factory=WatchOrder)  # for an overhead camera
    watching: Watching | None = None
    lifted: bool = False  # that camera has seen a cup come up


def reason(problem: Problem, seen: int, count: int, read: Reading | None) -> str:
    """For an opened cup only, since a picture on a face gives its value away. `read` is lost in a restart."""
    if read and read.reason in _WHOLE_PICTURE:
        return _(_WHOLE_PICTURE[read.reason])
    if seen != count:
        return _("{seen} of {count} seen", seen=seen, count=count)
    if read and read.wants_logo:
        return _("a die has a picture in place of pips: set the logo")
    return _(_PROBLEMS.get(problem, N_("a die is unclear")))


def hint(match: Match, windows: Windows, seat: int) -> str | None:
    game, tracker, window = match.game, windows.trackers.get(seat), windows.of(seat)
    shaking = not (game.type.rolling or game.round.claims or match.verdict_up)
    if shaking and window and window.spent and not windows.shared:
        return _("Lift it and shake")
    if tracker is None or game.round.challenge:
        return None
    if seat in match.proofs.seals and tracker.sure:
        return None
    # Between rolls, kept dice may well be out of sight.
    rolling = game.type.rolling and reading(tracker.latest).problem != "leaning"
    called = game.round.standing and game.round.standing.seat == seat
    return None if rolling and not called else tracker.hint(game.dice_in_cup(seat))
