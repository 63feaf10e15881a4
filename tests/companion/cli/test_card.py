import re
from xml.etree import ElementTree

import cv2
import numpy as np
import pytest
from click.testing import CliRunner

from companion.cli.card import card

SVG = "{http://www.w3.org/2000/svg}"


def scan(path):
    """Draws a code from its path, which is rows of level strokes, and reads it as a phone would."""
    modules, x, y = np.full((80, 80), 255, np.uint8), 0.0, 0.0
    for move, across, down, length in re.findall(r"([Mm])(-?\d+) (-?[\d.]+)h(\d+)", path.get("d")):
        x, y = (x * (move == "m") + float(across), y * (move == "m") + float(down))
        modules[int(y) + 4, int(x) + 4 : int(x) + 4 + int(length)] = 0
        x += int(length)
    return cv2.resize(modules, None, fx=8, fy=8, interpolation=cv2.INTER_NEAREST)


def run(folder, *arguments):
    return CliRunner().invoke(card, ["--data", str(folder), "--output", str(folder / "card.svg"), *arguments])


def test_both_codes_scan_and_the_names_stay_text(tmp_path):
    (tmp_path / "settings.toml").write_text("port = 9000")
    assert run(tmp_path, "--wifi", "<b>Ann;s & co", "--password", "dice:1234", "--address", "10.42.0.1").exit_code == 0
    drawing = ElementTree.parse(tmp_path / "card.svg")
    codes = [cv2.QRCodeDetector().detectAndDecode(scan(path))[0] for path in drawing.iter(f"{SVG}path")]
    assert codes == [r"WIFI:T:WPA;S:<b>Ann\;s & co;P:dice\:1234;;", "http://10.42.0.1:9000/"]
    assert "<b>Ann;s & co" in [text.text for text in drawing.iter(f"{SVG}text")]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--address", "http://pi/"], "bare address"),
        (["--password", "12345678"], "needs --wifi"),
        (["--wifi", "x" * 33], "32 bytes"),
        (["--wifi", "Home", "--password", "short"], "8 to 64"),
        (["--output", "card.pdf"], "must end in .svg"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(tmp_path, arguments, complaint):
    assert complaint in run(tmp_path, *arguments).output
    assert not list(tmp_path.iterdir())
