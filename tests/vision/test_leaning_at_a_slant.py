"""On a glass table a leaning die can turn a side face squarely to the lens, and so pass for a flat one."""

from random import Random

import pytest

from vision import read_cup
from vision.simulator import Stage


@pytest.mark.parametrize("count", [1, 2, 5])
def test_a_leaning_die_on_the_glass_table_is_never_surely_misread(count):
    random, wrong = Random(count), []
    for seed in (1, 2, 3):
        stage = Stage("table", seed, 4)
        for _ in range(4):
            cups = [stage.lean(stage.throw([random.randint(1, 6) for _ in range(count)])) for _ in stage.windows]
            for window, cup in enumerate(cups):
                stage.put(window, cup)
            frame = [stage.frame() for _ in range(5)][-1]
            for window, cup in zip(stage.windows, cups, strict=True):
                reading = read_cup(frame, "below", count, window.circle, window.die_px)
                if reading.status == "ok" and reading.values != sorted(cup.values):
                    wrong.append((seed, reading.values, cup.values))
    assert wrong == []
