"""Rounds whose bid the table is told late, or never."""

import pytest

from companion.errors import IllegalError, NotAllowedError
from companion.history.sheets import rounds_sheet
from companion.record.files import as_text, replay
from companion.record.story import tell
from companion.settings import parse_settings
from companion.table.devices import Device
from tests.companion.table.readings import cups, film, photograph
from tests.companion.table.slips import THREE, TWO, sends, stacks
from tests.games import bid, liar
from web import create_app

HANDS = [5, 5, 1], [2, 3, 1], [4, 5, 6]
LIFT = {"do": "lift"}


def lost(seat):
    return {"do": "lost", "seat": seat}


@pytest.fixture
def tallied(sit):
    table = sit(*THREE, dice=3, spot_on="regain")
    table.send(LIFT)
    assert table.game["tally"] is None and table.game["challenge"]["open"]
    photograph(table, cups(*HANDS))
    return table


def test_the_tally_comes_first_and_the_named_loser_opens(tallied):
    assert (tallied.game["tally"], tallied.game["verdict"]) == ([2, 3, 3, 3, 5, 3], None)
    tallied.send(lost(2))
    verdict = tallied.game["verdict"]
    assert (verdict["kind"], verdict["holds"], verdict["stacks"], tallied.game["opener"]) == (
        "lift",
        None,
        [3, 3, 2],
        2,
    )
    assert "Cy loses the round" in "\n".join(tell(as_text(tallied.table.state.record)))


@pytest.mark.parametrize(
    ("mending", "after"),
    [
        ([lost(0)], [2, 3, 3]),
        ([{"do": "undo"}, lost(1)], [3, 2, 3]),
        ([{"do": "void"}], [3, 3, 3]),
        ([{"do": "correct_all", "dice": [2] * 9}], [3, 3, 2]),
        ([{"do": "amend", "count": 6, "face": 5, "seat": 1, "by": 0}], [3, 2, 3]),
        ([{"do": "amend", "count": 5, "face": 5, "by": 0}], [2, 3, 3]),
        ([{"do": "amend", "count": 5, "face": 5, "seat": 0, "spot_on": True}], [3, 3, 3]),
    ],
)
def test_a_named_loser_can_be_put_right(tallied, mending, after):
    sends(tallied, lost(2), *mending)
    assert list(stacks(tallied).values()) == after == list(replay(as_text(tallied.table.state.record)).game.stacks)


def test_the_last_bid_alone_is_given_to_its_real_bidder_or_forgotten(sit):
    table = sit(*THREE, dice=3)
    sends(table, bid(0, 6, 5), liar(1))
    photograph(table, cups(*HANDS))
    table.send({"do": "amend", "count": 6, "face": 5, "seat": 1})
    assert (table.game["verdict"]["challenger"], table.game["verdict"]["stacks"]) == (2, [3, 2, 3])
    table.send({"do": "lift", "verdict": True})
    assert (table.game["verdict"], table.game["total"], table.game["tally"][4]) == (None, 9, 5)
    sends(table, lost(2), LIFT)
    assert not table.game["can"]["recount"] and table.game["verdict"] is None
    with pytest.raises(IllegalError, match="who made the bid"):
        table.send({"do": "amend", "count": 1, "face": 5})


def test_a_round_needs_no_dice_and_lift_can_be_taken_back(sit):
    table = sit(*THREE, dice=2, palifico=True)
    sends(table, bid(0, 1, 5), LIFT, {"do": "undo"})
    assert (table.view["phase"], table.claims) == ("bidding", ["1 five"])
    with pytest.raises(IllegalError):
        table.send(lost(0))
    sends(table, LIFT, {"do": "open"}, {"do": "open"})
    with pytest.raises(IllegalError, match="one die"):
        table.send({**lost(1), "amount": 2})
    sends(table, lost(1), LIFT, {"do": "show_all", "dice": [1, 1, 2, 3, 4]})
    assert table.game["tally"] == [2, 1, 1, 1, 0, 0], "ones are not wild in a palifico round"


def test_who_may_lift(sit):
    for table, why in ((sit("manual", "computer"), "need every bid"), (sit(*TWO, game="poker"), "every call")):
        with pytest.raises(IllegalError, match=why):
            table.send(LIFT)
    table, phone = sit(*TWO), Device("phone")
    with pytest.raises(NotAllowedError):
        table.send(LIFT, phone)
    table.send(
        {"do": "redeem", "token": table.send({"do": "invite", "role": "camera"})["link"].partition("#")[2]}, phone
    )
    table.send(LIFT, phone)


def test_two_keys_make_a_round_under_a_camera_and_four_more_give_a_ruling(sit):
    table = sit("camera", "camera", "camera", build="overhead", dice=3)
    table.keys("liar")
    film(table, cups(*HANDS))
    table.keys("3, liar")
    film(table, cups([5, 2, 2], [6, 6, 1], [4, 3], seed=1))
    table.keys("ok, 3 5, 2")
    assert (table.game["verdict"]["sum"], list(stacks(table).values())) == (
        "1 five + 1 one = 2, the bid was 3.",
        [3, 2, 2],
    )
    table.hold_ok()
    table.keys("+, 2 5")
    assert list(stacks(table).values()) == [3, 3, 1]


def test_sealed_cups_open_at_once_and_keep_what_was_read_before_the_shout(sit):
    table = sit("camera", "camera", build="table", dice=2)
    table.put(0, [2, 5])
    table.put(1, [1, 3])
    table.keys("liar")
    assert table.game["tally"] == [1, 2, 2, 1, 2, 1] and all(
        each["checked"] for each in table.game["challenge"]["cups"]
    )


def test_history_has_a_game_with_no_bids(sit):
    table = sit(*TWO, dice=1)
    sends(table, LIFT, {"do": "show_all", "dice": [2, 3]}, lost(1))
    past = table.table.league.game(table.game["id"])
    assert '1,"Ben","",0,"","","lift","","Ben"' in rounds_sheet(past)
    assert past.verdicts[0][0].round.lifted and past.summary.ranking == [[0], [1]]
    assert create_app(table.table).test_client().get(f"/api/league/stories/{past.summary.id}").status_code == 200


def test_settings_that_ask_for_spoken_bids_open_and_allow_any():
    assert parse_settings("[rules]\nspoken = true\ndice = 3").rules == parse_settings("[rules]\ndice = 3").rules
