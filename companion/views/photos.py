"""The photograph of a reveal, with what the reader and the table have made of it."""

from collections.abc import Collection, Iterable

from msgspec import Struct

from companion.actions import Dice
from companion.cups.above import at_the_reveal
from companion.cups.evidence import Evidence
from companion.cups.pictures import TOGETHER
from companion.cups.public import PublicCups
from companion.games.common.interface import Mark
from companion.record.match import Match
from companion.table.questions import photo_reason
from companion.views.verdicts import RoundViews
from vision.layouts import groups


class PhotoDieView(Struct):
    x: float
    y: float
    size: float
    value: int
    could_be: Dice
    sure: bool
    matters: bool
    out: bool
    pictured: bool
    given: bool  # by a player
    gone: bool  # picked up since it was seen
    group: int
    mark: Mark


class PhotoView(Struct):
    id: str
    width: int
    height: int
    whole: str | None
    picture: str | None
    box: tuple[int, int, int, int] | None
    seats: tuple[int, ...]
    expected: int
    seen: int
    reason: str
    settled: bool
    whose: int | None
    wants_logo: bool
    dice: list[PhotoDieView]


def dice_view(photo: Evidence, doubts: Collection[int], marks: Iterable[Mark] = ()) -> list[PhotoDieView]:
    """`marks` are those of the dice that count."""
    found, marked = groups(photo.dice), iter(marks)
    group_of = {place: number for number, group in enumerate(found) for place in group}
    return [
        PhotoDieView(
            x=die.x,
            y=die.y,
            size=die.size,
            value=die.value,
            could_be=die.could_be,
            sure=len(die.could_be) == 1,
            matters=place in doubts,
            out=die.out,
            pictured=die.pictured,
            given=die.read is not None,
            gone=die.gone,
            group=group_of[place],
            mark="miss" if die.out else next(marked, "miss"),
        )
        for place, die in enumerate(photo.dice)
    ]


def photo_view(match: Match, cups: PublicCups, views: RoundViews) -> PhotoView | None:
    if (held := cups.photo) is None:
        return None
    photo, round_ = held.evidence, match.revealed
    marks = match.game.type.referee.marks(match.game.rules, round_, photo.values) if round_.claims else []
    return PhotoView(
        id=photo.id,
        width=photo.width,
        height=photo.height,
        whole=f"/api/photo/{photo.id}.jpg" if held.whole else None,
        picture=views.picture(round_, TOGETHER) if held.is_shown else None,
        box=photo.box,
        seats=photo.seats,
        expected=held.finding.expected,
        seen=len(photo.counted),
        reason=photo_reason(at_the_reveal(match), held),
        settled=held.is_shown,
        whose=held.whose,
        wants_logo=photo.wants_logo,
        dice=dice_view(photo, () if held.is_shown else held.finding.doubts, marks),
    )
