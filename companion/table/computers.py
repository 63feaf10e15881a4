"""Seats whose cup is the table's own. The demo's opponents are not these: they shake simulated cups."""

from companion.fields import Json
from companion.players import bidder, caller
from companion.players.throws import throw
from companion.rules.hands import POKER_DICE
from companion.rules.poker_game import MOST_ROLLS
from companion.table import moves
from companion.table.desk import Desk

THINKING_S = 1.5  # always the same, so that the delay tells nothing


def shake(desk: Desk) -> None:
    for seat in desk.game.seats_with("computer"):
        game = desk.game
        if game.opening.get(seat, 0) is None:
            desk.write({"seat": seat, "do": "opening_roll", "face": throw(1, desk.random)[0]})
        elif game.rules.game == "bid" and not game.round.challenge and seat not in desk.ledger.match.proofs.seals:
            line, secret = moves.sealing(desk, seat, throw(game.stacks[seat], desk.random))
            desk.write(line, secret=secret)


def play(desk: Desk) -> None:
    game, proofs, seat = desk.game, desk.ledger.match.proofs, desk.game.round.turn
    if seat is None or game.players[seat].cup != "computer" or game.round.challenge:
        return
    if desk.clock() < desk.turn_began + THINKING_S:
        return
    level = game.players[seat].level or "medium"
    if game.rules.game == "poker":
        answer = caller.answer(game, seat, level, desk.random)
        if answer["do"] == "roll":
            _roll_and_call(desk, seat, level)
        else:
            moves.make(desk, answer)
    elif desk.ledger.match.dealt:
        dice = tuple(desk.ledger.secrets[proofs.seals[seat]]["dice"])
        moves.make(desk, bidder.choose(game, seat, dice, level, desk.random))


def _roll_and_call(desk: Desk, seat: int, level: str) -> None:
    """The whole turn is one commit, so a pulled plug gives the computer no extra roll."""
    game, dice = desk.game, throw(POKER_DICE, desk.random)
    rolls: list[Json] = [{"seat": seat, "do": "roll"}]
    while len(rolls) < MOST_ROLLS and (places := caller.to_reroll(game, dice, MOST_ROLLS - len(rolls))):
        dice = tuple(desk.random.randint(1, 6) if place in places else die for place, die in enumerate(dice))
        rolls.append({"seat": seat, "do": "roll"})
    seal, secret = moves.sealing(desk, seat, dice)
    desk.write(*rolls, caller.call(game, seat, dice, level, desk.random), seal, secret=secret)
