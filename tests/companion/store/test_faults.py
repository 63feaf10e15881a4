import json
import os
import resource
import shutil
import sqlite3
from contextlib import closing, contextmanager

import pytest

from companion.errors import DiskError
from companion.runtime.loop import Loop
from companion.store import album, archive
from tests.companion.table.sitting import Sitting
from tests.games import bid
from tests.programs import missing
from tests.tables import Process, run, seats, until


@contextmanager
def full_disk():
    """No file of this process can be written, as the system itself then reports."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def played(folder, finish=False):
    with closing(Sitting(folder, ("manual", "manual"), dice=1)) as table:
        if finish:
            table.keys("1 5, liar, ok, +, ok, ok")
            table.send({"do": "opener", "seat": 0})
        table.send(bid(0, 1, 3))
        return table.view


def reopened(folder):
    with closing(Loop(folder)) as table:
        return json.loads(table.screens.latest), table.league.page(None, 9)


def test_a_full_disk_refuses_the_move_and_then_offers_readings_and_timers_again(tmp_path):
    with closing(Sitting(tmp_path, ("camera", "camera"), build="table", dice=1)) as table:
        table.put(1, [2])
        with full_disk():
            table.put(0, [5])
            table.keys("1 5")
        assert "disk is full" in table.view["notice"]["text"]
        assert (table.claims, table.game["seats"][0]["seal"]) == ([], None)
        table.wait(2)
        assert table.game["seats"][0]["seal"] and table.view["notice"] is None
        table.keys("1 5, liar")
        with full_disk():
            table.wait(10)
        assert not table.game["challenge"]["open"]
        table.wait(2)
        view = table.view
    assert view["game"]["ranking"] == [[0], [1]] and reopened(tmp_path)[0]["seq"] == view["seq"]


def test_a_server_answers_507_and_takes_the_same_id_when_there_is_room(tmp_path):
    if not hasattr(resource, "prlimit"):
        missing("this system cannot limit another process")
    with Process("serve", tmp_path) as table:
        action, seq = {"do": "sound", "on": False, "id": "a"}, table.view["seq"]
        limits = resource.prlimit(table.process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        status, answer = table.post(action)
        assert (status, answer["error"]["kind"], table.view["seq"]) == (507, "disk_full", seq)
        assert table.view["table"]["sound"] and table.view["notice"]
        resource.prlimit(table.process.pid, resource.RLIMIT_FSIZE, limits)
        assert table.post(action) == (200, {"seq": seq + 1, "turn": 0})


def test_a_first_start_on_a_full_disk_names_the_folder_and_promises_nothing(tmp_path):
    with full_disk(), pytest.raises(DiskError, match=f"cannot start in {tmp_path}: its disk is full") as refusal:
        Loop(tmp_path)
    assert "safe" not in str(refusal.value) and reopened(tmp_path)[0]["notice"] is None


@pytest.fixture
def small_disk(tmp_path):
    if os.system(f"mount -t tmpfs -o size=2m tmpfs {tmp_path} 2>/dev/null"):
        pytest.skip("mounting a small disk needs root")
    yield tmp_path
    os.system(f"umount -l {tmp_path}")


def test_pictures_are_dropped_before_a_move_is_refused(small_disk):
    with closing(Sitting(small_disk, ("manual", "manual"))) as table:
        (small_disk / "pictures").mkdir()
        with pytest.raises(OSError, match="No space"):
            for number in range(1000):
                (small_disk / f"pictures/{number}.jpg").write_bytes(bytes(50_000))
        table.keys("1 2, 1 3, 1 4, 1 5")
        assert len(table.claims) == 4 and not (small_disk / "pictures/0.jpg").exists()


def test_a_table_starts_on_a_read_only_disk_and_recovers(small_disk):
    before = played(small_disk)
    assert os.system(f"mount -o remount,ro {small_disk}") == 0
    with Process("serve", small_disk) as table:
        assert table.view["game"] == before["game"]
        assert table.post(bid(1, 2, 3))[0] == 507
        os.system(f"mount -o remount,rw {small_disk}")
        assert table.post(bid(1, 2, 3))[0] == 200


DAMAGE = {
    "noise": lambda data: bytes(reversed(data)),
    "cut short": lambda data: data[:5000],
    "emptied": lambda data: b"",
    "one digit": lambda data: data.replace(b'"face": 3', b'"face": 4'),
    "a page": lambda data: data[:4096] + b"\xff" * 4096 + data[8192:],
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_database_is_set_aside_and_its_backup_opens(tmp_path, damage):
    before, path = played(tmp_path), tmp_path / "table.db"
    path.write_bytes(damaged := damage(path.read_bytes()))
    view, _ = reopened(tmp_path)
    assert view["game"] == before["game"] and view["epoch"] != before["epoch"] and "backup" in view["notice"]["text"]
    assert (tmp_path / "damaged-1/table.db").read_bytes() == damaged
    assert reopened(tmp_path)[0]["epoch"] == view["epoch"]


def test_with_no_good_backup_the_table_starts_afresh_and_deletes_nothing(tmp_path):
    played(tmp_path)
    spoilt = [tmp_path / "table.db", *tmp_path.glob("backups/table*")]
    for path in spoilt:
        path.write_bytes(b"spoilt" * 999)
    view, _ = reopened(tmp_path)
    assert view["phase"] == "setup" and "no good backup" in view["notice"]["text"]
    assert sum(path.read_bytes().startswith(b"spoilt") for path in tmp_path.rglob("*") if path.is_file()) >= len(spoilt)


@pytest.mark.parametrize("backed_up", [False, True])
def test_damaged_history_loses_no_game(tmp_path, monkeypatch, backed_up):
    monkeypatch.setattr(archive, "BACKUP_EVERY_GAMES", 1 if backed_up else 99)
    played(tmp_path, finish=True)
    if backed_up:
        with closing(Loop(tmp_path)) as table:
            until(lambda: table.step() or any(tmp_path.glob("backups/history*.backup")))
    (tmp_path / "history.db").write_bytes(b"spoilt" * 999)
    assert len(reopened(tmp_path)[1]) == 1 and any(tmp_path.glob("damaged-*/history.db"))


@pytest.mark.parametrize("name", ["table.db", "history.db"])
def test_a_database_from_a_newer_version_is_refused_by_name(tmp_path, name):
    played(tmp_path, finish=True)
    with closing(sqlite3.connect(tmp_path / name)) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(DiskError, match=f"{name} is in format version 99, from a newer release"):
        Loop(tmp_path)
    assert not any(tmp_path.glob("damaged*"))


def test_a_newer_version_that_is_still_only_in_the_wal_is_refused_too(tmp_path):
    played(tmp_path, finish=True)
    with closing(sqlite3.connect(tmp_path / "table.db")) as db:
        db.execute("PRAGMA user_version = 4")
        with pytest.raises(DiskError, match="format version 4, from a newer release"):
            Loop(tmp_path)


def test_a_second_process_on_the_same_data_is_refused(tmp_path):
    with Process("serve", tmp_path) as table:
        second = run("serve", "--data", tmp_path, "--port", 0, "--listen", "127.0.0.1")
        assert second.returncode == 2 and "already running" in second.stderr
        table.do("setup", seats=seats("manual", "manual"))


def test_the_log_cannot_be_rewritten(tmp_path):
    played(tmp_path)
    with closing(sqlite3.connect(tmp_path / "table.db")) as db, pytest.raises(sqlite3.Error, match="append-only"):
        db.execute("UPDATE log SET line = ''")


def test_pictures_stay_under_their_cap_and_the_newest_are_kept(tmp_path):
    if shutil.disk_usage(tmp_path).free < 2 * album.SPARE_BYTES:
        missing("the disk is nearly full")
    with closing(album.Album(tmp_path, 10_000)) as pictures:
        for number in range(30):
            pictures.keep(f"{number}.jpg", lambda: bytes(1000))
            until((tmp_path / f"{number}.jpg").exists)
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) <= 10_000
    assert pictures.has("29.jpg") and not pictures.has("0.jpg")
