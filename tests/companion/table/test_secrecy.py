"""The same game twice, with different hidden hands: an outsider must not be able to tell the two apart."""

import logging
import re
from random import Random

import pytest

from companion.errors import RefusedError
from companion.fair import digests
from tests.companion.table.above import slammed
from tests.games import bid, move
from web import create_app

RANDOM_IDS = re.compile(r"[0-9a-f]{64}|[0-9a-f]{32}|(?<=\"epoch\":\")[0-9a-f]+")
# These guesses are right in the first game and wrong in the second.
GUESSES = [[2, 3, 5, 5, 6], [2, 2, 5, 5, 6]]
ERRORS = [*(move(0, do, dice=dice) for do in ("show", "correct") for dice in GUESSES), bid(0, 99, 5), {"do": "x"}]


class Outsider:
    """Notes all that can be had from outside, with a paired screen's rights."""

    def __init__(self, table, caplog):
        self.table, self.caplog, self.notes = table, caplog, []
        self.app, self.reveal = create_app(table.table), lambda: table.wait(5)
        self.shown = table.table.screens.number
        signals = table.devices._panel.signals
        play = signals.play
        signals.play = lambda tune: (self.notes.append(tune), play(tune))
        table.table.listeners.append(lambda _: self.notes.append(table.devices.pad.lamp()))

    def look(self):
        game, client = self.table.game, self.app.test_client()
        paths = [rule.rule for rule in self.app.url_map.iter_rules() if "GET" in rule.methods]
        names = [f"{game['id']}-{n}-{seat}{kind}.jpg" for n in (1, 2, 3) for seat in (0, 1) for kind in ("", "-sealed")]
        paths += [f"/api/pictures/{name}" for name in names]
        for path in (path.replace("<game_id>", game["id"]) for path in paths if path != "/api/events"):
            response = client.get(path)
            self.notes.append((path, response.status, response.data))
        # Entering a cup that is wanted would be the reveal itself.
        wanted = game["challenge"]["waiting"] if game["challenge"] else ()
        for action in [each for each in ERRORS if each["do"] != "show" or each["seat"] not in wanted]:
            with pytest.raises(RefusedError) as refusal:
                self.table.send(action)
            self.notes.append(repr(refusal.value))
        self.shown, views = self.table.table.screens.since(self.shown)
        self.notes += views
        self.notes += [*self.caplog.messages, sorted(path.name for path in self.table.folder.glob("pictures/*"))]

    @property
    def all(self):
        return [RANDOM_IDS.sub("id", str(note)) for note in self.notes]


def glass_table(sit, caplog, one, other):
    table = sit("camera", "camera", "phone", "computer", build="table", start=False)
    table.phones[2]._random = Random(str(one))
    table.send({"do": "coach", "on": True})
    table.send({"do": "start"})
    table.send({"do": "opener", "seat": 0})
    table.table_random.seed(str(one))
    outsider = Outsider(table, caplog)
    table.send({"do": "void"})
    cup = table.put(0, one)
    table.put(1, other)
    table.let_phones_answer()
    outsider.look()
    table.keys("3 5")
    table.put(0, table.devices.stage.reroll(cup, {0: one[0] % 6 + 1}))
    table.keys("4 5")
    outsider.look()
    table.phone(2, move(2, "liar"))
    outsider.look()
    return outsider


def pod(sit, caplog, one, other):
    table = sit("camera", "camera", build="pod", game="poker")
    table.send({"do": "coach", "on": True})
    outsider = Outsider(table, caplog)
    table.put(0, table.devices.stage.reroll(table.put(0, one), {0: 2, 1: 2}))
    table.keys("4 4 4 ok, ok")
    outsider.look()
    table.put(0, other)
    table.keys("5 5 5 ok, liar")
    outsider.look()
    return outsider


def overhead(sit, caplog, one, other):
    """Both cups are lifted right off for a peek, and are up again while a shout is being entered."""
    table, top = slammed(sit, [one, other], spares=[one[0]])
    outsider = Outsider(table, caplog)
    for move_cups in (top.lift, top.cover, top.lift):
        move_cups(0, 1)
        table.film()
        outsider.look()
    assert table.devices.overhead.readings == 0
    table.send({"do": "shout", "on": True})
    table.film()
    outsider.look()
    outsider.reveal = lambda: (table.send(move(1, "liar")), table.film())
    return outsider


@pytest.mark.parametrize("game", [glass_table, pod, overhead])
def test_nothing_before_the_reveal_depends_on_a_hidden_hand(sit, caplog, game):
    caplog.set_level(logging.INFO, "filelock")  # It names its own address in memory.
    caplog.set_level(logging.DEBUG)
    first = game(sit, caplog, [2, 3, 5, 5, 6], [1, 2, 4, 4, 6])
    second = game(sit, caplog, [4, 4, 4, 1, 1], [5, 5, 5, 5, 3])
    assert first.notes != second.notes and first.all == second.all
    for outsider in (first, second):
        outsider.reveal()
        outsider.notes += outsider.table.table.screens.since(outsider.shown)[1]
    assert first.all != second.all, "the comparison cannot see even a reveal"


def test_a_seal_cannot_be_guessed_by_trying_every_hand(sit):
    table = sit("camera", "camera", build="table", dice=1)
    table.put(0, [3])
    table.send({"do": "void"})
    table.put(0, [3])
    one, other = (line["digest"] for line in table.table.state.record if line.get("do") == "seal")
    assert one != other and one != digests.seal(table.game["id"], 0, [3], "")
