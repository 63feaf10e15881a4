"""What one game's opened cups say about each player."""

from collections.abc import Iterator

from msgspec import Struct, field

from companion.actions import Dice, Liar
from companion.games.common.interface import GameType
from companion.games.common.options import Rules
from companion.games.common.state import Claim, Game, Verdict


class Figures(Struct):
    claims: int = 0
    bluffs: int = 0
    doubted: int = 0
    caught: int = 0
    challenges: int = 0
    challenges_won: int = 0
    faces: list[int] = field(default_factory=lambda: [0] * 6)


COUNTS = Figures.__struct_fields__[:-1]


def judged_claims(kind: GameType, rules: Rules, verdict: Verdict) -> Iterator[tuple[Claim, Dice, bool]]:
    """Each claim whose maker's dice are all sure, with those dice and whether it was a bluff."""
    hands, sure = verdict.round.hands, verdict.round.sure_hands
    for claim in verdict.round.claims:
        is_known = (dice := hands.get(claim.seat, ())) and dice == sure[claim.seat]
        if is_known and (bluff := kind.bot.is_bluff(rules, verdict, claim, dice)) is not None:
            yield claim, dice, bluff


def game_figures(game: Game) -> list[Figures]:
    """By seat."""
    by_player = {player: Figures() for player in game.players}
    for verdict in game.verdicts:
        round_, seats = verdict.round, [by_player[player] for player in verdict.players]
        for claim, _dice, bluff in judged_claims(game.type, game.rules, verdict):
            seats[claim.seat].claims += 1
            seats[claim.seat].bluffs += bluff
        if round_.challenge and round_.challenge.seat is not None:
            seats[round_.challenge.seat].challenges += 1
            seats[round_.challenge.seat].challenges_won += verdict.loser != round_.challenge.seat
        if round_.challenge and round_.challenge.kind is Liar and not round_.lifted:
            seats[round_.claims[-1].seat].doubted += 1
            seats[round_.claims[-1].seat].caught += not verdict.holds
        # Dice that were picked over by re-rolls say nothing of how they fall.
        for seat, dice in () if game.type.most_rolls else round_.sure_hands.items():
            for die in dice:
                seats[seat].faces[die - 1] += 1
    return [by_player[player] for player in game.players]
