"""The actions that no one game owns: what each holds, and who may send it.

Tags and fields are the names on the wire and on the disk. The kept files in tests/formats hold them to that.
"""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from msgspec import UNSET, Meta, UnsetType, field

from companion.errors import MalformedError
from companion.language import N_, _
from companion.validation import ANY_CASE, PRINTABLE, Fields, Json, checked, unknown

MOST_SEATS = 10

Cup = Literal["camera", "manual", "phone", "computer"]
Level = Literal["easy", "medium", "hard"]
Why = Literal["left", "timeout", "wrong_opening"]
Role = Literal["screen", "camera"]  # a screen controls the table, and a camera only calls Liar and sends pictures
Sender = Literal["paired", "camera", "phone", "either", "anyone"]  # a phone acts for its own seat alone

Seat = Annotated[int, Meta(ge=0, le=MOST_SEATS - 1)]
Face = Annotated[int, Meta(ge=1, le=6)]
Count = Annotated[int, Meta(ge=1, le=9999)]
Dice = Annotated[tuple[Face, ...], Meta(max_length=6 * MOST_SEATS)]
Place = Annotated[int, Meta(ge=0, le=999)]
Pixel = Annotated[float, Meta(ge=0, le=100_000, description=N_("a place in the picture"))]
Digest = Annotated[str, ANY_CASE, Meta(pattern=r"\A[0-9a-f]{64}\Z", description=N_("64 hex digits"))]
Id = Annotated[str, ANY_CASE, Meta(pattern=r"\A[0-9a-f]{32}\Z", description=N_("32 hex digits"))]
Text = Annotated[str, Meta(min_length=1, max_length=200), PRINTABLE]
Name = Annotated[
    str,
    Meta(min_length=1, title=N_("Type a name first")),
    Meta(max_length=24, title=N_("That name is too long: it can have up to 24 characters")),
    Meta(pattern=PRINTABLE.pattern, title=N_("A name cannot have control characters, such as a tab or a line break")),
]
Label = Annotated[str, Meta(min_length=1, max_length=40), PRINTABLE]


class Action(Fields, frozen=True, tag_field="do", omit_defaults=True):
    sender: ClassVar[Sender] = "paired"

    @classmethod
    def do(cls) -> str:
        return str(cls.__struct_config__.tag)


def by_name(*kinds: type[Action]) -> dict[str, type[Action]]:
    return {kind.do(): kind for kind in kinds}


def parse_action(raw: Json, kinds: Mapping[str, type[Action]]) -> Action:
    """From an object with lower-case keys. Raises MalformedError."""
    if not isinstance(do := raw.get("do"), str):
        raise MalformedError(_('An action needs "do", such as "bid" or "liar"'))
    fields = upgraded({**raw, "do": do.strip().lower()})
    if (do := str(fields.pop("do"))) not in kinds:
        raise unknown(_("action"), do, kinds)
    if kinds[do] is Amend:
        claim = {key: fields.pop(key) for key in list(fields) if key not in Amend.__struct_fields__[1:]}
        fields["claim"] = claim
    return checked(fields, kinds[do])


def upgraded(line: Json) -> Json:
    """`show_all` and `correct_all` are a `show` and a `correct` that name no seat."""
    plain = {"show_all": "show", "correct_all": "correct"}.get(str(line["do"]))
    return {**line, "do": plain, "seat": None} if plain else line


class ForSeat(Action, frozen=True):
    seat: Seat


# A player's own moves. Each game adds its own.


class Move(ForSeat, frozen=True): ...


class ClaimMove(Move, frozen=True):
    """Makes a bid or a call."""

    sender = "either"


class Doubt(Move, frozen=True):
    sender = "either"


class Liar(Doubt, frozen=True, tag="liar"): ...


class SpotOn(Doubt, frozen=True, tag="spot_on"): ...


class Roll(Move, frozen=True, tag="roll"): ...


class OpeningRoll(Move, frozen=True, tag="opening_roll"):
    face: Face


# The reveal, and putting things right.


class Open(Action, frozen=True, tag="open"): ...


class Lift(Action, frozen=True, tag="lift"):
    """A challenge whose bid is not known. With `verdict`, the one that has just been judged."""

    sender = "camera"
    verdict: bool = False


class Lost(ForSeat, frozen=True, tag="lost"):
    amount: Count = 1


class OpenDice(Action, frozen=True):
    """One seat's cup or, with no seat, all the real cups that were not shown one by one.

    `owners` has a seat or None for each die, and `unsure` lists the places of values that are only a guess.
    """

    seat: Seat | None
    dice: Dice
    owners: Annotated[tuple[Seat | None, ...], Meta(max_length=6 * MOST_SEATS)] = ()
    unsure: Annotated[tuple[Place, ...], Meta(max_length=6 * MOST_SEATS)] = ()


class Show(OpenDice, frozen=True, tag="show"): ...


class Correct(OpenDice, frozen=True, tag="correct"): ...


class Edit(Fields, frozen=True):
    """Names a die of the photograph, or else the place of one that was missed."""

    die: Place | None = None
    value: Face | None = None
    out: bool | None = None
    x: Pixel | None = None
    y: Pixel | None = None


