import json

import pytest

from tests.tables import run


def bench(part, count):
    done = run("bench", "--only", part, "--count", count, "--json")
    assert done.returncode == 0, done.stderr
    rows = [json.loads(line) for line in done.stdout.splitlines()]
    assert rows and all(row["baseline_is"] and row["unit"] for row in rows)
    return rows


@pytest.mark.long
def test_the_reader_is_right_more_often_than_the_blob_counter():
    rows = bench("reader", 3)
    (right, *_) = (row for row in rows if row["unit"] == "%" and "right" in row["figure"])
    assert right["baseline"] < right["value"] <= 100
    assert all(row["value"] > 0 < row["baseline"] for row in rows if row["unit"] == "ms")


def test_the_computers_are_measured_against_the_same_seeded_games():
    easy, medium, hard, bluff, bar = bench("computers", 12)
    assert easy["baseline"] == medium["baseline"] == hard["baseline"]
    assert all(row["value"] > row["baseline"] > 0 for row in (bluff, bar))
    assert easy["value"] < hard["value"] > hard["baseline"] > 0


@pytest.mark.parametrize("part", ["screens", pytest.param("watchers", marks=pytest.mark.long)])
def test_a_move_among_many_screens_is_timed_beside_a_baseline(part):
    (row,) = bench(part, 2)
    assert row["unit"] == "ms" and row["value"] > 0 < row["baseline"]


def test_a_long_game_is_measured_beside_its_first_tenth():
    move, replayed = bench("long", 20)
    assert (move["baseline_is"], replayed["baseline_is"]) == ("in the first 2 rounds", "of 2 rounds")
    assert move["value"] > 0 < replayed["value"]


@pytest.mark.long
def test_an_overhead_verdict_takes_three_frames_and_one_reading():
    frames, readings, _ = bench("overhead", 1)
    assert (frames["value"], readings["value"]) == (3, 1)


@pytest.mark.long
def test_a_hand_held_verdict_takes_two_frames_and_two_readings():
    frames, readings, _ = bench("handheld", 1)
    assert (frames["value"], readings["value"]) == (2, 2)
