from itertools import pairwise

import pytest
from msgspec.structs import replace

from companion.games.bid import ladder
from companion.games.bid.bids import Bid, MakeBid
from companion.record.files import as_text, follow
from companion.simulation.simulation import Simulation
from companion.simulation.truth import is_right
from tests.games import begin, bid, liar, play, show


def test_the_check_on_verdicts_can_fail():
    game = play(begin(dice=1), bid(0, 1, 5), liar(1), show(0, 2), show(1, 3)).game
    (verdict,) = game.verdicts
    assert is_right(game.rules, verdict, {0: (2,), 1: (3,)})
    assert not is_right(game.rules, verdict, {0: (2,), 1: (1,)})
    assert not is_right(game.rules, replace(verdict, loser=1), {0: (2,), 1: (3,)})


@pytest.mark.long
def test_a_four_player_game_takes_few_presses_though_many_bids_jump(tmp_path):
    simulation = Simulation(tmp_path, "table", 4, seed=3)
    simulation.set_up(["camera"] * 4)
    simulation.play_game()
    simulation.close()
    steps = list(follow(as_text(simulation.table.state.record)))
    jumps = [
        Bid(line.count, line.face) not in ladder.lowest_bids(before.game)
        for (_, before), (line, _) in pairwise(steps)
        if isinstance(line, MakeBid)
    ]
    assert sum(jumps) >= len(jumps) / 4
    assert simulation.tally["presses"] <= 2.1 * simulation.tally["moves"]


def test_a_roll_with_a_leaning_die_is_jiggled_and_counts_once(tmp_path):
    simulation = Simulation(tmp_path, "table", 2, seed=1)
    simulation.set_up(["camera"] * 2, game="poker")
    simulation.press_keys(["ok"])
    simulation.send({"do": "opener", "seat": 0})
    simulation.handle_cups(simulation.moment)
    stage, cups = simulation.devices.stage, simulation.cups
    cups.shake(0, 5)
    cups.lying[0] = cups.thrown[0].cup
    stage.put(0, stage.lean(cups.lying[0]))
    simulation.film()
    assert simulation.moment.shown.rolls == 0
    while simulation.handle_cups(simulation.moment):
        pass
    shown = simulation.moment.shown
    simulation.close()
    assert (shown.rolls, shown.seats[0].hint) == (1, None)
