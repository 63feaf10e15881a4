"""From the lifting of the last cup to the verdict, under an overhead camera."""

import statistics
import time
from contextlib import closing
from pathlib import Path
from random import Random

from companion.bench import Advance, on_disk, row
from companion.games.common.bots import throw
from companion.simulation.devices import HAND_FRAMES, MOST_FRAMES, OverheadCamera
from companion.simulation.simulation import Simulation
from companion.validation import Json
from vision import read_cup

SEATS, DICE = 6, 5


def last_cup(rounds: int, advance: Advance) -> list[Json]:
    """Medians over six full cups, of which five have been lifted already."""
    taken, random = [], Random(1)
    with on_disk() as folder, closing(Simulation(Path(folder), "overhead", 0, 1)) as table:
        assert table.devices.overhead
        for _ in range(rounds):
            table.set_up(["camera"] * SEATS, game="bid")
            table.send({"do": "start"})
            taken.append(_reveal(table, table.devices.overhead, random))
            table.send({"do": "end"})
            advance()
    frames, readings, ms, bare_ms = map(statistics.median, zip(*taken, strict=True))
    return [
        row("still frames from the last cup to the verdict", frames, "frames", 1, "a photograph"),
        row("readings in those frames", readings, "readings", 1, "a photograph"),
        row("work on those frames, with the verdict saved", ms, "ms", bare_ms, "one reading alone"),
    ]


def _reveal(table: Simulation, camera: OverheadCamera, random: Random) -> tuple[float, float, float, float]:
    top = camera.laid(SEATS)
    top.throw([throw(DICE, random) for _ in range(SEATS)])
    table.film()
    table.wait(10)
    table.send({"do": "bid", "seat": table.moment.shown.on_turn, "count": 10, "face": 4})
    table.send({"do": "liar", "seat": table.moment.shown.on_turn})
    top.lift(*range(1, SEATS))
    table.film()
    top.lift(0)
    for _ in range(HAND_FRAMES):
        camera.take(table.now)
        table.wait(0.1)
    frames, before, spent = 0, camera.readings, 0.0
    while not table.moment.game.verdicts and frames < MOST_FRAMES:
        frame, began = top.frame(), time.perf_counter()
        camera.watchers.feed(0, frame, table.now)
        table.wait(0.1)
        frames, spent = frames + 1, spent + time.perf_counter() - began
    frame, began = top.frame(), time.perf_counter()
    read_cup(frame, "above", SEATS * DICE)
    return frames, camera.readings - before, 1000 * spent, 1000 * (time.perf_counter() - began)
