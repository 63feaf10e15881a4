"""Answers the table's own page."""

import secrets
import shutil
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import copy_context
from pathlib import Path
from typing import IO, get_args

from msgspec.structs import replace

from companion.actions import Setup
from companion.errors import DiskError, MalformedError, NotAllowedError, StaleError, require
from companion.language import _
from companion.runtime.cameras import Cameras
from companion.runtime.doctor.keys import show_signals
from companion.runtime.doctor.running import examine_running
from companion.runtime.keypads import Keypads
from companion.runtime.loop import Loop
from companion.runtime.upkeep import restoring, settings_file
from companion.runtime.upkeep.download import no_room, write_download
from companion.runtime.upkeep.key_test import KeyTest
from companion.runtime.upkeep.preferences import preferences_of
from companion.settings import Build
from companion.table.devices import KEYPAD
from companion.table.table import Table
from companion.validation import Json, as_json
from hardware.cameras.sources import find_cameras, public_name
from hardware.system import pi_model


class Upkeep:
    """Whatever looks through a camera, takes the keys or starts the table again is refused during a game."""

    def __init__(
        self, table: Loop, cameras: Cameras, keypads: Keypads, settings_path: Path, restart: Callable[[], None]
    ) -> None:
        self._table, self._cameras, self._keypads, self._restart = table, cameras, keypads, restart
        self._folder, self._path = cameras.path.parent, settings_path
        self._start, self._keys = secrets.token_hex(8), KeyTest(table, keypads, cameras.settings.seat_buttons)
        self._attached: list[str] | None = None
        self._checks: list[Json] = []
        self._offer: restoring.Offer | None = None
        self._jobs: dict[str, threading.Thread] = {}
        self._files = threading.Lock()

    def state(self) -> Json:
        settings, playing = self._cameras.settings, self._table.state.playing
        return {
            "start": self._start,  # changes when the table has started again
            "playing": playing,
            "build": settings.build,
            "builds": get_args(Build),
            "view": settings.view,
            "cameras": list(map(public_name, settings.cameras)),
            "busy": [name for name, job in self._jobs.copy().items() if job.is_alive()],
            "attached": self._attached,
            "checks": [] if playing else list(self._checks),
            "has_keys": self._table.shown[0].has_keypad,
            "has_signals": self._keypads.panel is not None,
            "keys": self._keys.results(),
            "keyboards": self._keypads.keyboards(),
            "number_pad": settings.number_pad,
            "last_key": self._keys.last,
            "replaced": restoring.last_replaced(self._folder) is not None,
            "is_pi": pi_model() is not None,
        }

    def do(self, step: str) -> None:
        if step == "switch_off":
            require(pi_model(), "Only a Raspberry Pi can be switched off from here.")
            require(self._keypads.switch_off(), "The Pi refused to switch off. Run the installer again.")
        elif step == "stop_keys":
            self._keys.stop()
        elif step == "find_cameras":
            self._in_background(step, self._find_cameras)
        else:
            self._require_no_game()
            if step == "keys":
                self._keys.start()
            else:
                self._in_background(step, self._examine if step == "doctor" else self._try_signals)

    def save_settings(self, build: str, view: str, cameras: tuple[str, ...]) -> None:
        with self._alone():
            text = settings_file.read(self._path)
            known = (*settings_file.usable(text).cameras, *self._cameras.settings.cameras)
            sources = settings_file.with_passwords(cameras, known)
            if settings_file.new_files(sources, known):
                raise MalformedError(_("A file can stand in for a camera only if it is named in settings.toml."))
            text = settings_file.changed(text, {"build": build, "view": view, "cameras": sources})
            if build != "none" and not self._cameras.rig.reads_dice:
                self._table.call(self._seat_under_the_camera).result()
            self._save(text)

    def _seat_under_the_camera(self, table: Table) -> None:
        """Whoever has just chosen a camera means it to read their dice. Without one, such a cup is as it was."""
        self._require_no_game(table.state.playing)
        seats = preferences_of(table.state).seats
        under = tuple(replace(seat, cup="camera") if seat.cup == "manual" else seat for seat in seats)
        table.carry_out(Setup(seats=under), KEYPAD)

    def choose_number_pad(self, usb_id: str | None) -> None:
        with self._alone():
            self._save(settings_file.changed(settings_file.read(self._path), {"number_pad": usb_id}))

    def _save(self, text: str) -> None:
        try:
            self._as_last_act(lambda: settings_file.write(self._path, text))
        except OSError as error:
            raise DiskError(_("The settings were not saved: {cause}", cause=error.strerror)) from None

    def download(self, replaced: bool) -> IO[bytes] | None:
        if replaced:
            path = restoring.last_replaced(self._folder)
            return path.open("rb") if path else None
        self._table.league.page(None, 1)  # It waits for any game that is still being written.
        with ExitStack() as unless_made:
            target = unless_made.enter_context(tempfile.SpooledTemporaryFile(4_000_000))
            write_download(target, self._folder, self._path, preferences_of(self._table.state))
            unless_made.pop_all()
        target.seek(0)
        return target

    def largest_download(self) -> int:
        """Whatever the table makes, it restores, so the only limit is the room on its disk."""
        return shutil.disk_usage(self._folder).free

    def check_download(self, source: IO[bytes]) -> Json:
        self._require_no_game()
        with self._alone():
            self._offer = None
            try:
                # On the data's own disk, since a Pi keeps /tmp in its memory.
                with tempfile.TemporaryFile(dir=self._folder) as file:
                    shutil.copyfileobj(source, file)
                    self._offer = restoring.check(file, self._folder, self._path)
            except OSError:
                raise no_room() from None
            return as_json(self._offer)

    def restore(self, offer: str) -> None:
        self._require_no_game()
        with self._alone():
            if (checked := self._offer) is None or checked.id != offer:
                raise StaleError(_("Choose the file again."))
            self._table.league.page(None, 1)
            restoring.keep_present(self._folder, self._path, self._table.state)
            self._as_last_act(lambda: restoring.confirm(self._folder, self._path, self._table.state, checked))

    def _as_last_act(self, act: Callable[[], None]) -> None:
        """On the table's thread, so that no game can start between the look and the restart."""

        def job(table: Table) -> None:
            self._require_no_game(table.state.playing)
            act()
            self._restart()

        self._table.call(job).result()

    def _require_no_game(self, playing: bool = False) -> None:
        if playing or self._table.state.playing:
            raise NotAllowedError(_("A game is on. Finish it, or end it from the menu, and then try again."))

    @contextmanager
    def _alone(self) -> Iterator[None]:
        if not self._files.acquire(blocking=False):
            raise StaleError(_("The last step has not finished yet"))
        try:
            yield
        finally:
            self._files.release()

    def _in_background(self, name: str, job: Callable[[], None]) -> None:
        if name not in self._jobs or not self._jobs[name].is_alive():
            # The context has the language.
            self._jobs[name] = threading.Thread(target=copy_context().run, args=(job,), name=name, daemon=True)
            self._jobs[name].start()

    def _find_cameras(self) -> None:
        self._attached = find_cameras(self._cameras.settings.patience)

    def _examine(self) -> None:
        self._checks = []
        for check in examine_running(self._folder, self._cameras, self._keypads):
            if self._table.state.playing:  # What the camera sees may now depend on a hidden hand.
                self._checks = []
                return
            self._checks.append(check.as_shown())

    def _try_signals(self) -> None:
        if self._keypads.panel:
            show_signals(self._keypads.panel.signals, lambda _line: None)
