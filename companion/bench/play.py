"""How well the computers play, and how few presses a game takes."""

import tempfile
from contextlib import closing
from pathlib import Path

from companion.bench import Advance, row
from companion.bench.duels import share_won
from companion.fields import Json
from companion.rules.bids import Bid
from companion.rules.state import LEVELS, Game
from companion.settings import Settings
from companion.simulation.simulation import Simulation

DUELISTS = ("beginner", *LEVELS)


def computers(games: int, advance: Advance) -> list[Json]:
    won = {who: 100 * share_won(who, "beginner", games, 1, advance) for who in DUELISTS}
    return [
        row(f"{level} computer beats the beginner's rule", won[level], "%", won["beginner"], "that rule itself")
        for level in LEVELS
    ]


def _with_arrow_keys(game: Game) -> int:
    """The presses for the same moves, with a pair of arrows each for count and face, OK and LIAR."""
    presses = 0
    for verdict in game.verdicts:
        standing = Bid(1, 1)
        for bid in (claim.what for claim in verdict.round.claims if isinstance(claim.what, Bid)):
            turned = abs(bid.face - standing.face)
            presses += abs(bid.count - standing.count) + min(turned, 6 - turned) + 1
            standing = bid
    return presses + len(game.verdicts)


def keypad(games: int, advance: Advance) -> list[Json]:
    arrows = 0
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Simulation(Path(folder), "table", 4, 1, Settings(pictures_mb=0))) as simulation,
    ):
        simulation.set_up(["camera"] * 4)
        for _ in range(games):
            simulation.play_game()
            arrows += _with_arrow_keys(simulation.scene.game)
            advance()
    moves = simulation.tally["moves"]
    return [
        row(
            "presses a bid or challenge",
            simulation.tally["presses"] / moves,
            "presses",
            arrows / moves,
            "arrow keys and OK",
        )
    ]
