import json

import pytest

from companion.fair import digests
from companion.record.files import as_text, replay
from companion.settings import Settings
from tests.tables import until

ANN, BEN = [2, 3, 5, 5, 6], [1, 2, 4, 4, 6]


@pytest.fixture
def table(sit):
    table = sit("camera", "camera", build="table", settings=Settings(keep_corrections=True))
    table.ann, table.ben = table.put(0, ANN), table.put(1, BEN)
    return table


def seals(table):
    return [seat["seal"] for seat in table.game["seats"]]


def shown(table):
    return [cup["dice"] for cup in table.game["verdict"]["cups"]]


def test_cups_are_sealed_as_they_land_and_the_verdict_follows_liar(table):
    assert all(seals(table))
    table.keys("3 5, liar, ok")
    assert (shown(table), table.game["verdict"]["loser"]) == ([ANN, BEN], 1)
    assert replay(as_text(table.table.state.record)).verified == 2
    assert table.table.album.get(table.game["verdict"]["cups"][0]["picture"].split("/")[-1])[:2] == b"\xff\xd8"


def test_a_peek_a_passing_hand_and_scattering_after_liar_break_no_seal(table):
    before, turn = seals(table), table.view["turn"]
    table.put(0, table.ann)
    table.devices.stage.wave(1)
    table.film()
    assert (seals(table), table.view["turn"]) == (before, turn)
    table.keys("3 5")
    table.lift(1)
    table.keys("liar")
    table.put(0, [1, 1, 1, 1, 1])
    table.wait(5)
    assert shown(table) == [ANN, BEN]


def test_shaking_again_before_the_first_bid_is_shown(table):
    before = seals(table)
    table.put(0, [1, 1, 2, 2, 3])
    assert (table.game["seats"][0]["reshakes"], seals(table)[1]) == (1, before[1])
    table.keys("3 5, liar, ok")
    assert shown(table)[0] == [1, 1, 2, 2, 3]


def test_a_shake_is_shown_even_if_the_dice_land_where_they_lay(sit):
    table = sit("camera", "camera", build="table", dice=3)
    changes = 0
    for dice in ([6, 6, 6], [2, 3, 4], [1, 5, 5], [2, 2, 3], [6, 6, 1]) * 2:
        before = seals(table)[0]
        table.put(0, dice)
        changes += seals(table)[0] != before
    # One may be a throw that the reader is unsure of.
    assert table.game["seats"][0]["reshakes"] == changes - 1 >= 8


def test_a_verdict_gives_the_salts_that_open_its_seals(table):
    before = seals(table)
    table.keys("3 5, liar, ok")
    cups = table.game["verdict"]["cups"]
    assert [digests.seal(table.game["id"], cup["seat"], cup["dice"], cup["salt"]) for cup in cups] == before


@pytest.mark.parametrize(("key", "dice"), [("ok", ANN), ("spot_on", [3, 5, 5, 5, 6])])
def test_a_changed_die_waits_unseen_for_the_reveal_and_the_table_rules(table, key, dice):
    table.keys("4 5")
    before = table.view
    table.put(0, table.devices.stage.reroll(table.ann, {0: 5}))
    assert table.view == before
    table.keys("liar, ok")
    (dispute,) = table.game["challenge"]["disputes"]
    assert (dispute["sealed"], dispute["seen"]) == (ANN, [3, 5, 5, 5, 6])
    assert dispute["picture"] and dispute["sealed_picture"] and "changed or misread" in table.view["prompt"]
    table.keys(key)
    assert shown(table)[0] == dice
    assert replay(as_text(table.table.state.record)).game == table.moment.game


def test_an_old_seal_never_decides_for_a_new_shake_that_could_not_be_read(table):
    table.put(0, [1, 1, 2, 2])
    assert table.game["seats"][0]["hint"] == "4 of 5 seen"
    table.keys("3 5, liar, ok")
    assert table.view["phase"] == "challenge" and table.game["challenge"]["disputes"]


def test_a_leaning_die_is_mentioned_holds_up_no_bid_and_is_asked_about_only_at_the_reveal(sit):
    table = sit("camera", "camera", build="table")
    table.put(0, table.devices.stage.lean(table.devices.stage.throw(ANN)))
    table.put(1, BEN)
    assert (table.game["seats"][0]["hint"], seals(table)[0]) == ("A die is leaning: jiggle the cup", None)
    table.keys("3 5, liar")
    assert table.game["challenge"]["ask"] is None
    table.put(0, [1, 1, 1, 1, 1])
    table.wait(5)
    assert table.game["challenge"]["ask"]["seat"] == 0
    table.keys("2 3 5 5 6 ok")
    assert shown(table) == [ANN, BEN]


def test_the_verdict_stays_until_a_real_shake(table):
    table.keys("3 5, liar, ok")
    table.film()
    table.put(0, table.ann)
    assert table.view["phase"] == "verdict"
    table.put(1, BEN)
    table.put(0, [1, 2, 3, 4, 5])
    assert (table.view["phase"], bool(seals(table)[0]), seals(table)[1]) == ("shake", True, None)


def test_the_loser_is_told_to_take_a_die_out(table):
    table.keys("3 5, liar, ok, ok")
    table.put(1, [6, 6, 3, 3, 2])
    assert table.game["seats"][1]["hint"] == "Take one out"


def test_a_correction_keeps_the_seals_of_cups_that_are_still_the_right_size(sit):
    table = sit("camera", "camera", "camera", build="table", dice=2)
    for window in range(3):
        table.put(window, [2, 3])
    table.keys("1 5, liar, ok")
    for window, dice in enumerate([[4], [4, 5], [5, 6]]):
        table.put(window, dice)
    before = seals(table)
    table.send({"seat": 0, "do": "correct", "dice": [2, 5]})
    assert seals(table) == [None, None, before[2]]


def test_a_corrected_cup_is_saved_for_its_owner_only_if_asked(table, sit):
    table.keys("3 5, liar, ok")
    table.send({"seat": 0, "do": "correct", "dice": [2, 3, 4, 5, 6]})
    (label,) = until(lambda: [path for path in table.folder.glob("corrections/*.json") if path.stat().st_size])
    assert json.loads(label.read_text()) == {"correction": 1, "view": "below", "read": ANN, "dice": [2, 3, 4, 5, 6]}
    assert label.with_suffix(".jpg").exists()
    plain = sit("camera", "manual", build="pod", dice=1)
    plain.keys("1 5, liar, ok")
    plain.put(0, [2])
    plain.send({"seat": 0, "do": "correct", "dice": [3]})
    plain.close()
    assert not (plain.folder / "corrections").exists()


def test_players_claim_windows_by_putting_their_cups_down(sit):
    table = sit("camera", "camera", build="table", start=False)
    assert table.view["setup"]["claiming"] == 0
    table.put(1, ANN)
    table.put(0, BEN)
    assert [seat["window"] for seat in table.view["setup"]["seats"]] == [1, 0]


def test_a_shout_that_comes_to_nothing_lets_the_readings_go(table):
    table.send({"do": "shout", "on": True})
    table.put(0, [1, 1, 2, 2, 3])
    assert table.game["seats"][0]["reshakes"] == 0
    table.wait(100)
    assert table.game["seats"][0]["reshakes"] == 1


def test_a_cup_left_over_from_the_last_round_is_told_to_be_shaken(table):
    table.send({"do": "void"})
    table.lift(1)
    assert [seat["hint"] for seat in table.game["seats"]] == ["Lift it and shake", None]
