"""A restore that a pulled plug cuts short, a kept download, and settings as people write them."""

import itertools
import shutil
from contextlib import closing, nullcontext
from pathlib import Path

import pytest

from companion.errors import DiskError
from companion.runtime.loop import Loop
from companion.runtime.upkeep import restoring, settings_file
from companion.settings import parse_settings
from tests.companion.store.test_faults import full_disk

FORMATS = Path(__file__).parents[2] / "formats"


class PlugPulled(BaseException):
    pass


def confirm(table, download, folder):
    settings = folder / "settings.toml"
    offer = restoring.check(download, folder, settings)
    restoring.keep_present(folder, settings, table.state)
    restoring.confirm(folder, settings, table.state, offer)
    return offer


def test_a_disk_that_fills_at_any_step_refuses_the_restore_or_cannot_stop_it(tmp_path):
    def fills_before(step):
        return full_disk() if step == full_from else nullcontext()

    for full_from in range(4):
        folder = shutil.copytree(FORMATS / "data-1", tmp_path / str(full_from))
        settings = folder / "settings.toml"
        with closing(Loop(folder)) as table, (FORMATS / "download-2.zip").open("rb") as download:
            before = table.league.page(None, 99)
            with pytest.raises(DiskError, match="nothing was changed") if full_from < 3 else nullcontext():
                with fills_before(0):
                    offer = restoring.check(download, folder, settings)
                with fills_before(1):
                    restoring.keep_present(folder, settings, table.state)
                with fills_before(2):
                    restoring.confirm(folder, settings, table.state, offer)
        with full_disk():
            restoring.finish(folder, settings)
        with closing(Loop(folder)) as table:
            assert (table.league.page(None, 99) == before) == (full_from < 3) == (table.state.language == "en")
        assert not list(folder.glob("*restore*"))


def test_a_download_of_version_2_with_its_database_of_version_3(tmp_path):
    restored, kept = tmp_path / "restored", shutil.copytree(FORMATS / "data-3", tmp_path / "kept")
    with closing(Loop(restored)) as table, (FORMATS / "download-2.zip").open("rb") as download:
        confirm(table, download, restored)
    restoring.finish(restored, restored / "settings.toml")
    for folder in (restored, kept):
        with closing(Loop(folder)) as table:
            room = table.state.room
            assert {each.name: each.games for each in table.league.players()} == {"Ann": 4, "Ben": 2, "Player 2": 1}
            assert (room.language, room.rules.palifico, room.coach, room.sound, room.timeout) == ("es", 1, 1, 0, 45)
            assert table.league.page(None, 1)[0].absent == ("Di",)


def test_a_restore_that_is_cut_short_at_any_rename_is_finished_at_the_next_start(tmp_path, monkeypatch):
    confirmed = shutil.copytree(FORMATS / "data-1", tmp_path / "confirmed")
    (confirmed / "settings.toml").write_text("countdown = 9")
    with closing(Loop(confirmed)) as table, (FORMATS / "download-1.zip").open("rb") as download:
        before = [game.id for game in table.league.page(None, 99)]
        offer = confirm(table, download, confirmed)

    def until_cut(real, left):
        def rename(path, to):
            real(path, to)
            if next(left) == 0:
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
            assert (table.state.last, len(table.state.room.seats)) == (None, 4)
            assert "Anna" in [player.name for player in table.league.players()]
        assert "countdown" not in (folder / "settings.toml").read_text()
        assert (folder / "replaced-1/settings.toml").read_text() == "countdown = 9"
        assert (folder / "replaced-1/history.db").exists()
    assert cut >= 11


def test_no_other_user_can_read_the_settings_at_any_step_of_a_restore(tmp_path, monkeypatch):
    folder = shutil.copytree(FORMATS / "data-1", tmp_path / "data")
    settings = folder / "settings.toml"
    settings.write_text('cameras = "http://me:s3cret@phone/video"')
    settings.chmod(0o640)
    drafts, replace = [], Path.replace

    def watched(draft, to):
        if draft.name.startswith(settings.name) and draft.suffix == ".part":
            drafts.append(draft.stat().st_mode & 0o777)
        return replace(draft, to)

    monkeypatch.setattr(Path, "replace", watched)
    with closing(Loop(folder)) as table, (FORMATS / "download-1.zip").open("rb") as download:
        confirm(table, download, folder)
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
