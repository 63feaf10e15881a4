"""Late keys, second thoughts and wrong cups: none of them decides a round or drops a player."""

from contextlib import closing
from random import Random

import pytest

from companion.errors import IllegalError, MalformedError, RefusedError
from companion.runtime.loop import Loop
from companion.table.devices import KEYPAD, Device
from companion.table.rig import Rig
from tests.companion.table.sitting import Sitting
from tests.games import bid, call, liar, move, show
from tests.tables import seats

TWO, THREE = ("manual",) * 2, ("manual",) * 3


def stacks(table):
    return {seat["name"]: seat["stack"] for seat in table.game["seats"]}


def keys(table):
    return {each["key"]: each["label"] for each in table.view["keys"]}


def sends(table, *actions):
    for action in actions:
        table.send(action)


@pytest.mark.parametrize("key", ["plus", "minus", "ok", "4"])
def test_a_key_just_after_the_countdown_does_nothing_and_says_so(sit, key):
    table = sit(*TWO)
    sends(table, bid(0, 2, 5), liar(1))
    table.wait(3)
    table.wait(0.1)
    table.devices.pad.tap(key)
    table.wait(0)
    assert (table.view["phase"], table.view["keypad"]) == ("challenge", None)
    assert "Too late" in table.view["notice"]["text"]


def test_amending_holds_the_countdown_which_then_starts_afresh(sit):
    table = sit(*TWO)
    table.keys("5 2, liar, -")
    table.wait(20)
    assert (table.game["challenge"]["held"], table.game["verdict"]) == (True, None)
    table.keys("5")
    table.send({"do": "hold", "on": True})
    table.wait(20)
    table.send({"do": "hold", "on": False})
    table.wait(2)
    assert (table.claims, table.game["challenge"]["open"]) == (["4 fives"], False)
    table.wait(2)
    assert table.game["challenge"]["open"]


def test_a_hold_ends_with_the_claim_that_it_was_about(sit):
    table = sit("manual", "manual", "computer", challenger="anyone")
    sends(table, bid(0, 1, 2), {"do": "shout", "on": True}, bid(1, 1, 3))
    table.wait(2)
    assert len(table.claims) == 3 or table.game["challenge"]

    table = sit(*TWO)
    sends(table, bid(0, 1, 2), liar(1), {"do": "hold", "on": True}, {"do": "amend", "count": 2, "face": 2})
    assert not table.game["challenge"]["held"]


def test_computers_wait_while_the_table_is_asked_who_called(sit):
    table = sit("manual", "computer", "manual", "manual", challenger="anyone")
    sends(table, bid(0, 1, 2), {"do": "shout", "on": True})
    table.wait(30)
    table.send(liar(3))
    assert table.claims == ["1 two"]


def test_a_void_on_the_verdict_gives_the_die_back_even_to_a_player_who_was_put_out(sit):
    table = sit(*THREE, dice=1)
    sends(table, bid(0, 1, 5), liar(1), {"do": "counted", "holds": False}, {"do": "void"})
    assert (list(stacks(table).values()), table.view["notice"]["text"]) == ([1, 1, 1], "Ann: take your die back.")


def test_undo_says_why_a_computers_opening_bid_stays(sit):
    table = sit("computer", "manual")
    table.wait(2)
    assert len(table.claims) == 1
    with pytest.raises(IllegalError, match="Only computers have moved"):
        table.send({"do": "undo"})


def test_the_buzzer_refuses_a_key_but_not_news(sit, monkeypatch):
    table, tunes = sit(*THREE), []
    sends(table, bid(0, 1, 5), liar(1), {"do": "counted", "holds": False})
    monkeypatch.setattr(table.devices._panel.signals, "play", tunes.append)
    table.send({"do": "void"})
    assert table.view["notice"]["news"] and tunes == ["move"]
    table.keys(", liar")
    assert tunes == ["move", "refused"]


def test_a_number_key_removes_named_players_only_when_confirmed(sit):
    table = sit(*THREE, "manual", start=False)
    table.keys("2")
    assert table.view["keypad"]["title"] == "Remove Cy and Di?"
    table.keys("undo, spot_on, 4")
    assert [seat["name"] for seat in table.view["setup"]["seats"]] == ["Ann", "Ben", "Cy", "Di"]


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


