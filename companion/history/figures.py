"""What one game's opened cups say about each player."""

from companion.fields import Json
from companion.players.odds import bid_chance
from companion.rules import bid_game
from companion.rules.bids import Bid
from companion.rules.options import Rules
from companion.rules.state import Claim, Game, Verdict

COUNTS = ("claims", "bluffs", "doubted", "caught", "challenges", "challenges_won")


def no_figures() -> Json:
    return {**dict.fromkeys(COUNTS, 0), "faces": [0] * 6}


def _is_bluff(rules: Rules, verdict: Verdict, claim: Claim) -> bool | None:
    """None when the cup that the claim was made on stayed closed."""
    dice = verdict.round.shown.get(claim.seat)
    if dice is None:
        return None
    if isinstance(claim.what, Bid):
        return (
            bid_chance(claim.what, bid_game.ones_in(rules.ones, verdict.round), sum(verdict.before), dice) < 0.5 - 1e-9
        )
    return not verdict.holds if claim is verdict.round.standing else None


def game_figures(game: Game) -> list[Json]:
    """By seat."""
    by_player = {player: no_figures() for player in game.players}
    for verdict in game.verdicts:
        round_, seats = verdict.round, [by_player[player] for player in verdict.players]
        for claim in round_.claims:
            if (bluff := _is_bluff(game.rules, verdict, claim)) is not None:
                seats[claim.seat]["claims"] += 1
                seats[claim.seat]["bluffs"] += bluff
        if round_.challenge:
            seats[round_.challenge.seat]["challenges"] += 1
            seats[round_.challenge.seat]["challenges_won"] += verdict.loser != round_.challenge.seat
        if round_.challenge and round_.challenge.kind == "liar":
            seats[round_.claims[-1].seat]["doubted"] += 1
            seats[round_.claims[-1].seat]["caught"] += not verdict.holds
        for seat, dice in round_.shown.items() if game.rules.game == "bid" else ():
            for die in dice:
                seats[seat]["faces"][die - 1] += 1
    return [by_player[player] for player in game.players]
