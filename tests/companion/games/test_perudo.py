import pytest

from companion.errors import IllegalError
from companion.games.bid.options import PRESETS
from companion.games.common.chain import Chain
from companion.record.files import as_text, replay
from companion.views.rules import rules_view
from tests.companion.table.sitting import Sitting
from tests.games import begin, bid, header, liar, lose_a_die, move, play


def test_anyone_but_the_bidder_may_call_spot_on_and_opens_next():
    match = play(
        lose_a_die(begin(players=4, spot_on="regain", spot_on_by="anyone"), 3), move(0, "opener"), bid(0, 2, 5)
    )
    with pytest.raises(IllegalError, match="made this bid"):
        play(match, move(0, "spot_on"))
    with pytest.raises(IllegalError, match="Ben's turn"):
        play(match, liar(3))
    game = play(match, move(3, "spot_on"), {"do": "counted", "holds": True}).game
    assert (game.stacks, game.round.opener) == ((5, 5, 5, 5), 3)


def test_only_a_player_with_one_die_changes_a_palifico_face():
    match = play(
        lose_a_die(begin(players=3, dice=2, palifico=True, palifico_face="one_die_may_change"), 0), bid(0, 1, 4)
    )
    with pytest.raises(IllegalError, match="stays on fours"):
        play(match, bid(1, 1, 5))
    match = play(match, bid(1, 2, 4), bid(2, 3, 4))
    with pytest.raises(IllegalError, match="does not beat"):
        play(match, bid(0, 2, 1))
    with pytest.raises(IllegalError, match="stays on sixes"):
        play(match, bid(0, 3, 6), bid(1, 4, 4))


@pytest.mark.parametrize(("version", "palifico"), [(1, True), (2, False)])
def test_palifico_needs_three_after_a_leave_but_an_old_record_keeps_its_rules(version, palifico):
    lines = [{**header(players=3, dice=2, palifico=True), "record": version}, bid(0, 1, 2), liar(1)]
    assert (
        replay(as_text([*lines, {"do": "counted", "holds": False}, move(2, "leave")])).game.round.own.palifico
        == palifico
    )


def test_the_keypad_names_the_tenth_seat_and_bids_any_count(tmp_path):
    table = Sitting(tmp_path, ("manual",) * 10, start=False)
    for action in (
        {"do": "setup", "preset": "perudo"},
        {"do": "start"},
        move(0, "opener"),
        {"do": "coach", "on": True},
    ):
        table.send(action)
    table.keys("6" + " +" * 44 + " 3")
    assert (table.claims, table.game["chance"]) == (["50 threes"], pytest.approx(3**-50))
    table.keys("spot_on, +, 4")
    assert table.view["say"] == "Jo calls Calza on Ann: 50 threes."
    table.close()


def test_perudo_is_explained_and_refused_in_the_words_on_its_buttons(tmp_path):
    table = Sitting(tmp_path, ("manual",) * 3, start=False)
    table.send({"do": "setup", "preset": "perudo", "rules": {"dice": 2}})
    for action in ({"do": "start"}, move(0, "opener"), bid(0, 1, 2), liar(1), {"do": "counted", "holds": False}):
        table.send(action)
    with pytest.raises(IllegalError, match="no Calza in a palifico round"):
        table.send(move(1, "spot_on"))
    perudo, standard = (rules_view(PRESETS[name].rules) for name in ("perudo", "standard"))
    words = str([table.game["rules_line"], perudo["help"], perudo["games"]["bid"]["options"]])
    table.close()
    assert "Anyone calls Calza" in words and "or call Dudo" in words
    assert "Spot on" not in words and "Liar" not in words
    assert "Dudo" not in str(standard) and "Who calls Spot on" in str(standard)


def test_a_chain_is_like_a_tuple_and_its_past_never_changes():
    one = Chain().then("a")
    two, other = one.then("b"), one.then("c")
    assert (one, two, other.first(1), two[0], two[-1], list(other)) == (("a",), ("a", "b"), one, "a", "b", ["a", "c"])
    assert two != other
    with pytest.raises(IndexError):
        two[2]
