"""The command that scores a reader."""

import json

import cv2
import pytest
from click.testing import CliRunner

from tests.vision.scenes import drawn_dice
from training.measure import interval, measure


def test_a_folder_is_scored_as_right_asked_or_wrong(tmp_path):
    cv2.imwrite(str(tmp_path / "a.png"), drawn_dice([2, 5]))
    labels = [{"dice": [5, 2]}, {"dice": [2, 5], "view": "below"}, {"dice": [2, 5, 6], "expect": 3}, {"dice": [1, 5]}]
    (tmp_path / "labels.jsonl").write_text("".join(json.dumps({"file": "a.png"} | label) + "\n" for label in labels))
    lines = [line.split() for line in CliRunner().invoke(measure, [str(tmp_path)]).output.splitlines()]
    assert [line[:2] for line in lines[1:4]] == [["right", "2"], ["asked", "1"], ["wrong", "1"]]
    assert lines[-1] == ["100.00%", "25.00%", "1", "0.0"]


@pytest.mark.parametrize(("hits", "tries", "bounds"), [(0, 100, (0, 0.037)), (81, 263, (0.2553, 0.3662))])
def test_the_bounds_are_wilsons(hits, tries, bounds):
    assert interval(hits, tries) == pytest.approx(bounds, abs=1e-4)
