"""A builder looks after the table from a tablet, on a real `serve` process."""

import pytest

from tests.tables import Process


@pytest.mark.long
def test_the_build_is_chosen_the_parts_are_tried_and_a_download_is_restored(open_screen, parts, tmp_path):
    (tmp_path / "settings.toml").write_text('build = "none" # for now\nhosts = "dice.test"')
    table = parts.enter_context(Process("serve", tmp_path, "--mock-pins"))
    tablet = open_screen(table).paired()
    tablet.excused += ["400", "ERR_CONNECTION", "ERR_EMPTY_RESPONSE", "blob:"]  # The table starts again, twice.
    tablet.tap("Menu")
    tablet.page.get_by_role("link", name="This table").click()

    tablet.tap("Test the keys")
    tablet.sees("12 are left")
    table.post({"key": "spot_on"}, "/api/demo/pin")
    tablet.sees("SPOT ON", ".heard")
    tablet.tap("End the test", "Run the checks")
    tablet.sees("no key is stuck", ".checks .good")
    with tablet.page.expect_download() as download:
        tablet.tap("Download")

    tablet.tap("Overhead", "Pod", "Camera above the dice")
    tablet.choose("Camera", "A stream, or another camera…")
    tablet.page.get_by_role("textbox").fill("http://me:secret@127.0.0.1:9/video")
    tablet.tap("Save and restart")
    tablet.page.get_by_role("link", name="Calibrate").wait_for()
    assert "secret" not in tablet.page.content()
    assert '"pod" # for now' in (tmp_path / "settings.toml").read_text()

    tablet.page.locator("#file").set_input_files(__file__)
    tablet.sees("not a table's download")
    tablet.page.locator("#file").set_input_files(download.value.path())
    tablet.tap("Restore it")
    tablet.button("Download what the last restore replaced").wait_for()
    assert tablet.button("No camera").get_attribute("aria-pressed") == "true"


def test_a_laptop_with_no_settings_is_not_called_a_pod(open_screen, parts, tmp_path):
    (tmp_path / "settings.toml").write_text('hosts = "dice.test"')
    tablet = open_screen(parts.enter_context(Process("serve", tmp_path))).paired()
    tablet.go("/table")
    assert tablet.button("No camera").get_attribute("aria-pressed") == "true"
    assert "window" not in tablet.page.inner_text("main") and "Calibrate" not in tablet.page.inner_text("main")
