import re
from xml.etree import ElementTree

import pytest
import segno
from click.testing import CliRunner

from companion.cli.card import card

SVG = "{http://www.w3.org/2000/svg}"


def dark_modules(path):
    """A code's path is rows of level strokes, inside a border of two."""
    dark, x, y = set(), 0, 0.0
    for move, across, down, length in re.findall(r"([Mm])(-?\d+) (-?[\d.]+)h(\d+)", path.get("d")):
        x, y = x * (move == "m") + int(across), y * (move == "m") + float(down)
        dark |= {(int(y) - 2, x + step - 2) for step in range(int(length))}
        x += int(length)
    return dark


def modules_of(words, error=None):
    rows = segno.make_qr(words, error=error).matrix
    return {(y, x) for y, row in enumerate(rows) for x, dark in enumerate(row) if dark}


def run(folder, *arguments):
    return CliRunner().invoke(card, ["--data", str(folder), "--output", str(folder / "card.svg"), *arguments])


def test_both_codes_say_the_right_thing_and_the_names_stay_text(tmp_path):
    (tmp_path / "settings.toml").write_text("port = 9000")
    assert run(tmp_path, "--wifi", "<b>Ann;s & co", "--password", "dice:1234", "--address", "10.42.0.1").exit_code == 0
    drawing = ElementTree.parse(tmp_path / "card.svg")
    wifi, address = map(dark_modules, drawing.iter(f"{SVG}path"))
    assert wifi == modules_of(r"WIFI:T:WPA;S:<b>Ann\;s & co;P:dice\:1234;;")
    assert address == modules_of("http://10.42.0.1:9000/", "m")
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