def test_the_same_cup_is_never_counted_twice_and_can_be_given_to_its_owner(sit):
    table = sit("camera", "camera", "camera", build="pod", dice=4)
    table.keys("4 5, liar, ok")
    bens = table.put(0, [5, 5, 5, 2])
    table.put(0, bens)
    ask = table.game["challenge"]["ask"]
    assert (ask["seat"], ask["twin"], keys(table)["OK"]) == (1, 0, "It is Ben's")
    table.keys("ok")
    assert [(cup["seat"], bool(cup["picture"])) for cup in table.game["challenge"]["cups"]] == [(1, True)]
    table.send(move(2, "next_cup"))
    table.put(0, [3, 3, 4, 6])
    table.put(0, [2, 3, 4, 4])
    assert [cup["dice"] for cup in table.game["verdict"]["cups"]] == [[2, 3, 4, 4], [2, 5, 5, 5], [3, 3, 4, 6]]
    table.send(move(0, "move_cup", to=2))
    assert table.game["verdict"]["cups"][0]["dice"] == [3, 3, 4, 6]
    table.send(move(2, "reread"))
    assert (table.game["verdict"], table.game["total"], table.game["challenge"]["next"]) == (None, 12, 2)
    table.put(0, [1, 2, 3, 4])
    assert table.game["verdict"]["holds"]


def test_a_count_that_the_open_cups_rule_out_is_refused(sit):
    table = sit("camera", "manual", build="table", dice=3)
    table.put(0, [5, 5, 2])
    table.keys("2 5, liar")
    assert table.game["can"]["count"] == [True, False]  # A sealed cup tells nothing yet.
    with pytest.raises(IllegalError, match="rule that count out"):
        table.send({"do": "counted", "holds": False})
    assert table.game["can"]["count"] == [True] and "-" not in keys(table)
    table.keys("+")
    with pytest.raises(IllegalError, match="rule that count out"):
        table.send({"do": "recount", "holds": False})


def reopen(folder, rig, *actions):
    with closing(Loop(folder, rig)) as table:
        for action in actions:
            table.submit(action, KEYPAD)
        while table.step():
            pass
        return table.view


def test_seats_follow_their_windows_through_a_new_calibration(tmp_path):
    left, right, elsewhere = (0, 100, 100, 50), (0, 300, 100, 50), (0, 200, 300, 50)
    reopen(tmp_path, Rig("table", 2, places=(left, right)), {"do": "start"}, {"do": "end"})
    view = reopen(tmp_path, Rig("table", 2, places=((0, 305, 98, 48), left)))
    assert [seat.window for seat in view.game.seats] == [1, 0]
    view = reopen(tmp_path, Rig("table", 2, places=(left, elsewhere)))
    assert ([seat.window for seat in view.setup.seats], view.setup.claiming) == ([0, None], 1)
    assert "windows have moved" in view.notice.text


def test_a_game_without_the_camera_leaves_the_chosen_cups_alone(tmp_path):
    newcomer = {"do": "join", "name": "Cy", "cup": "camera"}
    view = reopen(
        tmp_path, Rig(camera_meant=True), {"do": "start"}, newcomer, {"do": "end"}, {"do": "start"}, {"do": "end"}
    )
    assert [seat.cup for seat in view.game.seats] == ["manual"] * 3
    assert [seat.cup for seat in reopen(tmp_path, Rig("pod", 1), {"do": "start"}).game.seats] == ["camera"] * 3


def test_every_phase_names_its_keys_and_without_a_keypad_none_does(sit):
    table, said = sit(*TWO, start=False, dice=1, spoken=False), []
    steps = [
        {"do": "start"},
        move(0, "opener"),
        bid(0, 2, 1),
        liar(1),
        {"do": "open"},
        {"do": "counted", "holds": False},
        {"do": "next"},
    ]
    wanted = [
        "Start",
        "count, then face",
        "count, then face",
        "Liar",
        "Open the cups",
        "Type the dice",
        "result",
        "Rematch",
    ]
    for step, label in zip([{"do": "setup"}, *steps], wanted, strict=True):
        table.table.set_keypad(True)
        table.send(step)
        assert label in " ".join(keys(table).values()) and keys(table)["Hold OK"] == "Menu"
        table.table.set_keypad(False)
        table.wait(0)
        said.append(f"{table.view['prompt']} {table.view['say']} {table.view['keys'] or ''}")
    assert not [line for line in said if any(word in line for word in ("OK", "UNDO", "LIAR", "press", "["))]
    assert "no higher bid is left" in said[3]


