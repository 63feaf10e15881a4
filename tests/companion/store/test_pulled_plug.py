"""Real processes, killed at random moments. KILLS sets how many times."""

import http.client
import json
import os
import threading
import time
from contextlib import suppress
from random import Random

from companion.record.files import replay
from tests.companion.table.sitting import Sitting
from tests.tables import Process

KILLS = int(os.environ.get("KILLS", "3"))


def watch(table, shown):
    """Notes each view that reaches a screen, until the table dies."""
    connection = http.client.HTTPConnection("127.0.0.1", table.port, timeout=60)
    connection.request("GET", "/api/events")
    with suppress(OSError, http.client.HTTPException, ValueError):
        shown.extend(json.loads(line[5:]) for line in connection.getresponse() if line.startswith(b'data: {"'))
    connection.close()


def test_whatever_a_screen_has_shown_survives_kill_9(tmp_path):
    random, shown, hands = Random(1), [], 0
    for _ in range(KILLS):
        with Process("demo", tmp_path, "--autoplay") as table:
            watcher = threading.Thread(target=watch, args=(table, shown))
            watcher.start()
            time.sleep(random.uniform(0.3, 2))
        watcher.join()
        # `serve` makes no move of its own here, so it shows the game just as it was saved.
        with Process("serve", tmp_path) as table:
            view, last, record = table.view, shown[-1], table.get("/api/record").decode()
        assert view["epoch"] == last["epoch"] and view["seq"] >= last["seq"]
        if last["game"] and last["game"]["id"] == view["game"]["id"]:
            lines = record.splitlines()
            then = replay("\n".join(lines[: len(lines) - (view["seq"] - last["seq"])]))
            assert len(then.game.verdicts) + (not then.game.over) == last["game"]["round"]
            assert [str(claim.what) for claim in then.game.round.claims[-8:]] == [
                each["text"] for each in last["game"]["claims"]
            ]
            assert [then.proofs.seals.get(seat) for seat in range(3)] == [
                seat["seal"] for seat in last["game"]["seats"]
            ]
            # A hidden hand that had been lost or changed would not open its seal, or would be disputed.
            assert '"dispute"' not in record
            hands += len(then.proofs.seals)
    assert hands and [view["seq"] for view in shown] == sorted(view["seq"] for view in shown)


def test_a_restart_in_the_countdown_keeps_the_hands_and_the_readings_that_count(tmp_path):
    table = Sitting(tmp_path, ("camera", "camera"), build="table", dice=3)
    table.put(0, [1, 2, 3])
    cup = table.put(1, [4, 5, 6])
    table.keys("2 5")
    table.put(1, table.devices.stage.reroll(cup, {0: 5}))
    table.keys("liar")
    table.close()
    with Process("serve", tmp_path) as served:
        served.post({"do": "open"})
        challenge = served.view["game"]["challenge"]
    assert [cup["dice"] for cup in challenge["cups"]] == [[1, 2, 3]]
    assert [(each["sealed"], each["seen"]) for each in challenge["disputes"]] == [([4, 5, 6], [5, 5, 6])]
