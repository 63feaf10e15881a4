"""However people handle their dice, no verdict is wrong and no value is let out early."""

from contextlib import closing
from random import Random

import pytest

from tests.companion.table.meddling import Meddlers


@pytest.mark.parametrize("overhead", [True, False], ids=["overhead", "photographs"])
@pytest.mark.parametrize(("seed", "rounds"), [(1, 200), pytest.param(2, 5000, marks=pytest.mark.long)])
def test_no_verdict_is_wrong_and_no_value_leaks(tmp_path, overhead, seed, rounds):
    people = Meddlers(tmp_path, Random(seed), overhead)
    with closing(people.table):
        people.play(rounds)
    assert people.faults == []
    # Asking every time would be just as safe.
    assert people.tally["unasked"] > rounds / (2 if overhead else 5)
