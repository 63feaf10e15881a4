"""`liars-dice read`, run as a user runs it."""

import json
import os
import pty
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest

from tests.vision.scenes import drawn_dice
from tests.vision.sequences import film, thrown


@pytest.fixture
def read(tmp_path):
    (tmp_path / "more").mkdir()
    cv2.imwrite(str(tmp_path / "a.png"), drawn_dice([5, 2, 2]))
    cv2.imwrite(str(tmp_path / "more/a.jpg"), drawn_dice([6, 1]))
    cv2.imwrite(str(tmp_path / "bare.png"), np.full((200, 200, 3), 120, np.uint8))
    (tmp_path / "notes.jpg").write_text("not a picture")

    def read(*arguments, stderr=subprocess.PIPE):
        command = [sys.executable, "-m", "companion.cli", "read", *arguments]
        environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parents[3])}
        return subprocess.run(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, stderr=stderr, text=True)

    return read


def test_it_prints_a_line_for_each_picture(read):
    done = read("a.png", "more/a.jpg", "bare.png", "--expect", "3")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines() == [
        "a.png: 2 2 5",
        "more/a.jpg: unsure (2 of 3 seen), perhaps 1 6",
        "bare.png: no dice",
    ]


def test_json_has_each_die_and_goes_on_after_a_bad_picture(read):
    done = read("gone.png", "notes.jpg", "a.png", "--view", "below", "--json")
    gone, notes, good = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert "gone.png: No such file" in gone["error"]["message"] and gone["error"]["message"] in done.stderr
    assert "notes.jpg: it is not a JPEG" in notes["error"]["message"] and notes["error"]["message"] in done.stderr
    assert (good["file"], good["status"], good["values"]) == ("a.png", "ok", [2, 5, 5])
    assert sorted((round(die["x"] / 120), die["value"]) for die in good["dice"]) == [(1, 2), (2, 5), (3, 5)]
    assert [die["could_be"] for die in good["dice"]] == [[die["value"]] for die in good["dice"]]
    assert "at" not in good


def test_a_video_gives_a_line_for_each_throw(read, tmp_path):
    film(tmp_path / "two.mp4", thrown([5, 2, 2]) + thrown([1, 6, 3]))
    film(tmp_path / "none.avi", thrown([5, 2, 2])[:3])
    (tmp_path / "cut.mp4").write_bytes((tmp_path / "two.mp4").read_bytes()[:2000])
    done = read("two.mp4", "cut.mp4", "none.avi", "--annotate", "marked")
    assert done.stdout.splitlines() == [
        "two.mp4 at 0.6 s: 2 2 5",
        "two.mp4 at 1.5 s: 1 3 6",
        "none.avi: no dice came to rest",
    ]
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert "cut.mp4: the video is damaged" in done.stderr
    assert sorted(path.name for path in (tmp_path / "marked").iterdir()) == ["two-2.jpg", "two.jpg"]
    lines = map(json.loads, read("two.mp4", "--json", "--expect", "3", "--logo", "1").stdout.splitlines())
    assert [(line["file"], line["at"], len(line["dice"])) for line in lines] == [
        ("two.mp4", 0.6, 3),
        ("two.mp4", 1.5, 3),
    ]


def test_annotated_pictures_never_replace_a_file(read, tmp_path):
    original = (tmp_path / "more/a.jpg").read_bytes()
    assert read("a.png", "more/a.jpg", "--annotate", "more").returncode == 0
    assert (tmp_path / "more/a.jpg").read_bytes() == original
    assert [cv2.imread(str(tmp_path / f"more/a-{n}.jpg")).shape[1] for n in (2, 3)] == [480, 360]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["more"], "Is a directory"),
        (["a.png", "--expect", "0"], "--expect"),
        (["a.png", "--expect", "61"], "--expect"),
        (["a.png", "--logo", "3"], "--logo"),
        (["a.png", "--annotate", "a.png/x"], "cannot save"),
    ],
)
def test_bad_input_is_one_line_and_exit_2(read, arguments, cause):
    done = read(*arguments)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert cause in done.stderr


def test_a_long_run_shows_its_progress_on_a_terminal(read):
    ours, theirs = pty.openpty()
    done = read(*["bare.png"] * 10, stderr=theirs)
    os.close(theirs)
    with os.fdopen(ours, "rb", buffering=0) as terminal:
        assert b"100%" in terminal.read(9999)
    assert done.stdout == "bare.png: no dice\n" * 10
