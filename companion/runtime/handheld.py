"""A challenge through a phone in a hand. Once two frames agree and hold every die, the later one is the photograph."""

import statistics
from collections.abc import Callable

from msgspec import Struct

from companion.cups.above import Wanted, at_the_reveal, wanted
from companion.cups.assess import Finding, assess
from companion.cups.evidence import Evidence
from companion.errors import RefusedError
from companion.games.common.doubts import NO_DIE
from companion.language import _
from companion.runtime.aiming import LEAST_DIE_PX
from companion.runtime.photos import Running, as_photo
from companion.views.aim import AimedDie
from companion.views.frames import FinderView
from vision import Die, Frame, Reading, read_cup
from vision.watching.agreement import agreed

ASK_AFTER = 4  # frames in a row that agree, and still leave a question that another frame might have settled
FORGET_S = 10
SLANTED = 1.4  # how much larger the near dice may be than the far ones


class _Run(Struct, frozen=True):
    """A phone's latest frames, which all agree."""

    frames: tuple[Reading, ...]
    reading: Reading  # what they say together
    taken_at: float


class Handheld:
    def __init__(self, table: Running) -> None:
        self._table = table
        self._want: Wanted | None = None
        self._runs: dict[str, _Run] = {}

    def look(self, sender: str, frame: Callable[[], Frame], taken_at: float) -> FinderView | None:
        """`frame` is called only in a challenge that waits for dice. Call this from one thread at a time."""
        state = self._table.state
        match = state.match
        want = wanted(match) if match and match.game.round.challenge else None
        if want != self._want:
            self._want, self._runs = want, {}
        if not (match and want) or want.again:
            return None
        picture = frame()
        height, width = picture.shape[:2]
        self._runs[sender] = run = self._read(self._runs.get(sender), picture, taken_at, want.expected)
        seen = Evidence.read(run.reading, width, height)
        evidence = self._table.call(lambda table: table.photo_in_context(want, seen)).result()
        if evidence is None:
            return None
        finding = assess(at_the_reveal(match), evidence)
        advice = _advice(run.reading, finding, width, height)
        if self._is_ready(run, finding):
            photo = as_photo(picture, run.reading)
            try:
                self._table.call(lambda table: table.end_photo(table.begin_photo(want), photo)).result()
            except RefusedError as refusal:
                advice = str(refusal)
        dice = [AimedDie(round(die.x), round(die.y), round(die.size), not die.doubt) for die in _plain(run.reading)]
        return FinderView(width, height, dice, len(dice), want.expected + evidence.lost, advice)

    def _read(self, before: _Run | None, picture: Frame, taken_at: float, expected: int) -> _Run:
        earlier = before.frames[1 - ASK_AFTER :] if before and taken_at - before.taken_at < FORGET_S else ()
        # Lost dice may lie there too, and the reader is surer when their number is right.
        expected = max(expected, len(_plain(earlier[-1])) if earlier else 0)
        frames = (*earlier, read_cup(picture, "above", expected, logo=self._table.state.room.logo))
        together = agreed(frames) if earlier else None
        return _Run(frames, together, taken_at) if together else _Run(frames[-1:], frames[-1], taken_at)

    def _is_ready(self, run: _Run, finding: Finding) -> bool:
        if len(run.frames) < 2 or finding.lacks_dice or len(run.reading.dice) < finding.expected:
            return False
        if finding.kind == "settled":
            return True
        # A question is not swapped for another under the players' fingers.
        is_clear = finding.kind == "surplus" and run.reading.status == "ok"
        return (is_clear or len(run.frames) >= ASK_AFTER) and self._table.shown[0].cups.photo is None


def _plain(reading: Reading) -> list[Die]:
    return [die for die in reading.dice if NO_DIE not in die.could_be]


def _advice(reading: Reading, finding: Finding, width: int, height: int) -> str:
    dice = _plain(reading)
    sizes = sorted(die.size for die in dice)
    is_cut = any(min(die.x, die.y, width - die.x, height - die.y) < 1.5 * die.size for die in dice)
    if reading.problem == "dark":
        return _("It is too dark. Give the dice more light.")
    if not dice:
        return _("Hold the phone over the dice, with every one in view.")
    if (is_cut and finding.lacks_dice) or sizes[-1 - len(sizes) // 5] > SLANTED * sizes[len(sizes) // 5]:
        return _("From higher up.")
    if statistics.median(sizes) < LEAST_DIE_PX and finding.kind != "settled":
        return _("Closer.")
    if finding.kind == "short":
        return _("Lift every cup, and keep hands clear.")
    if finding.lacks_dice:
        return _("Lost dice could be making up the number. If every cup is up, use this picture.")
    if reading.problem == "glare":
        return _("A die is in glare. Move a little to one side.")
    return _("Hold still.")
