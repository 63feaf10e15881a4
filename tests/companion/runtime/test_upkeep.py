"""A restore that a pulled plug cuts short, a kept download, and settings as people write them."""

import itertools
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from companion.runtime.loop import Loop
from companion.runtime.upkeep import restoring, settings_file
from companion.settings import parse_settings

FORMATS = Path(__file__).parents[2] / "formats"


class PlugPulled(BaseException):
    pass


def test_a_restore_that_is_cut_short_at_any_rename_is_finished_at_the_next_start(tmp_path, monkeypatch):
    confirmed = shutil.copytree(FORMATS / "data-1", tmp_path / "confirmed")
    (confirmed / "settings.toml").write_text("countdown = 9")
    with closing(Loop(confirmed)) as table, (FORMATS / "download-1.zip").open("rb") as download:
        before = [game.id for game in table.league.page(None, 99)]
        offer = restoring.check(download, confirmed, confirmed / "settings.toml")
        restoring.keep_present(confirmed, confirmed / "settings.toml")
        restoring.confirm(confirmed)

    def until_cut(real, left):
        def rename(path, to):
            real(path, to)
            if "backups" not in to.parts and next(left) == 0:
                raise PlugPulled

        return rename

    for cut in itertools.count():
        folder, left = shutil.copytree(confirmed, tmp_path / str(cut)), itertools.count(cut, -1)
        with monkeypatch.context() as patch:
            for name in ("rename", "replace"):
                patch.setattr(Path, name, until_cut(getattr(Path, name), left))
            try:
                restoring.finish(folder, folder / "settings.toml")
                break
            except PlugPulled:
                pass
        restoring.finish(folder, folder / "settings.toml")
        with closing(Loop(folder)) as table:
            after = [game.id for game in table.league.page(None, 99)]
            assert (len(after), set(after) & set(before), table.view.notice) == (offer.games, set(), None)
            assert "Anna" in [player.name for player in table.league.players()]
        assert "countdown" not in (folder / "settings.toml").read_text()
        assert (folder / "replaced-1/settings.toml").read_text() == "countdown = 9"
        assert (folder / "replaced-1/history.db").exists()
    assert cut >= 6


def test_no_other_user_can_read_the_settings_at_any_step_of_a_restore(tmp_path, monkeypatch):
    folder = shutil.copytree(FORMATS / "data-1", tmp_path / "data")
    settings = folder / "settings.toml"
    settings.write_text('cameras = "http://me:s3cret@phone/video"')
    settings.chmod(0o640)
    drafts, replace = [], Path.replace

    def watched(draft, to):
        if to.name == settings.name:
            drafts.append(draft.stat().st_mode & 0o777)
        return replace(draft, to)

    monkeypatch.setattr(Path, "replace", watched)
    with closing(Loop(folder)), (FORMATS / "download-1.zip").open("rb") as download:
        restoring.check(download, folder, settings)
        restoring.keep_present(folder, settings)
        restoring.confirm(folder)
    restoring.finish(folder, settings)
    assert drafts == [0o600] * 3
    assert settings.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_notepad_saves_it_is_changed_in_place(tmp_path, encoding):
    path = tmp_path / "settings.toml"
    path.write_bytes('BUILD = "Pod" # ours\r\nseat_buttons = TRUE\r\n[pins]\r\nok = 3'.encode(encoding))
    after = settings_file.changed(settings_file.read(path), {"build": "table", "cameras": ("pi", "usb")})
    settings = parse_settings(after)
    assert (settings.build, settings.cameras, settings.pins) == ("table", ("pi", "usb"), {"ok": 3})
    assert after.startswith('BUILD = "table" # ours\n') and settings.seat_buttons


@pytest.mark.parametrize(
    "text",
    [
        'cameras = ["pi", "RTSP://me:s3cret@phone:554/live"]',
        'cameras = "http://phone/video?password=s3cret"',
        '# cameras = "http://me:s3cret@phone/video"\ncameras = "pi"',
        "# cameras = 'http://me:it\"s3cret@phone/video'",
        'cameras = "http://me:s3cret@phone" # the password is s3cret',
        'cameras = "http://me:s3\\u0063ret@phone"',
    ],
)
def test_no_password_is_left_in_the_settings_of_a_download(text):
    public = settings_file.without_passwords(text)
    assert "s3" not in public and len(parse_settings(public).cameras) == len(parse_settings(text).cameras)
