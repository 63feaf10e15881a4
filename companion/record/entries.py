"""Takes any line of a record. The live table and `replay` both come through here."""

from __future__ import annotations

from functools import reduce

from msgspec import Struct
from msgspec.structs import replace

from companion import actions
from companion.actions import Action
from companion.errors import RefusedError, require
from companion.fair.proofs import Proof
from companion.record import amends
from companion.record.match import Match
from companion.validation import Json


def enter(match: Match, line: Action) -> Match:
    """The match after a line. Raises IllegalError, or StaleError for another deal's."""
    if isinstance(line, Proof):
        return match.prove(line)
    match line:
        case actions.Undo():
            return amends.undo(match)
        case actions.Return():
            return amends.take_back_leave(match, line.seat)
        case actions.Reread():
            return amends.reread(match, line)
        case actions.Correct() | actions.Restate() | actions.Lost() | actions.Lift(verdict=True):
            return amends.again(match, line)
        case actions.Recount():
            return amends.recount(match, line)
        case actions.Void(verdict=True):
            return amends.void_verdict(match)
        case actions.Next():
            require(match.verdict_up, "There is no verdict on the screen")
            return replace(match, verdict_up=False)
    return match.play(match.header.converted(line))


def accepts(match: Match, line: Action) -> bool:
    try:
        enter(match, line)
    except RefusedError:
        return False
    return True


class Draft(Struct, frozen=True):
    """Lines that the rules have taken and the disk has not, with the match after them."""

    match: Match
    lines: tuple[Action, ...] = ()
    secret: Json | None = None  # saved with them, and read by the cups alone

    def then(self, *lines: Action, secret: Json | None = None) -> Draft:
        return Draft(reduce(enter, lines, self.match), self.lines + lines, secret or self.secret)
