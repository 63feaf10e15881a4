"""The players' own word on a round: what they counted, or who lost."""

from companion.actions import Lost
from companion.games.common.dialogs import DIGITS, Dialog, choose, set_number
from companion.games.common.doubts import possible_counts
from companion.games.common.state import Game
from companion.games.common.wording import dice_count
from companion.language import _, about


def how_many_count(game: Game) -> Dialog[int]:
    title = _("The bid was {claim}. How many did you count?", claim=game.round.claims[-1].what)
    return set_number(title, possible_counts(game)[0], least=0)


def loss_of(game: Game, seat: int) -> Dialog[Lost]:
    """Asks how much only where there is a choice."""
    if not (game.rules.goes_by_count and seat in game.live and game.stacks[seat] > 1):
        return Lost(seat)
    title = about(game.name(seat), "How many dice does {name} lose?", "How many dice do you lose?")
    return Lost(
        seat, int((yield from choose(title, {key: dice_count(int(key)) for key in DIGITS[: game.stacks[seat]]})))
    )
