"""How well the computers play, and how few presses a game takes."""

import tempfile
from contextlib import closing
from itertools import product
from pathlib import Path

from companion.bench import Advance, row
from companion.bench.duels import share_won
from companion.games.bid.bids import Bid, bid_of
from companion.games.common.bots import STYLES
from companion.games.common.state import Game
from companion.settings import Settings
from companion.simulation.simulation import Simulation
from companion.validation import Json

DUELS = (*((level, "standard") for level in (None, *STYLES)), *product((None, "hard"), ("bluff", "bar")))


def computers(games: int, advance: Advance) -> list[Json]:
    won = {duel: 100 * share_won(duel[0], None, games, 1, advance, duel[1]) for duel in DUELS}
    return [
        row(
            f"{level} computer beats the beginner's rule" + f", {name}" * (name != "standard"),
            share,
            "%",
            won[None, name],
            "that rule itself",
        )
        for (level, name), share in won.items()
        if level
    ]


def _with_arrow_keys(game: Game) -> int:
    """The presses for the same moves, with a pair of arrows each for count and face, OK and LIAR."""
    presses = 0
    for verdict in game.verdicts:
        standing = Bid(1, 1)
        for bid in map(bid_of, verdict.round.claims):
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
            arrows += _with_arrow_keys(simulation.moment.game)
            advance()
    presses, moves = simulation.tally["presses"], simulation.tally["moves"]
    return [row("presses a bid or challenge", presses / moves, "presses", arrows / moves, "arrow keys and OK")]
