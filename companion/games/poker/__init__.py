"""The poker-hand game: each in turn rolls five dice, and calls a higher hand."""

from companion.actions import OpeningRoll, Roll
from companion.games.common.interface import GameType
from companion.games.poker import bot, calls, keys, options, pot, rules, truth, wording
from companion.language import N_

GAME = GameType(
    title=N_("Poker-hand game"),
    noun=N_("the poker game"),
    most_players=4,
    options=options.OPTIONS,
    presets=options.PRESETS,
    claim_move=calls.MakeCall,
    claimed=calls.Call,
    other_moves=(OpeningRoll, Roll, rules.Fold),
    referee=rules,
    wording=wording,
    bot=bot,
    grammar=keys,
    own=pot.Pot(),
    opening_roll=True,
    phones=False,
    most_rolls=rules.MOST_ROLLS,
    to_reroll=bot.to_reroll,
    is_right=truth.is_right,
    for_script=wording.all_calls,
)
