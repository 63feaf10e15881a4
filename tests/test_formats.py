"""A file of each released format. These must open in every later release, so never make them anew."""

import json
import shutil
from pathlib import Path

from companion.games.bid.options import BidRules
from companion.record import files
from companion.settings import load_settings
from companion.table.room import restored_room, saved_room
from tests.games import liar
from tests.tables import Served
from tests.web.test_league import edit, play, standings

KEPT = Path(__file__).parent / "formats"


def test_record_version_1():
    results = files.results(files.replay(files.load(KEPT / "record-1.jsonl")))
    assert [each["loser"] for each in results["rounds"]] == [3, 1, 2, 0, 1, 2, 3]
    assert (results["ranking"], results["verified"]) == ([[0], [3], [2], [1]], 20)


def test_settings_version_1():
    settings = load_settings(KEPT / "settings-1.toml")
    assert (settings.build, settings.cameras, settings.port) == ("table", ("pi", "usb:/dev/video2"), 8123)
    assert settings.rules == BidRules(dice=4, open_on_ones=False, palifico=True, spot_on="regain", spot_on_by="anyone")


def test_database_version_1(tmp_path):
    with Served(shutil.copytree(KEPT / "data-1", tmp_path / "data")) as table:
        view = table.view
        assert (view["seq"], view["game"]["claims"][0]["text"], view["notice"]) == (108, "2 fours", None)
        (past,) = table.get("/api/history")["games"]
        assert table.get(f"/api/history/{past['id']}.jsonl") == (KEPT / "record-1.jsonl").read_bytes()
        table.post(liar(1))
        table.do("open")
        assert table.view["game"]["challenge"]["cups"][0]["dice"] == [3, 5]


def within(old, new):
    """What the new answer says of all that the old one had. A later release may add fields and options."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: within(each, new.get(key, "missing")) for key, each in old.items()}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [within(*pair) for pair in zip(old, new, strict=True)]
    return new


def test_a_folder_that_version_1_left_in_a_challenge_answers_as_that_version_did(tmp_path):
    answers = json.loads((KEPT / "data-1-in-a-challenge.json").read_text("utf-8"))
    folder = shutil.copytree(KEPT / "data-1-in-a-challenge", tmp_path / "data")
    with Served(folder, "table", 4, countdown=30) as table:
        state = answers.pop("/api/state")
        del answers["/api/rules"]
        # CHANGELOG.md names these repeats as gone.
        del state["game"]["can"]["liar"], state["game"]["can"]["counted"]
        for game in answers.values():
            for verdict in game.get("rounds", ()) if isinstance(game, dict) else ():
                assert verdict.pop("claim") == verdict["claims"][-1]
        assert within(state["game"], table.view["game"]) == state["game"]
        assert [table.view[key] for key in ("seq", "epoch", "turn")] == [state[key] for key in ("seq", "epoch", "turn")]
        for path, answer in answers.items():
            now = table.get(path)
            assert within(answer, now if isinstance(now, dict) else now.decode()) == answer, path
        assert table.post({**liar(1), "id": "tap"}) == (200, {"seq": state["seq"], "turn": state["turn"]})
        assert [device["label"] for device in table.get("/api/me")["devices"]] == ["iPad"]
        table.do("open")
        (dispute,) = table.view["game"]["challenge"]["disputes"]
        assert (dispute["sealed"][:2], dispute["seen"][:2]) == ([2, 3], [3, 5])
        table.do("show", seat=0, dice=dispute["sealed"])
        assert table.view["game"]["challenge"]["ask"]["seat"] == 1


def test_record_version_2():
    game = files.replay(files.load(KEPT / "record-2.jsonl")).game
    assert [(verdict.holds, verdict.loser) for verdict in game.verdicts] == [(True, 1), (False, 0)]
    assert game.ranking == [[2, 3, 4, 5, 6, 7, 8], [9], [0], [1]]


def test_record_version_2_with_a_bid_that_was_amended_after_the_reveal():
    (verdict,) = files.replay(files.load(KEPT / "record-2-restated.jsonl")).game.verdicts
    assert (str(verdict.round.standing.what), verdict.holds, verdict.loser) == ("3 fives", False, 0)


def test_the_room_of_version_2_keeps_every_name_and_value():
    saved = {
        "seats": [{"name": "Ann", "cup": "camera", "level": None}, {"name": "Ben", "cup": "computer", "level": "hard"}],
        "rules": {"game": "poker", "chips": 7, "truth": "exact", "ante": 1, "double_every": 2},
        "setting_up": False,
        "sound": False,
        "coach": True,
        "timeout": 30,
        "windows": {"Ann": 1},
        "phones": {"Cy": "one"},
        "paired": {"two": "iPad"},
        "photo_phones": {"three": "iPhone"},
        "logo": 6,
        "replaced": {"Cy": "a deal"},
        "places": [[0, 305.5, 98.0, 48.0]],
        "language": "es",
    }
    assert saved_room(restored_room(saved)) == saved


def test_database_version_2_with_every_kind_of_league_edit(tmp_path):
    with Served(shutil.copytree(KEPT / "data-2", tmp_path / "data")) as table:
        view = table.view
        assert (view["seq"], view["game"]["claims"][0]["text"], view["notice"]) == (41, "2 fours", None)
        ten, _, undated = table.get("/api/history")["games"]
        assert (ten["left"], ten["ended_early"], ten["rated"], undated["ended"]) == ([9], True, True, 1798269280)
        assert table.get(f"/api/history/{ten['id']}.jsonl") == (KEPT / "record-2.jsonl").read_bytes()
        first, second = table.get(f"/api/history/{ten['id']}")["rounds"]
        assert (len(first["together"]["dice"]), [cup["seat"] for cup in second["cups"] if cup["unsure"]]) == (10, [5])
        played = {row["name"]: row["played"] for row in table.get("/api/league/standings")["players"]}
        assert (len(played), played["Élodie"], played["Benedict"]) == (11, 2, 3)
        assert [edit["undone"] for edit in table.get("/api/league/edits")["edits"]] == [True, False, False, False]


def test_the_league_of_version_2_stands_as_it_did_and_its_edits_are_undone_by_person(tmp_path):
    """It has default names, both apostrophes, a leaver who never played, and a player whom an undo had split."""
    answers = json.loads((KEPT / "data-2-league.json").read_text("utf-8"))
    with Served(shutil.copytree(KEPT / "data-2-league", tmp_path / "data")) as table:
        assert {path: within(answer, table.get(path)) for path, answer in answers.items()} == answers
        ids = {each["text"]: each["id"] for each in answers["/api/league/edits"]["edits"]}
        for text in ("Élodie was renamed Élodie M.", "Sam was merged into Samuel."):
            edit(table, "undo", edit=ids[text])
        play(table, "Player 2", "O\u2019Neil")
        edit(table, "merge", name="O\u2019Neil", into="O'Neil")
        played = dict(standings(table, "played"))
        assert [played[name] for name in ("Élodie", "Sam", "Samuel", "Ben", "O'Neil")] == [2, 1, 1, 3, 3]


def test_record_version_3_with_rounds_that_had_no_bid():
    game = files.replay(files.load(KEPT / "record-3.jsonl")).game
    assert [(verdict.holds, verdict.loser) for verdict in game.verdicts] == [(None, 1), (False, 2), (True, 0)]
