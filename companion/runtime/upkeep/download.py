"""A download: one zip file with the finished games, the league's edits, the settings and the calibration.

Of table.db, which alone holds hidden hands and paired screens, it has only the preferences.
"""

import io
import json
import logging
import sqlite3
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PureWindowsPath
from typing import IO

import msgspec
from msgspec import Struct

from companion.errors import DiskError, MalformedError, RefusedError, TooMuchError
from companion.language import _
from companion.runtime.upkeep import settings_file
from companion.runtime.upkeep.preferences import Preferences
from companion.settings import LARGEST_FILE
from companion.store import copies
from companion.store.archive import history_fault
from companion.store.calibration import MAX_BYTES, load_calibration
from companion.store.shelf import Shelf, pack_edit, pack_game
from companion.textfile import decode
from companion.validation import Json, as_json
from vision.calibration import CalibrationError

VERSION = 2
CONTENTS, HISTORY, PREFERENCES = "contents.json", "history.jsonl", "preferences.json"
SETTINGS, CALIBRATION = "settings.toml", "calibration.json"
LARGEST = {CONTENTS: 10_000, PREFERENCES: 100_000, SETTINGS: LARGEST_FILE, CALIBRATION: MAX_BYTES}
# A history has no limit, but one that is this large and this well packed is not made of games.
BOMB_BYTES, BOMB_RATIO = 1_000_000_000, 100
LONGEST_LINE = 50_000_000

log = logging.getLogger(__name__)


class Contents(Struct):
    download: int
    games: int = 0
    edits: int = 0


class _Item(Struct):
    id: str
    summary: Json | None = None
    details: Json | None = None
    edit: Json | None = None


def write_download(target: IO[bytes], folder: Path, settings_path: Path, preferences: Preferences) -> None:
    contents = Contents(VERSION)
    settings = settings_file.without_passwords(settings_file.read(settings_path))
    try:
        with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as zipped:
            with zipped.open(HISTORY, "w", force_zip64=True) as lines:
                for item in _history(folder / "history.db"):
                    lines.write(json.dumps(item).encode() + b"\n")
                    contents.edits += "edit" in item
                    contents.games += "edit" not in item
            zipped.writestr(SETTINGS, settings)
            zipped.writestr(PREFERENCES, json.dumps(as_json(preferences)))
            # One that this table cannot use would only get the games refused.
            with suppress(CalibrationError, FileNotFoundError):
                load_calibration(folder / CALIBRATION)
                zipped.writestr(CALIBRATION, (folder / CALIBRATION).read_bytes())
            zipped.writestr(CONTENTS, msgspec.json.encode(contents))
    except copies.FAULTS as error:
        log.warning("No download was made: %r", error)
        raise no_room() if copies.is_disk_fault(error) else history_fault(error) from error


def _history(path: Path) -> Iterator[Json]:
    """On a connection of its own, so that a long history holds up no page."""
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as db:
        db.execute("BEGIN")
        shelf = Shelf(db)
        for _number, summary in shelf.every_game():
            if game := shelf.game(json.loads(summary)["id"]):
                yield game[1]
        yield from shelf.edits()


def no_room() -> DiskError:
    return DiskError(_("The disk is full or read-only, so nothing was changed."))


@contextmanager
def reading(part: str) -> Iterator[None]:
    """Whatever goes wrong is the fault of the disk or of this part. Python's own words for it go only to the log."""
    try:
        yield
    except Exception as error:
        cause = error.__cause__ if isinstance(error, DiskError) else error
        log.warning("A download's %s was refused: %r", part, cause or error)
        if isinstance(cause, Exception) and copies.is_disk_fault(cause):
            raise no_room() from None
        told = f" {error}" if isinstance(error, RefusedError) and not isinstance(error, DiskError) else ""
        damaged = _("In that download, {name} is missing or damaged, so nothing was changed.", name=part)
        raise MalformedError(damaged + told) from None


class Download:
    """Raises MalformedError. It also takes one that has been unpacked and zipped again, inside a folder."""

    def __init__(self, source: IO[bytes]) -> None:
        try:
            self._zipped = zipfile.ZipFile(source)
        except (zipfile.BadZipFile, NotImplementedError, ValueError, OSError):
            cut = _("That file is not a table's download, or has been cut short. Choose the whole zip file.")
            raise MalformedError(cut) from None
        # Windows may part folders with either slash.
        named = [(PureWindowsPath(each.filename).name.lower(), each) for each in self._zipped.infolist()]
        self._parts = dict(named)
        _require_readable([(name, part) for name, part in named if name in (*LARGEST, HISTORY)])
        with reading(CONTENTS):
            self.contents = msgspec.json.decode(self.text(CONTENTS), type=Contents)
        if self.contents.download > VERSION:
            raise MalformedError(_("That download is from a newer release. Upgrade this table first."))

    def has(self, name: str) -> bool:
        return name in self._parts

    def text(self, name: str) -> str:
        return decode(self._zipped.read(self._parts[name]))

    def history(self) -> Iterator[bytes]:
        """As the shelf packs them, and one at a time, since a club's history need not fit in a Pi's memory."""
        with io.TextIOWrapper(self._zipped.open(self._parts[HISTORY]), "utf-8-sig") as lines:
            for line in filter(str.strip, iter(lambda: lines.readline(LONGEST_LINE), "")):
                item = msgspec.json.decode(line, type=_Item)
                yield pack_edit(item.id, item.edit) if item.edit else pack_game(item.id, item.summary, item.details)


def _require_readable(parts: list[tuple[str, zipfile.ZipInfo]]) -> None:
    if not (downloads := sum(name == CONTENTS for name, _part in parts)):
        raise MalformedError(_("That zip file is not a table's download."))
    if downloads > 1:
        raise MalformedError(_("That zip file holds several downloads. Choose just one."))
    for name, part in parts:
        if part.flag_bits & 1 or part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise MalformedError(_("That zip file has a password or an unusual packing. Choose the original."))
        if part.file_size > LARGEST.get(name, max(BOMB_BYTES, BOMB_RATIO * part.compress_size)):
            raise TooMuchError(_("In that download, {name} is larger than the table allows.", name=name))
