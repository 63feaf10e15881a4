import pytest
from click.testing import CliRunner

from companion.cli.calibrate import calibrate
from companion.store.calibration import load_calibration
from tests.hardware.rigs import FileRig
from tests.hardware.scenes import ROLL, scene
from tests.tables import Served


@pytest.fixture
def rig(tmp_path):
    rig = FileRig(tmp_path / "now.bmp")
    rig.show(scene().cup)
    (tmp_path / "settings.toml").write_text(f'cameras = "{rig.source}"')
    return rig


def run(folder, *arguments, typed=None):
    return CliRunner().invoke(calibrate, ["--data", str(folder), *map(str, arguments)], input=typed)


def test_the_conversation_outlasts_a_slip_and_a_wrong_roll(rig, tmp_path):
    result = run(tmp_path, "--preview", tmp_path / "seen", typed="\n\n1 1 3 5 9\n1 2 3 5 6\ny\n6,5,3,1,1\n\n")
    assert result.exit_code == 0, result.output
    assert "must make 7" in result.output
    assert load_calibration(tmp_path / "calibration.json").windows[0].die_px == pytest.approx(72, rel=0.1)
    assert (tmp_path / "seen" / "camera-1.jpg").exists()


def test_a_wrong_view_is_caught_and_nothing_is_saved(rig, tmp_path):
    rig.show(scene(view="above").cup)
    result = run(tmp_path, "--window", "320,240,225", "--roll", "".join(map(str, ROLL)))
    assert result.exit_code == 1
    assert 'view = "above"' in result.output
    assert not (tmp_path / "calibration.json").exists()


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [(["--roll", "1 7"], "faces of two to six"), (["--window", "1,2"], "RADIUS"), (["--window", "1,2,nan"], "RADIUS")],
)
def test_a_malformed_option_is_named(rig, tmp_path, arguments, complaint):
    result = run(tmp_path, *arguments)
    assert result.exit_code == 2
    assert complaint in result.output


def test_a_stopped_game_keeps_its_hands_hidden(rig, tmp_path):
    with Served(tmp_path) as table:
        table.do("start")
    assert "a game is on" in run(tmp_path, "--preview", tmp_path / "seen").output
    assert not (tmp_path / "seen").exists()


def test_a_camera_that_is_missing_is_named_before_any_question(rig, tmp_path):
    rig.plug(False)
    output = run(tmp_path).output
    assert "now.bmp cannot be read" in output
    assert "Enter" not in output
