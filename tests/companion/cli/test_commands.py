import json
import signal
import socket

import pytest

from companion.record.files import as_text
from tests.games import bid, header, liar, show
from tests.tables import Process, run, until


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("replay missing.jsonl", "No such file"),
        ("serve --config missing.toml", "No such file"),
        ("serve --port 70000", "--port"),
        ("serve --port 0 --listen 127.0.0.1 --data /dev/null/data", "data folder"),
        ("simulate --games 0", "--games"),
        ("simulate --game poker --players 5", "2 to 4"),
        ("simulate --game poker --cups phone", "only the bid game"),
        ("simulate --record /dev/null/records", "Not a directory"),
        ("dance", "No such command"),
    ],
)
def test_bad_input_exits_with_2_and_one_line(arguments, cause):
    done = run(*arguments.split())
    assert done.returncode == 2 and cause in done.stderr and done.stderr.count("\n") == 1


@pytest.mark.parametrize("command", ["serve", "demo"])
def test_a_port_in_use(tmp_path, command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run(command, "--port", taken.getsockname()[1], "--listen", "127.0.0.1", "--data", tmp_path)
    assert done.returncode == 2 and "already in use" in done.stderr and done.stderr.count("\n") == 1


def test_replay_goes_on_after_a_bad_record(tmp_path):
    (bad := tmp_path / "b.jsonl").write_text(as_text([header(), bid(0, 3, 5), bid(1, 3, 2)]))
    (good := tmp_path / "a.jsonl").write_text(
        as_text([header(dice=2), bid(0, 2, 5), liar(1), show(0, 1, 5), show(1, 2, 2)])
    )
    done = run("replay", bad, good, "--json")
    first, second = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, first["error"]["line"]) == (2, 3)
    assert second == {"file": str(good), "rounds": [{"loser": 1, "stacks": [2, 1]}], "ranking": None, "verified": 0}


@pytest.mark.parametrize("arguments", ["--game bid", "--game bid --build pod", "--game poker --players 2"])
@pytest.mark.long
def test_simulated_games_are_judged_right_and_their_records_replay(tmp_path, arguments):
    done = run("simulate", *arguments.split(), "--games", 1, "--preset", "quick", "--record", tmp_path, "--json")
    tally = json.loads(done.stdout)
    assert (tally["games"], tally["misread"], tally["wrong_verdicts"]) == (1, 0, 0)
    assert tally["frames"] > tally["cups"] >= tally["rounds"] and tally["presses"] >= tally["moves"]
    replayed = json.loads(run("replay", *tmp_path.iterdir(), "--json").stdout)
    assert replayed["ranking"] and len(replayed["rounds"]) == tally["rounds"]


def test_serve_says_what_it_lacks_and_stops_cleanly(tmp_path):
    (tmp_path / "settings.toml").write_text(f'cameras = "file:{tmp_path}/none.png"\n[rules]\npreset = "quick"')
    with Process("serve", tmp_path) as table:
        until(lambda: len(table.view["table"]["lacks"]) == 2)
        assert table.view["setup"]["rules"]["dice"] == 3
        table.process.send_signal(signal.SIGTERM)
        assert table.process.wait(60) == 0


def test_the_demo_lets_you_peek_and_reroll_only_your_own_cup_and_keeps_it_over_a_restart(tmp_path):
    with Process("demo", tmp_path, "--build", "pod") as table:
        table.do("setup", game="poker")
        table.do("start")
        table.do("opener", seat=0)
        first = until(lambda: table.get("/api/demo/cup?seat=0")["dice"])
        assert table.request("GET", "/api/demo/cup?seat=1").status == 403
        for _ in range(2):
            dice = table.post({"seat": 0, "dice": [0, 1]}, "/api/demo/roll")[1]["dice"]
        assert dice[2:] == first[2:] and table.view["game"]["rolls"] == 3
        assert table.post({"seat": 0, "dice": [0]}, "/api/demo/roll")[0] == 422
    with Process("demo", tmp_path, "--build", "pod") as table:
        assert table.get("/api/demo/cup?seat=0")["dice"] == dice
