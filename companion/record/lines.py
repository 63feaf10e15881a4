"""Every kind of line that a record may have after its header."""

from companion import actions
from companion.actions import Text, by_name
from companion.fair.lines import Dispute, NewDeal, Seal, Shared, Shown
from companion.games.common.seating import Left
from companion.games.registry import GAMES


class Joined(actions.Join, frozen=True):
    name: Text  # a live table's names are shorter


# These are written just as they are sent.
AS_SENT = by_name(
    *(move for game in GAMES.values() for move in (game.claim_move, *game.other_moves)),
    *(actions.Liar, actions.SpotOn, actions.Open, actions.Counted, actions.Next, actions.Commit),
    *(actions.Undo, actions.Correct, actions.Recount, actions.Void, actions.Return),
    *(actions.Lift, actions.Lost, actions.Reread),
    *(actions.Swap, actions.SetStack, actions.Opener, actions.End),
)
LINES = AS_SENT | by_name(Shown, Left, Joined, Seal, Dispute, NewDeal, Shared, actions.Restate)
