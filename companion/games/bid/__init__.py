"""The bid game: a count and a face, over all the dice on the table."""

from companion.actions import MOST_SEATS
from companion.games.bid import bids, bot, keys, options, palifico, penalties, rules, truth, wording
from companion.games.common.interface import GameType, Tallying
from companion.language import N_

GAME = GameType(
    title=N_("Bid game"),
    noun=N_("the bid game"),
    most_players=MOST_SEATS,
    options=options.OPTIONS,
    presets=options.PRESETS,
    claim_move=bids.MakeBid,
    claimed=bids.Bid,
    other_moves=(),
    referee=rules,
    wording=wording,
    bot=bot,
    grammar=keys,
    own=palifico.Palifico(),
    is_right=truth.is_right,
    tallying=Tallying(rules.tally, rules.by_count, penalties.lose),
)
