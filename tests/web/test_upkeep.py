"""The table's own page, through its routes, on a real `serve` process."""

import io
import json
import re
import shutil
import tomllib
import zipfile
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from tests.tables import Client, Process, seats, until

FORMATS = Path(__file__).parents[1] / "formats"
STREAM = "http://ann:hunter2@127.0.0.1:9/key-in-path"
SETTINGS = f'# Ours.\nBuild = "none" # for now\ncameras = "{STREAM}"\nhosts = "dice.test"\n\n[rules]\ndice = 1\n'
CHOICES = {"language": {"code": "es"}, "coach": {"on": True}, "sound": {"on": False}, "timeout": {"seconds": 45}}


@pytest.fixture
def start():
    with ExitStack() as tables:

        def start(folder, settings=SETTINGS):
            folder.mkdir(exist_ok=True)
            (folder / "settings.toml").write_text(settings)
            return tables.enter_context(Process("serve", folder, "--mock-pins"))

        yield start


def step(table, do, **fields):
    return table.post({"do": do, **fields}, "/api/table")


def restarting(table, do, **fields):
    status, before = step(table, do, **fields)
    assert status == 200, before

    def is_back():
        with suppress(OSError):
            return table.get("/api/table")["start"] != before["start"]

    until(is_back)


def check(table, download):
    answer = table.request("POST", "/api/table/check", download, {"Content-Type": "application/zip"})
    return answer.status, json.loads(answer.body)


def play(table):
    """A game of one die each."""
    table.do("setup", seats=seats("manual", "manual"), rules={"dice": 1})
    table.do("start")
    opener = table.view["game"]["on_turn"]
    table.do("bid", seat=opener, count=1, face=2)
    table.do("liar", seat=1 - opener)
    table.do("show_all", dice=[3, 4])
    return table.view["game"]["id"]


def games(table):
    return [game["id"] for game in table.get("/api/history")["games"]]


def chosen(table):
    view = table.view
    switches = (view["table"][key] for key in ("language", "coach", "sound", "timeout"))
    return view["setup"]["preset"], *switches, view["setup"]


def parts(download):
    with zipfile.ZipFile(io.BytesIO(download)) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


