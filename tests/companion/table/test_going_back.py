"""Going back never drops what came after."""

from random import Random

import pytest

from companion.errors import IllegalError, RefusedError
from tests.companion.table.slips import THREE, TWO, keys, sends, stacks
from tests.games import bid, liar, move, show
from tests.tables import seats


def test_a_leaver_comes_back_without_undoing_what_came_after(sit):
    table = sit(*THREE)
    sends(table, bid(0, 1, 2), move(1, "leave"))
    assert "The round is void" in table.view["say"]
    sends(table, {"do": "join", "name": "Dev", "cup": "manual"}, move(2, "set", stack=4), move(1, "return"))
    assert stacks(table) == {"Ann": 5, "Ben": 5, "Cy": 4, "Dev": 5}


def test_a_correction_that_would_end_the_game_names_the_latecomer_in_its_way(sit):
    table = sit(*TWO, dice=2)
    sends(table, move(1, "set", stack=1), bid(0, 1, 5), liar(1), show(0, 2, 3), show(1, 4))
    table.send({"do": "join", "name": "Dev", "cup": "manual"})
    with pytest.raises(IllegalError, match="Dev has joined since"):
        table.send(move(0, "correct", dice=[2, 5]))


def any_action(game, random):
    seat, newcomer = random.randrange(len(game["seats"])), f"Guest {len(game['seats'])}"
    dice = [random.randint(1, 6) for _ in range(game["seats"][seat]["dice"] or 1)]
    on_turn, holds = game["on_turn"] or 0, random.random() < 0.5
    return random.choice(
        [
            *[bid(on_turn, len(game["claims"]) + 1, 5), liar(on_turn), show(seat, *dice), show(seat, *dice)] * 2,
            *[move(seat, "correct", dice=dice), move(seat, "return"), {"do": "void", "verdict": True}] * 2,
            *({"do": do, "holds": holds} for do in ("counted", "recount")),
            *(move(seat, do) for do in ("leave", "reread")),
            *({"do": do} for do in ("undo", "void", "next")),
            move(seat, "set", stack=random.randint(1, 2)),
            move(seat, "swap", **{"with": 0}),
            {"do": "join", "name": newcomer, "cup": "manual"},
        ]
    )


def test_no_accepted_action_loses_a_seat_or_a_setting_that_it_does_not_name(sit):
    table, random, accepted = sit(*THREE, dice=2), Random(4), set()
    settings = {}  # by name, the stacks that were set since the last verdict
    for _ in range(1500):
        if table.game["ranking"] and random.random() < 0.3:
            sends(table, {"do": "setup", "seats": seats(*THREE)}, {"do": "start"})
            settings = {}
        before, action = table.game, any_action(table.game, random)
        try:
            table.send(action)
        except RefusedError:
            assert table.game == before
            continue
        do, names = action["do"], [[seat["name"] for seat in game["seats"]] for game in (before, table.game)]
        accepted.add(do)
        assert sorted(names[0]) == sorted(names[1][: len(names[0])]) and (
            do == "swap" or names[0] == names[1][: len(names[0])]
        )
        if do == "set":
            settings[names[0][action["seat"]]] = action["stack"]
        elif do == "leave":
            settings.pop(names[0][action["seat"]], None)
        elif do in ("show", "counted") and table.view["phase"] == "verdict":
            settings = {}
        assert settings.items() <= stacks(table).items(), action
    assert accepted >= {"correct", "return", "void", "recount", "join", "swap", "set", "undo", "reread"}


def test_a_typo_that_puts_the_last_person_out_waits_to_be_corrected(sit):
    table = sit("manual", "computer", "computer", dice=1)
    table.send({"do": "opener", "seat": 0})
    table.send(bid(0, 3, 1))
    table.wait(2)
    sends(table, {"do": "open"}, show(0, 2))
    table.wait(600)
    assert (table.view["phase"], stacks(table)["Ann"], table.game["can"]["correct"]) == ("verdict", 0, [0])


def test_undo_is_lit_only_if_it_will_work(sit):
    table = sit("manual", "computer")
    table.send({"do": "opener", "seat": 1})
    table.wait(2)
    assert table.claims and not table.game["can"]["undo"] and "UNDO" not in keys(table)


def test_a_player_who_was_put_out_joins_again_by_name(sit):
    table = sit(*THREE, dice=1)
    sends(
        table, bid(0, 1, 5), liar(1), {"do": "counted", "holds": False}, {"do": "join", "name": "ann", "cup": "manual"}
    )
    assert stacks(table) == {"Ann": 1, "Ben": 1, "Cy": 1}
