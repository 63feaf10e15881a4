"""A download: one zip file with the finished games, the league's edits, the settings and the calibration.

Nothing is taken from table.db, which alone holds hidden hands and paired screens.
"""

import json
import sqlite3
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import IO

import msgspec
from msgspec import Struct

from companion.errors import DiskError, MalformedError, TooMuchError
from companion.language import _
from companion.runtime.upkeep import settings_file
from companion.settings import LARGEST_FILE
from companion.store import copies
from companion.store.shelf import Shelf, pack_edit, pack_game
from companion.textfile import decode
from companion.validation import Json
from vision.calibration import MAX_BYTES

VERSION = 1
CONTENTS, HISTORY, SETTINGS, CALIBRATION = "contents.json", "history.jsonl", "settings.toml", "calibration.json"
LARGEST = {CONTENTS: 10_000, HISTORY: 1_000_000_000, SETTINGS: LARGEST_FILE, CALIBRATION: MAX_BYTES}
LONGEST_LINE = 20_000_000
# All that reading a zip file that is damaged, encrypted or oddly packed can raise.
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, KeyError, msgspec.MsgspecError)


class Contents(Struct):
    download: int
    games: int = 0
    edits: int = 0


class _Item(Struct):
    id: str
    summary: Json | None = None
    details: Json | None = None
    edit: Json | None = None


def write_download(target: IO[bytes], folder: Path, settings_path: Path) -> None:
    contents = Contents(VERSION)
    settings = settings_file.without_passwords(settings_file.read(settings_path))
    try:
        with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as zipped:
            with zipped.open(HISTORY, "w") as lines:
                for item in _history(folder / "history.db"):
                    lines.write(json.dumps(item).encode() + b"\n")
                    contents.edits += "edit" in item
                    contents.games += "edit" not in item
            zipped.writestr(SETTINGS, settings)
            if (folder / CALIBRATION).exists():
                zipped.writestr(CALIBRATION, (folder / CALIBRATION).read_bytes())
            zipped.writestr(CONTENTS, msgspec.json.encode(contents))
    except copies.FAULTS as error:
        raise DiskError(_("The download could not be made: {cause}", cause=error)) from error


def _history(path: Path) -> Iterator[Json]:
    """On a connection of its own, so that a long history holds up no page."""
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as db:
        db.execute("BEGIN")
        shelf = Shelf(db)
        for _number, summary in shelf.every_game():
            if game := shelf.game(json.loads(summary)["id"]):
                yield game[1]
        yield from shelf.edits()


class Download(Struct):
    contents: Contents
    history: list[bytes]  # as the shelf packs them
    settings: str
    calibration: bytes | None


def read_download(source: IO[bytes]) -> Download:
    """Raises MalformedError. It also takes one that has been unpacked and zipped again, inside a folder."""
    if not zipfile.is_zipfile(source):
        raise MalformedError(
            _("That file is not a table's download, or has been cut short. Choose the whole zip file.")
        )
    try:
        with zipfile.ZipFile(source) as zipped:
            parts = {each.filename.rpartition("/")[2]: each for each in zipped.infolist()}
            if CONTENTS not in parts:
                raise MalformedError(_("That zip file is not a table's download."))
            for name in parts.keys() & LARGEST.keys():
                if parts[name].file_size > LARGEST[name]:
                    raise TooMuchError(_("In that download, {name} is larger than the table allows.", name=name))
            contents = msgspec.json.decode(decode(zipped.read(parts[CONTENTS])), type=Contents)
            if contents.download > VERSION:
                raise MalformedError(_("That download is from a newer release. Upgrade this table first."))
            with zipped.open(parts[HISTORY]) as lines:
                history = [_packed(line) for line in iter(lambda: lines.readline(LONGEST_LINE), b"") if line.strip()]
            calibration = zipped.read(parts[CALIBRATION]) if CALIBRATION in parts else None
            return Download(contents, history, decode(zipped.read(parts[SETTINGS])), calibration)
    except (*_UNREADABLE, OSError) as error:
        raise damaged(error) from None


def damaged(cause: object) -> MalformedError:
    return MalformedError(_("That download is damaged, so nothing was changed: {cause}", cause=str(cause)[:200]))


def _packed(line: bytes) -> bytes:
    item = msgspec.json.decode(line, type=_Item)
    return pack_edit(item.id, item.edit) if item.edit else pack_game(item.id, item.summary, item.details)
