"""In a copy of the source, a game is added as contributing.md says: its folder, its script, and the one list."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.games import liar, move
from tests.tables import Process, seats

ROOT = Path(__file__).parents[1]
COMMAND = [sys.executable, "-P", "-m", "companion.cli"]


def source_with_the_tiny_game(folder):
    """Returns the environment in which a command runs that copy."""
    for package in ("companion", "web"):
        shutil.copytree(ROOT / package, folder / package)
    shutil.copytree(ROOT / "tests/tiny_game", folder / "companion/games/pips")
    shutil.move(folder / "companion/games/pips/pips.js", folder / "web/static/games")
    registry = folder / "companion/games/registry.py"
    registry.write_text(registry.read_text().replace('"poker"]', '"poker", "pips"]'))
    return {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, (folder, ROOT)))}


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    return source_with_the_tiny_game(tmp_path_factory.mktemp("source"))


def test_it_is_set_up_played_amended_kept_and_told(environment, tmp_path):
    with Process("serve", tmp_path, program=COMMAND, env=environment) as table:
        table.do("setup", game="pips", seats=seats("manual", "manual"))
        table.do("start")
        table.do("opener", seat=0)
        for action in (
            move(0, "promise", pips=4),
            liar(1),
            {"do": "amend", "pips": 9},
            {"do": "show_all", "dice": [3, 5]},
        ):
            assert table.post(action)[0] == 200
        assert table.view["say"] == "8 pips in all. Ann loses a die. Ann is out."
        (past,) = table.get("/api/history")["games"]
        assert table.get(f"/api/history/{past['id']}")["rounds"][0]["claims"][-1]["text"] == "9 pips"


def test_it_is_played_by_its_own_bot_with_dealt_dice(environment):
    arguments = ["simulate", "--game", "pips", "--games", "2", "--players", "3", "--cups", "phone", "--json"]
    done = subprocess.run([*COMMAND, *arguments], env=environment, capture_output=True, text=True, check=True)
    assert [json.loads(done.stdout)[key] for key in ("games", "rounds", "wrong_verdicts")] == [2, 4, 0]
