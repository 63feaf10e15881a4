"""Whether a game slows down as it goes on: a computer's move at a real table, and `replay` of its record."""

import statistics
import time
from contextlib import closing
from pathlib import Path

from companion.bench import Advance, on_disk, row
from companion.record.files import as_text, replay
from companion.simulation.simulation import Simulation
from companion.table.timers import THINKING_S
from companion.validation import Json

_REPLAYS = 5


def _round(simulation: Simulation) -> float:
    """Plays one, and hands the lost die back. Returns the milliseconds that the computer's move took."""
    send = simulation.send
    send({"do": "opener", "seat": 0})
    send({"do": "bid", "seat": 0, "count": 1, "face": 2})
    began = time.perf_counter()
    simulation.wait(THINKING_S)
    taken = time.perf_counter() - began
    if not simulation.moment.game.round.challenge:
        send({"do": "liar", "seat": 0})
    send({"do": "show", "seat": 0, "dice": [2, 3, 4, 5, 6]})
    if simulation.moment.game.round.challenge:
        send({"do": "open"})
    send({"do": "set", "seat": simulation.moment.game.verdicts[-1].loser, "stack": 5})
    return 1000 * taken


def _replay_ms(record: tuple[Json, ...]) -> float:
    text, began = as_text(record), time.perf_counter()
    replay(text)
    return 1000 * (time.perf_counter() - began)


def late_rounds(rounds: int, advance: Advance) -> list[Json]:
    """The last tenth of a long game is played in turn with the first tenth of a new one."""
    tenth = max(1, rounds // 10)
    with (
        on_disk() as scratch,
        closing(Simulation(Path(scratch, "long"), "none", 0, 1)) as long,
        closing(Simulation(Path(scratch, "short"), "none", 0, 1)) as short,
    ):
        for simulation in (long, short):
            simulation.set_up(["manual", "computer"])
            simulation.send({"do": "start"})
        for _ in range(rounds - tenth):
            _round(long)
            advance()
        moves = []
        for _ in range(tenth):
            moves.append((_round(long), _round(short)))
            advance()
        records = long.table.state.record, short.table.state.record
    late, early = map(statistics.median, zip(*moves, strict=True))
    whole, part = map(min, zip(*(map(_replay_ms, records) for _ in range(_REPLAYS)), strict=True))
    return [
        row(f"a computer's move, near round {rounds:,}", late, "ms", early, f"in the first {tenth:,} rounds"),
        row(f"replay of {rounds:,} rounds", whole, "ms", part, f"of {tenth:,} rounds"),
    ]
