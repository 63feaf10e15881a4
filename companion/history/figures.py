"""What one game's opened cups say about each player."""

from msgspec import Struct, field

from companion.actions import Liar
from companion.games.common.state import Game


class Figures(Struct):
    claims: int = 0
    bluffs: int = 0
    doubted: int = 0
    caught: int = 0
    challenges: int = 0
    challenges_won: int = 0
    faces: list[int] = field(default_factory=lambda: [0] * 6)


COUNTS = Figures.__struct_fields__[:-1]


def game_figures(game: Game) -> list[Figures]:
    """By seat."""
    by_player = {player: Figures() for player in game.players}
    for verdict in game.verdicts:
        round_, seats = verdict.round, [by_player[player] for player in verdict.players]
        hands, sure = round_.hands, round_.sure_hands
        for claim in round_.claims:
            dice = hands.get(claim.seat)
            if (
                dice
                and dice == sure[claim.seat]
                and (bluff := game.type.bot.is_bluff(game.rules, verdict, claim, dice)) is not None
            ):
                seats[claim.seat].claims += 1
                seats[claim.seat].bluffs += bluff
        if round_.challenge:
            seats[round_.challenge.seat].challenges += 1
            seats[round_.challenge.seat].challenges_won += verdict.loser != round_.challenge.seat
        if round_.challenge and round_.challenge.kind is Liar:
            seats[round_.claims[-1].seat].doubted += 1
            seats[round_.claims[-1].seat].caught += not verdict.holds
        # Dice that were picked over by re-rolls say nothing of how they fall.
        for seat, dice in () if game.type.rolling else sure.items():
            for die in dice:
                seats[seat].faces[die - 1] += 1
    return [by_player[player] for player in game.players]
