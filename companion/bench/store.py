"""Whether past games slow the table down."""

import statistics
import time
from contextlib import closing
from pathlib import Path

import msgspec

from companion.bench import Advance, on_disk, row
from companion.history.games import packed_game
from companion.runtime.loop import Loop
from companion.simulation.simulation import Simulation
from companion.store.database import Database
from companion.store.shelf import SCHEMA, Shelf, pack_game, unpack
from companion.table.devices import KEYPAD
from companion.validation import Json

PAST_GAMES = 10_000
MOVES: list[Json] = [{"seat": 0, "do": "bid", "count": 1, "face": 2}, {"do": "undo"}] * 5


def _fill(folder: Path, game: Json, copies: int) -> None:
    summary, details = (msgspec.convert(game[part], Json) for part in ("summary", "details"))
    summary |= {"players": ["Ann", "Ben", "Cy", "Di"], "guests": []}  # A club's games are its regulars'.
    with closing(Database(folder / "history.db", SCHEMA)) as history:
        history.open()
        with history.committing({}) as db:
            for game_id in (f"{number:032x}" for number in range(copies)):
                Shelf(db).put(pack_game(game_id, {**summary, "id": game_id}, details))


def prepare(folder: Path, past_games: int) -> None:
    """The same game in progress, after that many copies of a finished one."""
    with closing(Simulation(folder / "sample", "none", 0, 1)) as simulation:
        simulation.set_up(["manual"] * 4)
        simulation.play_game()
        state = simulation.table.state
    _fill(folder, unpack(packed_game(state.require_match(), state.record, int(time.time()))), past_games)
    with closing(Simulation(folder, "none", 0, 1)) as simulation:
        simulation.set_up(["manual"] * 4)
        simulation.send({"do": "start"})
        simulation.send({"do": "opener", "seat": 0})


def past_games(starts: int, advance: Advance) -> list[Json]:
    starting: dict[int, list[float]] = {0: [], PAST_GAMES: []}
    moving: dict[int, list[float]] = {0: [], PAST_GAMES: []}
    with on_disk() as scratch:
        for past in starting:
            prepare(Path(scratch, str(past)), past)
        for _ in range(starts):
            for past in starting:
                began = time.perf_counter()
                with closing(Loop(Path(scratch, str(past)))) as table:
                    starting[past].append(time.perf_counter() - began)
                    for move in MOVES:
                        began, answer = time.perf_counter(), table.submit(move, KEYPAD)
                        table.step()
                        answer.result(0)
                        moving[past].append(time.perf_counter() - began)
            advance()
    return [
        row(
            f"{what} with {PAST_GAMES:,} past games",
            1000 * statistics.median(times[PAST_GAMES]),
            "ms",
            1000 * statistics.median(times[0]),
            "with none",
        )
        for what, times in (("opening the table", starting), ("a move", moving))
    ]
