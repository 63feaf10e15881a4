"""The view's one step, and the types that the scripts are checked against."""

from pathlib import Path

import web
from companion.views.typescript import declarations
from tests.companion.table.readings import cups, photograph
from tests.companion.table.slips import THREE, TWO
from tests.games import bid, liar

# As web/types/steps.d.ts has them.
PROMISED = {
    "opening_roll": ["to_roll"],
    "shout": ["shouted"],
    "countdown": ["challenge"],
    "cups": ["challenge"],
    "question": ["question"],
    "tally": ["challenge", "tally"],
    "verdict": ["verdict"],
    "end": ["ranking", "figures"],
}


def test_the_scripts_types_are_current():
    kept = Path(web.__file__).with_name("types") / "views.d.ts"
    assert kept.read_text(encoding="utf-8") == declarations(), "run the command in its first line"


def step(table, *actions):
    for action in actions:
        table.send(action)
    kind = table.view["step"]["kind"]
    assert all(table.game[field] is not None for field in PROMISED.get(kind, ()))
    return kind


def test_the_steps_of_a_round_with_its_bids(sit):
    table = sit(*THREE, dice=1, challenger="anyone")
    assert step(table) == step(table, bid(0, 1, 5)) == "turn"
    assert step(table, {"do": "shout", "on": True}) == "shout"
    assert step(table, liar(2), {"do": "open"}) == "cups"
    assert step(table, {"do": "show_all", "dice": [2, 3, 4]}) == "verdict"
    assert step(table, {"do": "next"}, {"do": "end"}) == "end"
    table.send({"do": "setup"})
    assert (table.view["step"], table.view["game"]) == ({"kind": "setup"}, None)


def test_a_question_knows_the_step_that_it_stands_over(sit):
    table = sit(*TWO, dice=2)
    table.send({"do": "lift"})
    photograph(table, cups([5, 5], [2]))
    assert step(table) == "question" and table.view["step"]["otherwise"] == {"kind": "cups"}
    photograph(table, cups([5, 5], [2, 3], seed=1))
    assert step(table) == "tally"


def test_phones_are_dealt_and_computers_count_down(sit):
    assert step(sit("phone", "manual")) == "deal"
    table = sit("manual", "manual", "computer")
    assert step(table, bid(0, 1, 5), liar(1)) == "countdown"
