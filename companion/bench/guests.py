"""Whether guests who watch, or who open Players, get in the way of a move on a real `serve`."""

import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from companion.bench import Advance, audience, on_disk, row
from companion.bench.footprint import usage
from companion.bench.processes import Served, running, served
from companion.bench.store import MOVES, PAST_GAMES, prepare
from companion.validation import Json

GUESTS = 10
WATCHERS = 200
_BETWEEN_MOVES_S = 0.02


def _move_and_undo(table: Served) -> list[float]:
    times = []
    for move in MOVES[:2]:
        time.sleep(_BETWEEN_MOVES_S)
        began = time.perf_counter()
        table.ask("/api/actions", move)
        times.append(1000 * (time.perf_counter() - began))
    return times


def watching(visits: int, advance: Advance) -> list[Json]:
    alone: list[float] = []
    watched: list[float] = []
    with on_disk() as scratch:
        prepare(Path(scratch), 0)
        with served(Path(scratch), "build = 'none'\nhosts = ['guest']") as table:
            for _ in range(visits):
                alone += [each for _ in range(10) for each in _move_and_undo(table)]
                with running("-m", audience.__name__, str(table.port), str(WATCHERS), "guest"):
                    watched += [each for _ in range(10) for each in _move_and_undo(table)]
                advance()
    figure = f"a move while {WATCHERS} screens watch"
    return [row(figure, statistics.median(watched), "ms", statistics.median(alone), "with none")]


def opening_players(visits: int, advance: Advance) -> list[Json]:
    if sys.platform != "linux":
        return []
    alone: list[float] = []
    crowded: list[float] = []
    waited: list[float] = []
    again: list[float] = []
    with on_disk() as scratch, ThreadPoolExecutor(GUESTS) as guests:
        prepare(Path(scratch), PAST_GAMES)
        with served(Path(scratch), "build = 'none'\nhosts = ['guest']") as table:
            _move_and_undo(table)
            before = most = usage(table.pid)["Rss"]
            for visit in range(visits):
                alone += [each for _ in range(5) for each in _move_and_undo(table)]
                began = time.perf_counter()
                waits = [guests.submit(table.ask, "/api/players", host="guest") for _ in range(GUESTS)]
                while not all(wait.done() for wait in waits):
                    crowded += _move_and_undo(table)
                    most = max(most, usage(table.pid)["Rss"])
                for wait in waits:
                    wait.result()
                waited.append(1000 * (time.perf_counter() - began))
                began = time.perf_counter()
                table.ask("/api/players", host="guest")
                again.append(1000 * (time.perf_counter() - began))
                # An edit makes the table read every game afresh for the next guests, which is the worst case.
                table.ask("/api/league/edits", {"do": "rate", "game": f"{visit:032x}", "rated": False})
                advance()
    case = f"{GUESTS} guests open Players, {PAST_GAMES:,} games"
    return [
        row(f"a move while {case}", statistics.median(crowded), "ms", statistics.median(alone), "with no guests"),
        row(f"memory while {case}", most * 1024 / 1e6, "MB", before * 1024 / 1e6, "before they came"),
        row("the guests' wait after a change", statistics.median(waited), "ms", statistics.median(again), "with none"),
    ]
