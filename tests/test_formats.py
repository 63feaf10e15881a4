"""A file of each released format. These must open in every later release, so never make them anew."""

import shutil
from pathlib import Path

from companion.record import files
from companion.rules.options import Rules
from companion.settings import load_settings
from tests.games import liar
from tests.tables import Served

KEPT = Path(__file__).parent / "formats"


def test_record_version_1():
    results = files.results(files.replay(files.load(KEPT / "record-1.jsonl")))
    assert [each["loser"] for each in results["rounds"]] == [3, 1, 2, 0, 1, 2, 3]
    assert (results["ranking"], results["verified"]) == ([[0], [3], [2], [1]], 20)


def test_settings_version_1():
    settings = load_settings(KEPT / "settings-1.toml")
    assert (settings.build, settings.cameras, settings.port) == ("table", ("pi", "usb:/dev/video2"), 8123)
    assert settings.rules == Rules(dice=4, open_on_ones=False, palifico=True, spot_on="regain")


def test_database_version_1(tmp_path):
    with Served(shutil.copytree(KEPT / "data-1", tmp_path / "data")) as table:
        view = table.view
        assert (view["seq"], view["game"]["claims"][0]["text"], view["notice"]) == (108, "2 fours", None)
        (past,) = table.get("/api/history")["games"]
        assert table.get(f"/api/history/{past['id']}.jsonl") == (KEPT / "record-1.jsonl").read_bytes()
        table.post(liar(1))
        table.do("open")
        assert table.view["game"]["challenge"]["cups"][0]["dice"] == [3, 5]
