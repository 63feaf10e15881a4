"""Seats whose cup is the table's own. The demo's opponents are not these: they shake simulated cups."""

from random import Random

from companion.actions import OpeningRoll, Roll
from companion.cups.hidden import Secrets
from companion.games.common.bots import throw
from companion.record.entries import Draft
from companion.record.match import Match


def shake(match: Match, secrets: Secrets, random: Random) -> Draft | None:
    game = match.game
    for seat in game.seats_with("computer"):
        if game.opening.get(seat, 0) is None:
            return Draft(match).then(OpeningRoll(seat, throw(1, random)[0]))
        if not game.type.most_rolls and seat not in match.proofs.seals:
            return secrets.seal(Draft(match), seat, throw(game.dice_in_cup(seat), random))
    return None


def play(match: Match, secrets: Secrets, random: Random) -> Draft | None:
    """A whole turn is one commit, so a pulled plug gives the computer no extra roll."""
    game, seat = match.game, match.game.round.on_turn
    if seat is None or game.players[seat].cup != "computer" or not match.dealt:
        return None
    level, sealed = game.players[seat].level or "medium", secrets.sealed(match, seat) if seat in game.hands else None
    draft = Draft(match).then(move := game.type.bot.move(game, seat, sealed.dice if sealed else (), level, random))
    if not isinstance(move, Roll):
        return draft
    dice = throw(game.dice_in_cup(seat), random)
    while (left := game.type.most_rolls - draft.match.game.round.rolls) and (
        places := game.type.to_reroll(game, dice, left)
    ):
        dice = tuple(random.randint(1, 6) if place in places else die for place, die in enumerate(dice))
        draft = draft.then(move)
    return secrets.seal(draft.then(game.type.bot.move(game, seat, dice, level, random)), seat, dice)
