"""Flips, cuts and deletions of every file in the data folder. DAMAGES sets how many of each, for each file."""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from companion.runtime.loop import Loop
from companion.store import copies, journal, shelf
from companion.table.devices import KEYPAD
from tests.games import bid, liar, show
from tests.tables import seats, until

DAMAGES = int(os.environ.get("DAMAGES", "3"))
KEPT = Path(__file__).parents[2] / "formats"


def send(table, *actions):
    for action in actions:
        # The table is not stepped, so it makes a backup only when the test says so.
        table._requests.answer(action, KEYPAD)


def play_round(table):
    send(table, {"do": "opener", "seat": 0}, bid(0, 1, 5), liar(1), show(0, 2), show(1, 3))


def play_games(table, count):
    for _ in range(count):
        send(table, {"do": "setup", "seats": seats("manual", "manual"), "rules": {"dice": 1}}, {"do": "start"})
        play_round(table)
    strike = {"do": "rate", "game": table._table.state.last.header.id, "rated": False}
    table._table.keep_edit(shelf.pack_edit(strike["game"][::-1], strike))


def back_up(table):
    archive = table._table._ledger._archive
    archive._worker.submit(archive._back_up).result()
    kept = table._table._ledger._journal
    assert kept.back_up()
    kept._copying.result()


def contents(table):
    """All that the two databases hold, as users get it, and the notice."""
    games = [table.league.game(each.id) for each in table.league.page(None, 99)]
    table.step()
    table.step()
    view, state = json.loads(table.screens.latest), table.state
    history = [(game.summary, game.record) for game in games], table.league.edits()[0].made
    return {"table": (state.seq, state.record, state.room), "history": history, "view": view}


def reopened(folder):
    with closing(Loop(folder)) as table:
        found = contents(table)
    return found, (found["view"]["notice"] or {}).get("text", "")


@pytest.fixture(scope="module")
def night(tmp_path_factory):
    """A folder as `kill -9` leaves it, with moves and games that are in no backup yet; and the same, closed."""
    folders = tmp_path_factory.mktemp("night")
    with closing(Loop(folders / "closed")) as table:
        play_games(table, 2)
    with closing(Loop(folders / "closed")) as table:
        for _ in range(2):
            play_games(table, 2)
            back_up(table)
        play_games(table, 2)
        send(table, {"do": "setup", "rules": {"dice": 3}}, {"do": "start"}, {"do": "opener", "seat": 0})
        send(table, bid(0, 1, 5), liar(1), {"do": "open"})
        kept = table._table._ledger._journal
        assert kept.back_up() and not kept._copying.result()
        send(table, show(0, 2, 2, 2), show(1, 3, 3, 3))
        table.league.players()
        shutil.copytree(folders / "closed", folders / "killed")
        whole = contents(table)
    assert len(whole["history"][0]) == 8 and len(whole["history"][1]) == 4 and whole["view"]["game"]["round"] == 2
    return folders, whole


@pytest.fixture
def killed(night, tmp_path):
    return shutil.copytree(night[0] / "killed", tmp_path / "data")


def flip(path, random):
    data = bytearray(path.read_bytes())
    # Most of a small database is empty, so aim at what is not.
    places = [place for place in (random.randrange(len(data)) for _ in range(200)) if data[place]] or [0]
    data[places[0]] ^= 1 << random.randrange(8)
    path.write_bytes(data)


def cut(path, random):
    os.truncate(path, random.randrange(path.stat().st_size))


def delete(path, _random):
    path.unlink()


@pytest.mark.parametrize("state", ["killed", "closed"])
def test_the_result_of_any_damage_is_the_whole_data_or_a_notice_of_what_was_lost(night, tmp_path, state):
    (folders, whole), random, told = night, Random(14), []
    paths = sorted(path for path in (folders / state).rglob("*") if path.is_file())
    assert {"table.db", "table.mark", "history.db", "history.older.backup"} < {path.name for path in paths}
    for path in paths:
        for damage in [delete] + [flip, cut] * DAMAGES * bool(path.stat().st_size):
            folder = shutil.copytree(folders / state, tmp_path / "data")
            damage(folder / path.relative_to(folders / state), random)
            found, notice = reopened(folder)
            case = f"{damage.__name__} {path.name}: {notice}"
            assert found["history"] == whole["history"] and "games are lost" not in notice, case
            voided = found["table"][1][-1] == {"do": "void"}
            if lost := whole["view"]["seq"] + voided - found["view"]["seq"]:
                assert found["view"]["epoch"] != whole["view"]["epoch"] and lost <= 2, case
                assert ("last 2 changes" if lost == 2 else "last change was") in notice and voided, case
            else:
                assert found["table"] == whole["table"] and "are lost" not in notice, case
            told.append(lost)
            shutil.rmtree(folder)
    assert any(told) == (state == "killed")


