"""A builder calibrates a glass table from a tablet, on a real `serve` process."""

import math
from contextlib import suppress

import pytest

from companion.store.calibration import load_calibration
from tests.hardware.rigs import FileRig
from tests.hardware.scenes import ROLL, scene
from tests.tables import Process, until


@pytest.mark.long
def test_a_glass_table_is_calibrated_and_starts_again_with_its_windows(open_screen, parts, tmp_path):
    rig, glass = FileRig(tmp_path / "now.bmp"), scene("table")
    rig.show(glass.empty)
    (tmp_path / "settings.toml").write_text(f'build = "table"\ncameras = "{rig.source}"\nhosts = "dice.test"')
    table = parts.enter_context(Process("serve", tmp_path))
    tablet = open_screen(table).paired()
    tablet.excused += ["404", "ERR_CONNECTION"]  # A last picture may be asked for as the calibration closes.
    tablet.page.get_by_role("link", name="Calibrate the cameras").click()
    tablet.tap("The windows are clear", "Find the windows")
    tablet.sees("4", ".ring")
    tablet.tap("Add one")

    def last_window():
        return table.get("/api/calibration")["windows"][4:]

    until(last_window)
    x, y, radius = last_window()[0]["circle"]
    box = tablet.page.locator(".rim").last.bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    tablet.page.mouse.move(*middle)
    tablet.page.mouse.down()
    tablet.page.mouse.move(middle[0] + box["width"] / 4, middle[1], steps=3)
    tablet.page.mouse.up()
    tablet.page.locator(".ring").last.press("-")
    until(lambda: math.dist(last_window()[0]["circle"], (x + radius / 2, y, radius - 4)) < 3.9)
    tablet.tap("Remove the last", "Next step")

    rig.show(glass.cup)
    tablet.tap("Set focus and exposure", "Next step", *(str(7 - face) for face in ROLL))
    tablet.sees("each is the opposite face")
    assert tablet.button("Next step").is_disabled()
    tablet.tap(*map(str, ROLL), "Next step")
    tablet.button("Save").last.click()
    tablet.sees("still dice in view")
    rig.show(glass.empty)
    tablet.button("Save").last.click()
    tablet.sees("The table starts again")

    def build():
        with suppress(OSError):
            return table.view["table"]["build"]

    until(lambda: build() == "table")
    saved = load_calibration(tmp_path / "calibration.json")
    assert len(saved.windows) == len(saved.cameras[0].landmarks["patches"]) == 4
