"""Poker's kept dice, and ordinary cups that are tilted for a peek."""

import pytest

from companion.record.files import as_text
from tests.companion.table.sitting import Sitting
from tests.tables import run
from tests.vision.sequences import Peek
from vision.watching.watch import Watcher

FIRST = [1, 2, 2, 4, 5]


def only(cup, *places):
    return type(cup)(tuple(cup.pieces[place] for place in places))


def throw_two_and_bring_back(table, returned, call_first=False):
    """The one and the five are thrown again alone, and give a six and a three. Then the other three come back."""
    stage = table.devices.stage
    second = stage.reroll(table.put(0, FIRST), {0: 6, 4: 3})
    table.put(0, only(second, 0, 4))
    if call_first:
        table.keys("6 6 ok")
    table.cups.lying[0] = stage.reroll(second, dict(zip((1, 2, 3), returned, strict=True)))
    stage.put(0, table.cups.lying[0])
    table.film()


def poker(sit, build="pod"):
    return sit("camera", "camera", build=build, game="poker")


@pytest.mark.parametrize("build", ["pod", "table"])
def test_kept_dice_stay_on_the_plate_while_the_others_are_thrown(sit, build):
    table = poker(sit, build)
    cup = table.put(0, FIRST)
    for rolls, thrown in enumerate(({0: 6, 4: 3}, {0: 2, 4: 2}), 1):
        table.put(0, only(cup, 1, 2, 3))
        assert table.game["rolls"] == rolls
        cup = table.put(0, table.devices.stage.reroll(cup, thrown))
    assert table.game["rolls"] == 3
    table.keys("2 2 2 2 ok, liar, ok")
    assert table.game["verdict"]["holds"] and table.game["verdict"]["cups"][0]["checked"]


@pytest.mark.parametrize("call_first", [False, True])
def test_kept_dice_may_come_back_to_other_places(sit, call_first):
    table = poker(sit)
    throw_two_and_bring_back(table, (4, 2, 2), call_first)
    table.keys("liar, ok" if call_first else "2 2 ok, liar, ok")
    assert [(cup["dice"], cup["checked"]) for cup in table.game["verdict"]["cups"]] == [([2, 2, 3, 4, 6], True)]


@pytest.mark.parametrize(("build", "call_first"), [("pod", False), ("table", False), ("pod", True)])
def test_dice_that_come_back_changed_are_told_at_the_reveal_and_not_checked(sit, build, call_first):
    table = poker(sit, build)
    throw_two_and_bring_back(table, (6, 6, 6), call_first)
    table.keys("liar, ok" if call_first else "6 6 6 6 ok, liar, ok")
    (dispute,) = table.game["challenge"]["disputes"]
    assert (dispute["before"], dispute["seen"]) == (FIRST, [3, 6, 6, 6, 6])
    assert table.view["prompt"] == "Ann's kept dice came back changed."
    table.keys("ok")
    assert table.game["verdict"]["holds"] and not table.game["verdict"]["cups"][0]["checked"]


def test_they_are_told_even_if_they_came_back_too_late_for_a_seal(sit):
    table = poker(sit)
    stage = table.devices.stage
    second = stage.reroll(table.put(0, FIRST), {0: 6, 4: 3})
    table.put(0, only(second, 0, 4))
    table.keys("6 6 ok")
    table.put(0, stage.reroll(second, dict.fromkeys((1, 2, 3), 6)))
    table.keys("liar, ok")
    assert table.game["challenge"]["ask"]["reason"] == "the kept dice came back changed"


def test_nothing_before_the_reveal_tells_a_changed_die_from_a_kept_one(sit):
    views = []
    for returned in ((4, 2, 2), (6, 6, 6)):
        table = poker(sit)
        throw_two_and_bring_back(table, returned)
        table.keys("6 6 ok, liar")
        game = table.game
        assert game["seats"][0].pop("seal")
        views.append((table.view["prompt"], table.view["seq"], game["seats"], game["challenge"], game["rolls"]))
    assert views[0] == views[1]


def test_a_later_roll_does_not_clear_the_doubt(sit):
    table = poker(sit)
    throw_two_and_bring_back(table, (6, 6, 6))
    table.put(0, table.devices.stage.reroll(table.cups.lying[0], {0: 1}))
    table.keys("6 6 ok, liar, ok")
    assert table.game["challenge"]["disputes"][0]["before"] == FIRST


def test_all_five_may_be_thrown_after_two(sit):
    table = poker(sit)
    table.put(0, only(table.devices.stage.reroll(table.put(0, FIRST), {0: 6, 4: 3}), 0, 4))
    table.put(0, [1, 1, 1, 1, 6])
    table.keys("1 1 ok, liar, ok")
    assert table.game["verdict"]["cups"][0]["checked"]


def test_the_doubt_outlasts_a_restart_and_replay_tells_it(sit, tmp_path):
    table = poker(sit)
    throw_two_and_bring_back(table, (6, 6, 6))
    table.keys("6 6 6 6 ok")
    table.close()
    again = Sitting.reopened(table.folder, "pod", 1)
    again.keys("liar, ok")
    assert again.game["challenge"]["disputes"][0]["before"] == FIRST
    again.keys("ok")
    (tmp_path / "game.jsonl").write_text(as_text(again.table.state.record))
    again.close()
    assert "kept dice came back changed" in run("replay", tmp_path / "game.jsonl").stdout


@pytest.mark.parametrize(("game", "build", "glare"), [("bid", "table", 0), ("bid", "table", 1), ("poker", "pod", 1)])
def test_a_tilted_cup_breaks_no_seal_and_is_no_roll(sit, game, build, glare):
    table, peek = sit("camera", "manual", build=build, game=game), Peek(33, build, glare=glare)
    watcher = Watcher(peek.window, "below")

    def tilt(*angles):
        for frame in (frame for degrees in angles for frame in peek.frames(degrees, 4)):
            if sighting := watcher.feed(frame, table.now, 5):
                table.table.see(0, sighting)
            table.wait(0.1)

    tilt(0)
    before = table.view["seq"]
    tilt(20, 50, 70, 0)
    assert table.view["seq"] == before
    table.keys("2 2 ok")
    tilt(50)  # The challenge comes in the middle of a peek.
    table.keys("liar, ok")
    cup = (table.game["challenge"] or table.game["verdict"])["cups"][0]
    assert (cup["dice"], cup["checked"]) == (peek.values, True)
