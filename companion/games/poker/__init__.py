"""The poker-hand game: each in turn rolls five dice, and calls a higher hand."""

from companion.actions import OpeningRoll, Roll
from companion.games.common.interface import GameType, Rolling
from companion.games.poker import bot, calls, keys, options, rules, wording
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
    rolling=Rolling(calls.POKER_DICE, rules.MOST_ROLLS, bot.to_reroll),
    for_script=wording.all_calls,
)
