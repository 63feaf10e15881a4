"""However people handle their dice, no verdict is wrong and no value is let out early.

Set MEDDLING_ROUNDS to play more of them.
"""

import os
from contextlib import closing
from random import Random

import pytest

from tests.companion.table.meddling import Meddlers


@pytest.mark.parametrize("overhead", [True, False], ids=["overhead", "photographs"])
def test_no_verdict_is_wrong_and_no_value_leaks(tmp_path, overhead):
    people, rounds = Meddlers(tmp_path, Random(1), overhead), int(os.environ.get("MEDDLING_ROUNDS", 150))
    with closing(people.table):
        people.play(rounds)
    assert people.faults == []
    # Asking every time would be just as safe.
    assert people.tally["unasked"] > rounds / (2 if overhead else 5)


def test_dice_that_come_back_to_the_middle_of_a_photographed_table_stand_in_for_no_cup(tmp_path):
    people = Meddlers(tmp_path, Random(1), overhead=False, habits=["brought back"])
    with closing(people.table):
        people.play(100)
    assert people.faults == []
