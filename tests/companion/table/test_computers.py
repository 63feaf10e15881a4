import pytest

from companion.errors import IllegalError
from companion.record.files import as_text, replay
from tests.games import bid


@pytest.mark.parametrize(
    "rules",
    [
        {"dice": 2, "spot_on": "regain", "palifico": True, "open_on_ones": False},
        {"game": "poker", "chips": 3},
        {"game": "poker", "chips": 4, "ante": 1, "truth": "exact"},
    ],
)
def test_computers_play_a_game_out_with_sealed_cups(sit, rules):
    table = sit("computer", "computer", "computer", start=False, **rules)
    table.keys("ok")
    for _ in range(2000):
        table.wait(5)
        assert table.view["notice"] is None
        if table.game["ranking"]:
            break
    match = replay(as_text(table.table.state.record))
    assert match.game.over and match.verified == sum(len(verdict.round.shown) for verdict in match.game.verdicts)


def test_nobody_moves_for_a_computer_and_undo_goes_back_past_it(sit):
    table = sit("manual", "computer")
    table.send(bid(0, 1, 2))
    with pytest.raises(IllegalError, match="computer"):
        table.send(bid(1, 2, 2))
    table.wait(2)
    assert len(table.claims) == 2
    table.keys("undo")
    assert (table.claims, table.game["on_turn"]) == ([], 0)


def test_a_computer_waits_for_the_verdict_to_be_read(sit):
    table = sit("manual", "computer", dice=2)
    table.send({"do": "opener", "seat": 1})
    table.wait(2)
    table.keys("liar, ok, 2 3 ok")
    table.wait(600)
    assert table.view["phase"] == "verdict"


def test_a_computer_cannot_join_a_spoken_game(sit):
    with pytest.raises(IllegalError, match="cannot hear"):
        sit("manual", "computer", spoken=True, start=False).send({"do": "start"})
