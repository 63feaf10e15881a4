"""Who may see a whole frame, and when, on a real table with a camera."""

import pytest

from tests.hardware.rigs import FileRig
from tests.hardware.scenes import ROLL, scene
from tests.tables import Client, Process, Served, until

PATH, PICTURE = "/api/calibration", "/api/calibration/0.jpg"


@pytest.fixture
def rig(tmp_path):
    rig = FileRig(tmp_path / "now.bmp")
    rig.show(scene().empty)
    (tmp_path / "settings.toml").write_text(f'cameras = "{rig.source}"\nhosts = "dice.test"')
    return rig


def step(table, do, **fields):
    assert table.post({"do": do, **fields}, PATH)[0] == 200
    # Once it is saved, the table stays busy until it starts again.
    return until(lambda: (not (state := table.get(PATH))["busy"] or state["saved"]) and state)


def test_a_whole_frame_needs_a_paired_screen_no_game_and_cleared_windows(rig, tmp_path):
    with Process("serve", tmp_path) as table:
        rig.show(scene().cup)
        assert "still dice" in step(table, "begin")["trouble"]
        assert "Clear the windows" in step(table, "roll", dice=ROLL)["trouble"]
        assert table.request("GET", PICTURE).status == 404

        rig.show(scene().empty)
        assert step(table, "begin")["open"]
        assert table.get(PICTURE).startswith(b"\xff\xd8")
        stranger = Client(table.port, "dice.test")
        assert [stranger.request("GET", path).status for path in (PATH, PICTURE)] == [403, 403]
        assert stranger.post({"do": "stop"}, PATH)[0] == 403

        for malformed in ({}, {"do": []}, {"do": "roll", "dice": [7, 1]}, {"do": "place", "windows": [{"camera": 0}]}):
            assert table.post(malformed, PATH)[0] == 400
        assert "test roll" in step(table, "save")["trouble"]

        # A game that comes and goes between two requests may leave its hands on the windows.
        table.do("start")
        table.do("end")
        assert table.request("GET", PICTURE).status == 404

        assert step(table, "begin")["open"]
        table.do("start")
        assert [table.request("GET", path).status for path in (PATH, PICTURE)] == [403, 403]
        assert table.post({"do": "begin"}, PATH)[0] == 403
    assert not (tmp_path / "calibration.json").exists()


def test_a_simulated_table_says_that_it_has_nothing_to_calibrate(tmp_path):
    with Served(tmp_path) as table:
        status, answer = table.post({"do": "begin"}, PATH)
    assert status == 404
    assert "simulated" in answer["error"]["message"]