def test_a_camera_fault_is_said_during_play_and_a_missing_part_is_not(sit):
    table = sit("camera", "camera", build="pod")
    table.table.set_fault("keys", lambda: "No keypad.", lasting=True)
    table.table.set_fault("camera", lambda: "Stalled.")
    table.devices.stage.frame = lambda frame=table.devices.stage.frame: frame() * 0
    for _ in range(4):
        table.film()
    troubles = table.view["table"]["troubles"]
    assert (troubles[0], "only black" in troubles[1], len(table.view["table"]["lacks"])) == ("Stalled.", True, 3)


def test_poker_shows_the_last_opening_die_and_who_is_all_in(sit):
    table = sit(*TWO, game="poker", chips=2, ante=1, start=False)
    table.keys("ok, 3, 5")
    assert table.game["opening_rolls"] == [{"seat": 0, "face": 3}, {"seat": 1, "face": 5}]
    assert table.view["say"] == "Ben rolled a 5. Ben opens."
    table.send(call(1, "five", 6, raised=1))
    assert ([seat["all_in"] for seat in table.game["seats"]], table.game["opening_rolls"]) == ([False, True], [])
    assert "nothing beats that" in table.view["prompt"]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("", "Type a name"),
        ("\u200b\u3164", "cannot be seen"),
        ("ann\u200b  LEE", "cannot both be called"),
        ("x" * 25, "too long"),
    ],
)
def test_a_bad_name_is_refused_in_plain_words(sit, name, message):
    with pytest.raises((IllegalError, MalformedError), match=message):
        sit(*TWO, start=False).send(
            {"do": "setup", "seats": [{"name": each, "cup": "manual"} for each in ("Ann Lee", name)]}
        )


def test_an_empty_seat_is_not_dealt_in_and_a_new_phone_takes_its_name_back(sit):
    table = sit("phone", "phone", "phone", start=False)
    table.send(move(1, "release"))
    table.send({"do": "sit", "name": "cy"}, Device("new"))
    assert "seat of Cy has moved to another phone" in table.view["notice"]["text"]
    table.send({"do": "start"})
    assert (list(stacks(table)), Device("new").seat(table.table.state)) == (["Ann", "Cy"], 1)
    assert "Ben had no phone" in table.view["notice"]["text"]
    table.send(move(1, "leave"))
    with pytest.raises(IllegalError, match="Too few players"):
        table.send({"do": "start"})


def test_one_phone_is_not_dealt_against_a_seat_with_no_name(tmp_path):
    with closing(Loop(tmp_path)) as table:
        table.submit({"do": "sit", "name": "Ann"}, Device("Ann"))
        answer = table.submit({"do": "start"}, KEYPAD)
        while table.step():
            pass
        assert "Player 2" in str(answer.exception())


def test_a_replaced_phone_is_offered_a_void_and_never_timed_out(sit):
    table = sit("phone", "phone")
    table.let_phones_answer()
    sends(table, {"do": "timeout", "seconds": 5}, bid(0, 1, 2), move(1, "release"))
    table.send(move(1, "sit"), Device("new"))
    sends(table, liar(1), {"do": "open"})
    table.let_phones_answer(0)
    table.wait(60)
    assert (table.game["replaced"], table.game["seats"][1]["in"]) == ([1], True) and "Void" in table.view["prompt"]
    table.send({"do": "void"})
    assert table.game["replaced"] == []


def test_the_verdict_stays_until_every_phone_has_read_it(sit):
    table = sit("phone", "phone")
    table.let_phones_answer()
    sends(table, bid(0, 1, 2), liar(1), {"do": "open"})
    table.let_phones_answer()
    table.phone(0, move(0, "ready"))
    assert (table.view["phase"], table.game["ready"]) == ("verdict", [0])
    table.phone(1, move(1, "ready"))
    assert table.view["phase"] == "shake"


def test_a_game_that_cannot_be_shown_stops_neither_the_table_nor_its_next_start(tmp_path, monkeypatch, caplog):
    def no_sixes(claim):
        assert claim.what.face != 6
        return claim_view(claim)

    from companion.games.bid.wording import claim_view

    monkeypatch.setattr("companion.games.bid.wording.claim_view", no_sixes)
    with closing(Sitting(tmp_path, TWO)) as table:
        sends(table, bid(0, 1, 6), {"do": "sound", "on": False})
        assert table.view["table"]["stuck"] and len(caplog.records) == 1
    assert "cannot be shown" in reopen(tmp_path, Rig()).notice.text
    assert reopen(tmp_path, Rig(), {"do": "undo"}).phase == "shake"
