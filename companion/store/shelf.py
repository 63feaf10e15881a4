"""The tables of history.db: finished games, and the host's edits to the league."""

import json
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from companion.store import copies
from companion.validation import Json

_EDITS = "CREATE TABLE edits (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, edit BLOB NOT NULL)"
_MOST_UNREADABLE = 1000  # rows in a row, after which a damaged table is given up


def _is_sound_in_1(db: sqlite3.Connection) -> bool:
    rows = db.execute("SELECT id, summary, game FROM games JOIN details USING (id)")
    games = ((game_id, json.loads(summary), unpack(packed)) for game_id, summary, packed in rows)
    sound = sum((game["id"], game["summary"]) == (game_id, summary) for game_id, summary, game in games)
    return all(db.execute(f"SELECT count(*) FROM {table}").fetchone() == (sound,) for table in ("games", "details"))


SCHEMA = copies.Schema(
    tables=(
        "CREATE TABLE games (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, summary TEXT NOT NULL)",
        "CREATE TABLE details (id TEXT PRIMARY KEY, game BLOB NOT NULL)",
        _EDITS,
    ),
    position_in_1="SELECT count(*) FROM games",
    is_sound_in_1=_is_sound_in_1,
    from_1=(_EDITS,),
)


def pack_game(game_id: str, summary: Json | None = None, details: Json | None = None) -> bytes:
    """With no summary, it takes back an ending that was corrected."""
    return zlib.compress(json.dumps({"id": game_id, "summary": summary, "details": details}).encode())


def pack_edit(edit_id: str, edit: Json) -> bytes:
    return zlib.compress(json.dumps({"id": edit_id, "edit": edit}).encode())


def unpack(packed: bytes) -> Json:
    """zlib has a checksum of its own, so what unpacks is whole."""
    return dict(json.loads(zlib.decompress(packed)))


class Shelf:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def put(self, packed: bytes) -> None:
        """Putting the same again changes nothing."""
        db, item = self._db, unpack(packed)
        if "edit" in item:
            db.execute("INSERT OR IGNORE INTO edits VALUES (NULL, ?, ?)", (item["id"], packed))
        elif item["summary"] is None:
            db.execute("DELETE FROM games WHERE id = ?", (item["id"],))
            db.execute("DELETE FROM details WHERE id = ?", (item["id"],))
        else:
            upsert = "INSERT INTO games VALUES (NULL, ?, ?) ON CONFLICT (id) DO UPDATE SET summary = excluded.summary"
            db.execute(upsert, (item["id"], json.dumps(item["summary"])))
            db.execute("REPLACE INTO details VALUES (?, ?)", (item["id"], packed))

    def change_edit(self, edit_id: str, edit: Json | None) -> None:
        """It keeps its place in the order. None deletes it."""
        if edit:
            self._db.execute("UPDATE edits SET edit = ? WHERE id = ?", (pack_edit(edit_id, edit), edit_id))
        else:
            self._db.execute("DELETE FROM edits WHERE id = ?", (edit_id,))

    def salvage(self, damaged: Path) -> None:
        """Adds whatever is missing here and still whole in a damaged copy."""
        for packed in (*_readable(damaged, "edits", "edit"), *_readable(damaged, "details", "game")):
            with suppress(zlib.error, TypeError):
                if not self._db.execute("SELECT 1 FROM games WHERE id = ?", (unpack(packed)["id"],)).fetchone():
                    self.put(packed)

    def counts(self) -> dict[str, int]:
        return {table: self._db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in ("games", "edits")}

    def page(self, before: int | None, limit: int) -> list[tuple[int, str]]:
        """The number and the summary of each game, the newest first."""
        query = "SELECT number, summary FROM games WHERE number < ? ORDER BY number DESC LIMIT ?"
        return self._db.execute(query, (before or 2**62, limit)).fetchall()

    def every_game(self) -> Iterator[tuple[int, str]]:
        """The same, the oldest first, and one at a time."""
        return self._db.execute("SELECT number, summary FROM games ORDER BY number")

    def game(self, game_id: str) -> tuple[int, Json] | None:
        """Its number, and what was packed."""
        row = self._db.execute("SELECT number, game FROM games JOIN details USING (id) WHERE id = ?", (game_id,))
        return next(((number, unpack(packed)) for number, packed in row), None)

    def edits(self) -> list[Json]:
        """The oldest first."""
        return [unpack(packed) for (packed,) in self._db.execute("SELECT edit FROM edits ORDER BY number")]


def _readable(damaged: Path, table: str, column: str) -> Iterator[bytes]:
    """Row by row, so that one bad page hides only its own."""
    query = f"SELECT rowid, {column} FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT 1"
    with suppress(*copies.FAULTS), copies.read_only(damaged) as db:
        db.execute("PRAGMA writable_schema = ON")  # lets it read a file that was cut short
        last = unreadable = 0
        while unreadable < _MOST_UNREADABLE:
            try:
                row = db.execute(query, (last,)).fetchone()
            except copies.FAULTS:
                last, unreadable = last + 1, unreadable + 1
                continue
            if row is None:
                return
            last, unreadable = max(last + 1, row[0]), 0
            yield row[1]
