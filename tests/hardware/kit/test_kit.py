"""The kit's quick checks. `.ci/kit` makes the ready files and the drawings again."""

import re
from pathlib import Path

import click
import numpy as np
import pytest
from gpiozero.pins.mock import MockFactory

from companion.runtime.calibration.quality import LEAST_DIE_PX
from companion.runtime.frames import LONGEST_PX
from hardware.cameras.pi import WIDTHS
from hardware.kit import beds, export, header, mesh, parts, scad
from hardware.kit.drawings import SHEETS
from hardware.kit.drawings.renders import RENDERS
from hardware.kit.drawings.view import PICTURED, TOPS, proof_frame
from hardware.pins import PinMap
from tests.hardware.kit import frames
from tests.programs import need
from tests.tables import Process, faults, until
from tests.web.test_calibration import step
from tests.web.test_frames import Filming

KIT = Path(export.__file__).parent
GUIDE, README = KIT.parents[1] / "docs" / "building.md", KIT.parents[1] / "README.md"
BUILDS = ("table", "pod", "overhead", "keypad")
# The boxes of the first release, 211 and 254 mm high.
TALL = ["tower=40", "foot=10", "play=1.5"]
TALL_POD = [*TALL, 'camera="3"', "distance=140", "width=164"]
TALL_TABLE = [*TALL, "folded=false", "distance=180", "windows=[for (x=[-130,0,130], y=[-62,62]) [x,y]]"]


def optics(model, *changes):
    need("openscad")
    return scad.figures(model, [f"-D{change}" for change in changes])


@pytest.mark.parametrize(("build", "height"), [("pod", 120), ("table", 150)])
def test_each_build_is_low_and_holds_for_the_pictures_that_the_driver_takes(build, height):
    figures = optics(build)
    assert figures["picture_width"] == WIDTHS[build]
    assert figures["die_px"] > LEAST_DIE_PX
    assert figures["height"] <= height


@pytest.mark.parametrize(
    ("build", "changes"),
    [
        ("pod", ['camera="2"', "distance=130"]),
        ("pod", ['camera="3"', "distance=132", "play=1.5"]),
        ("pod", ["die=19"]),
        ("pod", [*TALL_POD, "least_look=0"]),
        ("table", ["plate=6"]),
        ("table", ["die=14"]),
        ("overhead", []),
        ("overhead", ['overhead_camera="webcam"', "overhead_width=1920"]),
    ],
)
def test_other_cameras_and_sizes_still_make_a_build(build, changes):
    assert optics(build, *changes)["die_px"] >= (30 if build == "overhead" else LEAST_DIE_PX)


@pytest.mark.parametrize(
    ("build", "changes", "complaint"),
    [
        ("pod", ["distance=45"], "cannot focus"),
        ("pod", ["distance=76"], "whole of every window"),
        ("pod", ["distance=76", "play=1.5"], "trained on dice so near"),
        ("pod", ["die=9"], "too few pixels"),
        ("pod", ["strips=[[81,150,80]]"], "mirror image"),
        ("pod", ["plate=3"], "trained|slammed"),
        ("pod", ["plate=8"], "reflection inside"),
        ("pod", TALL_POD, "too high for a seated owner"),
        ("pod", ["tilt=30"], "hides a die from its owner"),
        ("pod", ["hand_size=[180,30,60]"], "a neighbour sees"),
        ("table", TALL_TABLE, "too high for a seated owner"),
        ("table", ["hand_size=[180,30,0]"], "a neighbour sees"),
        ("table", ["hand_size=[180,40,85]"], "no room for two hands"),
        ("table", ["tilt=60"], "knock together"),
        ("table", ['camera="3"'], "whole of every window"),
        ("table", ["windows=[[220,0]]", "strips=[]"], "so steep a slant"),
        ("table", ["strips=[[206,50,30]]"], "mirror image"),
        ("table", ["ribs=[]"], "seen from another"),
        ("table", ["rib_sheet=6"], "a rib hides"),
        ("table", ["mirror_size=[200,150,3]"], "mirror is too small"),
        ("table", ["windows=[[60,60]]", "strips=[]", "ribs=[]"], "from straight above"),
        ("overhead", ["lift=600"], "whole table"),
        ("overhead", ['overhead_camera="3 wide"'], "too few pixels"),
        ("overhead", ['overhead_camera="3 wide"', "lift=450"], "too much of their sides"),
    ],
)
def test_a_build_that_could_not_read_dice_or_keep_them_secret_is_refused(build, changes, complaint):
    with pytest.raises(click.ClickException, match=complaint):
        optics(build, *changes)


@pytest.mark.parametrize("build", ["pod", "table"])
def test_the_reader_reads_cups_through_each_builds_optics(build):
    need("openscad")
    tally = frames.tally(build, 6)
    assert tally["right"] >= 5
    assert not tally["wrong"]


def test_a_panels_bed_comes_from_its_drawing(tmp_path):
    need("openscad")
    scad.openscad("pod", "side", tmp_path / "side.svg", ["-Ddepth=410"])
    assert beds.bed_table([tmp_path / "side.svg"]).endswith("| `side.svg` | 418 by 108 | 600 by 400 |\n")
    assert [beds.bed_for(size) for size in [(300, 200), (201, 201), (1400, 9)]] == [
        "300 by 200",
        "400 by 400",
        "Too large for any usual bed",
    ]


