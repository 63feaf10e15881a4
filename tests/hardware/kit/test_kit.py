"""The kit's quick checks. `.ci/kit` exports every part and redraws the wiring."""

import csv
import re
from pathlib import Path

import click
import numpy as np
import pytest
from gpiozero.pins.mock import MockFactory

from companion.runtime.calibration.quality import LEAST_DIE_PX
from hardware.cameras.pi import WIDTHS
from hardware.kit import export, header, mesh
from hardware.pins import PinMap
from tests.programs import need

KIT = Path(export.__file__).parent
GUIDE = KIT.parents[1] / "docs" / "building.md"


def optics(model, folder, *changes):
    need("openscad")
    said = export.openscad(model, "optics", folder / "optics.echo", [f"-D{change}" for change in changes])
    return {name: float(value) for name, value in re.findall(r"(\w+) = ([\d.]+)", said)}


@pytest.mark.parametrize(
    ("build", "changes"), [("pod", []), ("pod", ['camera="2"']), ("table", ["plate=6"]), ("table", [])]
)
def test_each_build_holds_for_the_pictures_that_the_driver_takes(tmp_path, build, changes):
    figures = optics(build, tmp_path, *changes)
    assert figures["picture_width"] == WIDTHS[build]
    assert figures["die_px"] > LEAST_DIE_PX


@pytest.mark.parametrize(
    ("build", "change", "complaint"),
    [
        ("pod", "distance=90", "cannot focus"),
        ("pod", "distance=120", "whole of every window"),
        ("pod", "die=9", "too few pixels"),
        ("pod", "strips=[[81,150,120]]", "mirror image"),
        ("pod", "plate=3", "cover its window|slammed"),
        ("table", 'camera="3"', "whole of every window"),
        ("table", "strips=[[186,200,50]]", "mirror image"),
    ],
)
def test_a_build_that_could_not_read_dice_is_refused(tmp_path, build, change, complaint):
    with pytest.raises(click.ClickException, match=complaint):
        optics(build, tmp_path, change)


SOLID = np.array([[0, 0, 0], [9, 0, 0], [0, 9, 0], [0, 0, 9]])[[[0, 2, 1], [0, 1, 3], [1, 2, 3], [0, 3, 2]]]


@pytest.mark.parametrize(
    ("corners", "faults"),
    [
        (SOLID, []),
        (SOLID[:3], ["it is not watertight"]),
        (np.concatenate([SOLID, SOLID + 20]), ["it is in several pieces"]),
        (SOLID * 25, ["it does not fit a 220 mm bed"]),
        (SOLID + 1, ["it does not stand on the bed"]),
    ],
)
def test_the_mesh_check_finds_each_fault(tmp_path, corners, faults):
    triangles = np.zeros(len(corners), mesh.TRIANGLE)
    triangles["corners"] = corners
    (tmp_path / "part.stl").write_bytes(bytes(84) + triangles.tobytes())
    assert mesh.faults(tmp_path / "part.stl") == faults


def test_the_header_agrees_with_gpiozero_and_its_picture_with_the_pin_map():
    theirs = [pin.name for _, pin in sorted(MockFactory().board_info.headers["J8"].pins.items())]
    names = {"3.3 V": "3V3", "5 V": "5V", "Ground": "GND"}
    assert [names.get(pin, f"GPIO{pin}") for pin in header.HEADER] == theirs
    assert (KIT / "header.svg").read_text("utf-8") == header.draw_header(PinMap())


@pytest.mark.parametrize("build", ["first_build", "pod", "table"])
def test_each_total_is_the_sum_of_its_parts_and_the_guide_quotes_it(build):
    *parts, totals = csv.DictReader((KIT / "parts.csv").read_text("utf-8").splitlines())
    total = sum(float(part["approx_usd"]) * float(part[build]) for part in parts)
    assert totals[build] == f"{total:.2f}"
    assert f"| ${total:.0f} |" in GUIDE.read_text("utf-8")