def test_a_round_whose_hands_may_have_been_seen_is_void_and_the_notice_outlasts_moves_and_restarts(killed):
    (killed / "table.db-wal").unlink()
    found, notice = reopened(killed)
    assert (found["view"]["phase"], found["view"]["game"]["total"]) == ("shake", 6)
    assert "Play had reached round 2. The round that was on is void" in notice
    assert reopened(killed)[0]["table"] == found["table"]
    with closing(Loop(killed)) as table:
        send(table, bid(0, 1, 5))
        assert contents(table)["view"]["notice"]["text"] == notice
        send(table, {"do": "dismiss"})
    assert reopened(killed)[1] == ""


def test_with_no_backup_at_all_a_lost_wal_is_still_told(killed):
    (killed / "table.db-wal").unlink()
    shutil.rmtree(killed / "backups")
    assert "were in no backup, and are lost" in reopened(killed)[1]


def test_without_its_mark_the_table_says_that_it_cannot_check(killed):
    (killed / "table.mark").unlink()
    assert "cannot be checked" in reopened(killed)[1]


def test_no_backup_is_replaced_by_an_older_state(killed):
    latest = killed / "backups/table.latest.backup"
    before = copies.claimed_position(latest, journal._SCHEMA)
    (killed / "table.db-wal").unlink()
    reopened(killed)
    assert min(copies.claimed_position(path, journal._SCHEMA) for path in killed.glob("backups/table*")) >= before


def spoil(path, old, new):
    assert old in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old, new, 1))


@pytest.mark.parametrize(
    ("name", "change"), [("table", "kept SET value = value || ' '"), ("history", "games SET id = 1 + id")]
)
def test_damage_while_running_never_reaches_a_backup(night, killed, name, change):
    with closing(Loop(killed)) as table:
        with closing(sqlite3.connect(killed / f"{name}.db")) as db, db:
            db.execute(f"UPDATE OR IGNORE {change}")
        back_up(table)
        back_up(table)
        found = contents(table)
    assert f"{name}.db" in found["view"]["notice"]["text"] and found["history"] == night[1]["history"]
    schema = shelf.SCHEMA if name == "history" else journal._SCHEMA
    assert [copies.is_sound(path, schema) for path in killed.glob(f"backups/{name}*")] == [True, True]


def test_games_that_are_in_no_good_copy_are_counted_on_the_screen(night, tmp_path):
    folder = shutil.copytree(night[0] / "closed", tmp_path / "data")
    for path in (folder / "history.db", folder / "backups/history.latest.backup"):
        path.unlink()
    found, notice = reopened(folder)
    assert len(found["history"][0]) == 6 and "2 finished games are lost. 1 change to the league is lost" in notice


def test_a_flip_that_version_1_copied_to_its_backups_loses_no_game(tmp_path):
    whole, _notice = reopened(shutil.copytree(KEPT / "data-1", tmp_path / "whole"))
    folder = shutil.copytree(KEPT / "data-1", tmp_path / "data")
    spoil(folder / "history.db", b'"ranking"', b'"rankinf"')
    (folder / "backups").mkdir()
    shutil.copy(folder / "history.db", folder / "backups/history.latest.backup")
    found, notice = reopened(folder)
    assert found["history"] == whole["history"] and "history.db was damaged" in notice


@pytest.mark.parametrize(("place", "bit"), [(18, 4), (63, 4), (60, 1), (63, 2)])
def test_a_flip_in_the_header_is_no_newer_release_and_no_read_only_disk(night, tmp_path, place, bit):
    folder = shutil.copytree(night[0] / "closed", tmp_path / "data")
    data = bytearray((folder / "table.db").read_bytes())
    data[place] ^= bit
    (folder / "table.db").write_bytes(data)
    found, notice = reopened(folder)
    assert found["table"] == night[1]["table"] and "nothing was lost" in notice


def test_a_long_history_is_checked_in_the_background(night, killed, monkeypatch):
    monkeypatch.setattr("companion.store.archive.CHECKED_AT_START", 0)
    monkeypatch.setattr("companion.store.archive.FIRST_CHECK_S", 0)
    (killed / "history.db-wal").unlink()
    with closing(Loop(killed)) as table:
        assert "No game was lost" in until(lambda: table.step() or table.view.notice).text
        assert contents(table)["history"] == night[1]["history"]