SOLID = np.array([[0, 0, 0], [9, 0, 0], [0, 9, 0], [0, 0, 9]])[[[0, 2, 1], [0, 1, 3], [1, 2, 3], [0, 3, 2]]]


@pytest.mark.parametrize(
    ("corners", "wrong"),
    [
        (SOLID, []),
        (SOLID[:3], ["it is not watertight"]),
        (np.concatenate([SOLID, SOLID + 20]), ["it is in several pieces"]),
        (SOLID * 25, ["it does not fit a 220 mm bed"]),
        (SOLID + 1, ["it does not stand on the bed"]),
    ],
)
def test_the_mesh_check_finds_each_fault(tmp_path, corners, wrong):
    triangles = np.zeros(len(corners), mesh.TRIANGLE)
    triangles["corners"] = corners
    (tmp_path / "part.stl").write_bytes(bytes(84) + triangles.tobytes())
    assert mesh.faults(tmp_path / "part.stl") == wrong


def test_the_header_agrees_with_gpiozero_and_its_picture_with_the_pin_map():
    theirs = [pin.name for _, pin in sorted(MockFactory().board_info.headers["J8"].pins.items())]
    names = {"3.3 V": "3V3", "5 V": "5V", "Ground": "GND"}
    assert [names.get(pin, f"GPIO{pin}") for pin in header.HEADER] == theirs
    assert (KIT / "header.svg").read_text("utf-8") == header.draw_header(PinMap())


def test_the_keypads_plug_carries_every_key_of_the_pad_and_ground():
    pad = {name for name in PinMap().keys if name == "liar1" or not name.startswith("liar")}
    assert set(header.PLUG) == {*pad, "Ground"}
    assert [header.HEADER[pin - 1] for pin in header.PLUG_GROUNDS] == ["Ground"] * header.PLUG.count("Ground")
    assert "Not wired" in header.draw_header(PinMap().with_overrides({"ok": False}))


def test_the_same_solid_is_the_same_file_in_whatever_order_it_came(tmp_path):
    for name, corners in (("one", SOLID), ("other", np.roll(SOLID[::-1], 1, axis=1))):
        triangles = np.zeros(len(corners), mesh.TRIANGLE)
        triangles["corners"] = corners
        (tmp_path / name).write_bytes(bytes(84) + triangles.tobytes())
        mesh.put_in_order(tmp_path / name)
    assert (tmp_path / "one").read_bytes() == (tmp_path / "other").read_bytes() and not mesh.faults(tmp_path / "one")


def test_the_manual_quotes_each_price_as_the_parts_add_up_and_no_other():
    prices = {parts.price(build, by_hand) for build in BUILDS for by_hand in (False, True)}
    quoted = {path: set(map(int, re.findall(r"\$(\d+)", path.read_text("utf-8")))) for path in (GUIDE, README)}
    assert quoted[GUIDE] == prices >= quoted[README]


@pytest.mark.parametrize("build", BUILDS)
def test_each_part_can_be_searched_for_or_has_a_ready_file(build):
    for part in (part for part in parts.PARTS if part[build]):
        assert parts.number(build, part["part"]) == str(parts.PARTS.index(part) + 1)
        found_by = part["maker's number or words to search for"].replace("BUILD", build)
        files = re.findall(r"[\w-]+\.(?:stl|svg)", found_by)
        assert found_by and bool(files) == (part["kind"] == "make")
        assert [name for name in files if not (KIT / "ready" / name).exists()] == []


def test_the_guide_shows_every_drawing_and_no_other_is_kept():
    drawn = {f"{name}.svg" for sheets in SHEETS.values() for name in sheets}
    drawn |= {f"{name}.png" for name in [*RENDERS, "proof-view"]}
    assert {path.name for path in (GUIDE.parent / "kit").iterdir()} == drawn
    assert [name for name in drawn if f"(kit/{name})" not in GUIDE.read_text("utf-8")] == []


@pytest.mark.long
def test_the_ten_minute_proof_reads_a_cup_through_a_phones_frames(tmp_path):
    proof = optics("proof")
    assert proof["picture_width"] == LONGEST_PX["pod"]
    empty, cup = (proof_frame(proof, PICTURED, with_cup=with_cup) for with_cup in (False, True))
    scale, (height, width) = proof["die_px"] / proof["die"], cup.shape[:2]
    ring = [width / 2 + proof["windows"][0][0] * scale, height / 2, proof["window_radius"] * scale]
    (tmp_path / "settings.toml").write_text('build = "pod"\ncameras = "phone"\n')
    with Process("serve", tmp_path) as table, Filming(table) as phone:
        phone.frame = empty
        until(lambda: not faults(table.view))
        assert step(table, "begin")["open"]
        phone.frame = cup
        step(table, "place", windows=[{"camera": 0, "circle": list(map(round, ring))}])
        assert step(table, "tune")["findings"]
        assert step(table, "roll", dice=TOPS)["roll"]["advice"] == "The camera read 1, 2, 3, 3, 6, as you did."