def zipped(files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def test_a_download_moves_games_league_and_settings_to_another_table_and_can_be_taken_back(start, tmp_path):
    shutil.copytree(FORMATS / "data-1", tmp_path / "old")
    old = start(tmp_path / "old")
    if old.get("/api/table")["playing"]:
        old.do("end")
    play(old)
    assert old.post({"do": "rename", "name": "Ann", "to": "Anna"}, "/api/league/edits")[0] == 200
    old.do("setup", preset="perudo", logo=6)
    for do, fields in CHOICES.items():
        old.do(do, **fields)
    download = old.get("/api/table/download.zip")
    everything = b"".join(parts(download).values())
    assert b"hunter2" not in everything and b"key-in-path" not in everything

    new = start(tmp_path / "new", 'build = "none"\nhosts = "new.test"\ncameras = "rtsp://me:sesame@127.0.0.1:9"')
    tablet = Client(new.port, "new.test")
    new.do("pair", code=tablet.do("pair_code")["code"])
    own = play(new)
    status, offer = check(tablet, download)
    assert (status, offer["games"], offer["streams"]) == (200, len(games(old)), ["http://127.0.0.1:9"])
    assert games(new) == [own]
    restarting(tablet, "restore", offer=offer["id"])
    assert (games(tablet), tablet.get("/api/players")) == (games(old), old.get("/api/players"))
    assert chosen(tablet) == chosen(old) and chosen(old)[:2] == ("perudo", "es")
    assert (tablet.view["game"], tablet.get("/api/record")) == (None, b"")
    assert tablet.post({"do": "correct_all", "dice": [2, 2]})[0] == 422
    assert "Anna" in json.dumps(tablet.get("/api/players"))
    restored = (tmp_path / "new/settings.toml").read_text()
    assert "# for now" in restored and tomllib.loads(restored)["rules"] == {"dice": 1}
    assert "sesame" in (tmp_path / "new/replaced-1/settings.toml").read_text()

    restarting(tablet, "restore", offer=check(tablet, tablet.get("/api/table/replaced.zip"))[1]["id"])
    assert games(tablet) == [own]
    assert (tablet.view["notice"], chosen(tablet)[1]) == (None, "en")


def test_a_bad_file_a_stranger_and_a_game_are_each_refused_and_change_nothing(start, tmp_path):
    table = start(tmp_path)
    first = play(table)
    good = table.get("/api/table/download.zip")
    files = parts(good)
    for bad, words in (
        (b"", "not a table's download"),
        (good[:-30], "cut short"),
        (good[:60] + b"?" * 20 + good[80:], "damaged"),
        (zipped({"notes.txt": "dice"}), "not a table's download"),
        (zipped(files | {"contents.json": '{"download": 3}'}), "newer release"),
        (zipped(files | {"history.jsonl": ""}), "games are missing"),
        (zipped(files | {"history.jsonl": files["history.jsonl"].replace(b'"bid"', b'"snap"')}), "damaged"),
        (zipped(files | {"settings.toml": "[pins]\nok = 1"}), "GPIO 1"),
        (zipped(files | {"settings.toml": "#" * 70_000}), "larger"),
        (zipped(files | {"calibration.json": "{"}), "calibration.json is missing or damaged"),
        (
            zipped(files | {"history.jsonl": files["history.jsonl"].replace(b'g": [[', b'g": [[7, ')}),
            "damaged",
        ),
        (zipped(files | {"preferences.json": files["preferences.json"].replace(b": 1,", b": 99,")}), '"dice" must'),
        (zipped(files | {"preferences.json": "[]"}), "preferences.json is missing or damaged"),
        (zipped(files | {f"old/{name}": data for name, data in files.items()}), "several downloads"),
    ):
        status, answer = check(table, bad)
        assert status in (400, 413) and words in answer["error"]["message"], (words, answer)
        assert not re.search("index|Error|Expected|NoneType|zlib|CRC", answer["error"]["message"])

    stranger = Client(table.port, "dice.test")
    assert {stranger.request("GET", path).status for path in ("/api/table", "/api/table/download.zip")} == {403}
    assert check(stranger, good)[0] == step(stranger, "switch_off")[0] == 403

    for folder in ("unpacked/", "unpacked\\"):
        offer = check(table, zipped({folder + name: b"\xef\xbb\xbf" + data for name, data in files.items()}))[1]
        assert offer["games"] == 1
    assert step(table, "restore", offer="another")[0] == 409
    table.do("setup", seats=seats("manual", "computer"))
    table.do("start")
    assert check(table, good)[0] == step(table, "restore", offer=offer["id"])[0] == 403
    assert {step(table, do)[0] for do in ("doctor", "keys", "signals")} == {403}
    assert step(table, "settings", build="pod", view="below", cameras=[])[0] == 403
    assert parts(table.get("/api/table/download.zip"))["history.jsonl"] == files["history.jsonl"]
    assert (games(table), (tmp_path / "settings.toml").read_text()) == ([first], SETTINGS)


def test_a_download_past_32_mb_is_restored_and_names_no_file_as_a_camera(start, tmp_path):
    table = start(tmp_path)
    game = play(table)
    files = parts(table.get("/api/table/download.zip"))
    files["history.jsonl"] += (b" " * 999_999 + b"\n") * 33
    status, offer = check(table, zipped(files | {"settings.toml": 'cameras = ["FILE:/etc/a.jpg", "usb:0"]'}))
    assert (status, offer["left_out"]) == (200, ["file:/etc/a.jpg"])
    restarting(table, "restore", offer=offer["id"])
    assert (games(table), table.get("/api/table")["cameras"]) == ([game], ["usb:0"])


def test_settings_are_saved_round_their_comments_and_a_stream_keeps_its_password(start, tmp_path):
    table = start(tmp_path)
    assert table.get("/api/table")["cameras"] == ["http://127.0.0.1:9"]
    for camera, words in (("ribbon", "not a camera"), ("file:/tmp/a.jpg", "settings.toml")):
        assert words in step(table, "settings", build="pod", view="below", cameras=[camera])[1]["error"]["message"]
    assert step(table, "settings", build="overhead", view="below", cameras=["usb:0", "usb:1"])[0] == 400
    table.do("setup", seats=[{"name": "Ann", "cup": "manual"}, {"name": "Ben", "cup": "computer"}])
    restarting(table, "settings", build="pod", view="above", cameras=["http://127.0.0.1:9"])
    assert [seat["cup"] for seat in table.view["setup"]["seats"]] == ["camera", "computer"]
    expected = SETTINGS.replace('"none"', '"pod"').replace('.test"\n', '.test"\nview = "above"\n')
    assert (tmp_path / "settings.toml").read_text().split() == expected.split()
    assert table.view["table"]["build"] == "pod"

    until(lambda: any("stream" in lack for lack in table.view["table"]["lacks"]))
    step(table, "doctor")
    checks = until(lambda: (state := table.get("/api/table"))["busy"] == [] and state["checks"])
    failed = {each["check"]: each["advice"] for each in checks if not each["ok"]}
    assert "address and password" in failed["camera"] and "keys" not in failed and "hunter2" not in str(checks)


def test_keys_go_to_their_test_and_afterwards_to_the_table_again(start, tmp_path):
    table = start(tmp_path)
    step(table, "keys")
    for key in ("ok", "3", "liar4"):
        table.post({"key": key}, "/api/demo/pin")
    heard = {key["key"]: key["pin"] for key in table.get("/api/table")["keys"] if key["presses"]}
    assert (heard, table.view["phase"], table.view["keypad"]) == ({"ok": 11, "3": 31, "liar4": 36}, "setup", None)
    step(table, "stop_keys")
    table.post({"key": "ok"}, "/api/demo/pin")
    until(lambda: table.view["phase"] != "setup" or table.view["keypad"])