class CorrectPhoto(Action, frozen=True, tag="mend"):
    photo: Text
    edits: Annotated[tuple[Edit, ...], Meta(max_length=200)] = ()
    accept: bool = False
    checked: bool = False  # every die is in view, and they are this round's
    logo: Literal[1, 6] | None = None  # what every picture on a die stands for


class LookNow(Action, frozen=True, tag="look"):
    """Shows what the overhead camera sees, though that may not be every die."""


class DropPhoto(Action, frozen=True, tag="drop_photo"): ...


class OwnCount(Action, frozen=True):
    """The players' word on a claim: whether it holds, or how many dice count towards it."""

    holds: bool | None = None
    found: Annotated[int, Meta(ge=0, le=6 * MOST_SEATS)] | None = None

    def __post_init__(self) -> None:
        if self.holds is None and self.found is None:
            raise MalformedError(_('The field "{name}" is missing', name="holds"))

    def agrees(self, holds: bool | None, found: int | None) -> bool:
        return self.holds in (None, holds) and self.found in (None, found)


class Counted(OwnCount, frozen=True, tag="counted"): ...


class Next(Action, frozen=True, tag="next"):
    sender = "either"


class Undo(Action, frozen=True, tag="undo"): ...


class Recount(OwnCount, frozen=True, tag="recount"): ...


class Void(Action, frozen=True, tag="void"):
    verdict: bool | None = None


class Shout(Action, frozen=True, tag="shout"):
    on: bool
    call: Literal["liar", "spot_on"] = "liar"


class Ready(ForSeat, frozen=True, tag="ready"):
    sender = "phone"


class NextCup(ForSeat, frozen=True, tag="next_cup"): ...


class Reread(ForSeat, frozen=True, tag="reread"): ...


class MoveCup(ForSeat, frozen=True, tag="move_cup"):
    to: Seat


class Amend(Action, frozen=True, tag="amend"):
    """What was really challenged, who claimed it, and who called which word."""

    claim: Json  # its fields are the game's own
    seat: Seat | None = None
    by: Seat | None = None
    spot_on: bool | None = None


class Restate(Amend, frozen=True, tag="restate"):
    """An amendment as the record has it."""


class Dismiss(Action, frozen=True, tag="dismiss"): ...


# Who sits where.


class Leave(ForSeat, frozen=True, tag="leave"):
    sender = "either"


class Return(ForSeat, frozen=True, tag="return"): ...


class Join(Action, frozen=True, tag="join"):
    name: Name
    cup: Cup
    level: Level | None = None


class Swap(ForSeat, frozen=True, tag="swap"):
    other: Seat = field(name="with")


class SetStack(ForSeat, frozen=True, tag="set"):
    stack: Count


class Opener(ForSeat, frozen=True, tag="opener"): ...


class End(Action, frozen=True, tag="end"): ...


# The phones' side of fair dice.


class Commit(ForSeat, frozen=True, tag="commit"):
    sender = "phone"
    deal: Id
    private: Digest
    shared: Digest


class Share(ForSeat, frozen=True, tag="share"):
    sender = "phone"
    deal: Id
    secret: Digest


class OpenPhone(ForSeat, frozen=True, tag="show"):
    sender = "phone"
    deal: Id
    secret: Digest


# Set-up, switches and devices. These change the room, and are in no record.


class Listed(Fields, frozen=True):
    name: Name
    cup: Cup
    level: Level | None = None


class Setup(Action, frozen=True, tag="setup"):
    game: Text | None = None
    preset: Text | None = None
    rules: Json = {}  # noqa: RUF012 (msgspec copies it)
    seats: Annotated[tuple[Listed, ...], Meta(max_length=MOST_SEATS)] | None = None
    logo: Literal[1, 6] | UnsetType | None = UNSET


class Start(Action, frozen=True, tag="start"): ...


class ForgetWindows(Action, frozen=True, tag="claim_windows"): ...


class Sit(Action, frozen=True, tag="sit"):
    sender = "anyone"
    name: Name | None = None
    seat: Seat | None = None


class Release(ForSeat, frozen=True, tag="release"):
    sender = "either"


class Sound(Action, frozen=True, tag="sound"):
    on: bool


class Coach(Action, frozen=True, tag="coach"):
    on: bool


class Timeout(Action, frozen=True, tag="timeout"):
    seconds: Annotated[int, Meta(ge=0, le=3600)]


class Language(Action, frozen=True, tag="language"):
    code: Annotated[str, ANY_CASE, Meta(min_length=1, max_length=20)]


class PairCode(Action, frozen=True, tag="pair_code"):
    sender = "anyone"
    label: Label | None = None


class Pair(Action, frozen=True, tag="pair"):
    code: Label


class Invite(Action, frozen=True, tag="invite"):
    role: Role = "screen"


class Redeem(Action, frozen=True, tag="redeem"):
    sender = "anyone"
    token: Text
    label: Label | None = None


class Unpair(Action, frozen=True, tag="unpair"):
    device: Text
