"""Takes any line of a record. The live table and `replay` both come through here."""

from dataclasses import replace

from companion.errors import RefusedError, require
from companion.fair.proofs import PROOF_ACTIONS
from companion.fields import Json
from companion.record import amends
from companion.record.match import Match


def enter(match: Match, action: Json) -> Match:
    """The match after a well-formed action. Raises IllegalError, or StaleError for another deal's."""
    match action["do"]:
        case "undo":
            return amends.undo(match)
        case "return":
            return amends.take_back_leave(match, action["seat"])
        case "correct":
            return amends.correct(match, action["seat"], tuple(action["dice"]))
        case "recount":
            return amends.recount(match, action["holds"])
        case "void" if action.get("verdict"):
            return amends.void_verdict(match)
        case "next":
            require(match.verdict_up, "There is no verdict on the screen")
            return replace(match, verdict_up=False)
        case do if do in PROOF_ACTIONS:
            # The next shake puts the verdict away.
            return replace(match.with_proofs(match.proofs.apply(match.game, action)), verdict_up=False)
    return match.play(action)


def accepts(match: Match, action: Json) -> bool:
    try:
        enter(match, action)
    except RefusedError:
        return False
    return True
