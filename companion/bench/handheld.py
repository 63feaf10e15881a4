"""From the first frame that shows every die to the verdict, by a phone in a hand."""

import statistics
import threading
import time
from contextlib import closing
from pathlib import Path
from random import Random
from unittest.mock import patch

from companion.bench import Advance, on_disk, row
from companion.games.common.bots import throw
from companion.runtime import handheld
from companion.runtime.loop import Loop
from companion.table.devices import KEYPAD
from companion.validation import Json
from vision import read_cup
from vision.pictures.decoding import decode_picture
from vision.pictures.marking import to_jpeg
from vision.simulator import Tabletop
from vision.simulator.trembling import trembled

SEATS, DICE, MOST_FRAMES = 6, 5, 10


def first_whole_frame(rounds: int, advance: Advance) -> list[Json]:
    """Medians over six full cups."""
    taken = []
    with on_disk() as folder, closing(Loop(Path(folder))) as table:
        (thread := threading.Thread(target=table.run, daemon=True)).start()
        try:
            for seed in range(rounds):
                taken.append(_challenge(table, seed))
                advance()
        finally:
            table.stop()
            thread.join()
    frames, readings, ms, bare_ms = map(statistics.median, zip(*taken, strict=True))
    return [
        row("hand-held frames from the first whole one to the verdict", frames, "frames", 1, "a photograph"),
        row("readings in those frames", readings, "readings", 1, "a photograph"),
        row("work on those frames, with the verdict saved", ms, "ms", bare_ms, "one frame decoded and read"),
    ]


def _challenge(table: Loop, seed: int) -> tuple[float, float, float, float]:
    top, random = Tabletop(seed, SEATS, "phone"), Random(seed)
    top.throw([throw(DICE, random) for _ in range(SEATS)])
    top.lift(*range(SEATS))
    actions: list[Json] = [
        {"do": "setup", "seats": [{"name": f"Player {seat}", "cup": "manual"} for seat in range(SEATS)]},
        {"do": "start"},
        {"do": "opener", "seat": 0},
        {"do": "bid", "seat": 0, "count": 10, "face": 4},
        {"do": "liar", "seat": 1},
    ]
    for action in actions:
        table.submit(action, KEYPAD).result()
    frames, spent = 0, 0.0
    with patch.object(handheld, "read_cup", wraps=read_cup) as readings:
        while table.view.phase == "challenge" and frames < MOST_FRAMES:
            jpeg, began = to_jpeg(trembled(top.scene().frame, random), 85), time.perf_counter()
            table.frames.take("phone", jpeg.__bytes__, time.monotonic())
            frames, spent = frames + 1, spent + time.perf_counter() - began
    table.submit({"do": "end"}, KEYPAD).result()
    began = time.perf_counter()
    read_cup(decode_picture(jpeg), "above", SEATS * DICE)
    return frames, readings.call_count, 1000 * spent, 1000 * (time.perf_counter() - began)
