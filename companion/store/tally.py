"""A checksum of every row of a database, kept in the database. SQLite's own checks see pages, not what is in them."""

import sqlite3
import zlib

import msgspec

TABLE = "CREATE TABLE tally (position INTEGER NOT NULL, sum INTEGER NOT NULL)"


def _checksum(*values: object) -> int:
    return zlib.crc32(msgspec.msgpack.encode(values))


def _tables(db: sqlite3.Connection) -> dict[str, list[str]]:
    names = db.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'tally'").fetchall()
    columns = "SELECT name FROM pragma_table_info(?)"
    return {name: [column for (column,) in db.execute(columns, (name,))] for (name,) in names}


def _of_row(table: str, columns: list[str], row: str) -> str:
    return f"checksum('{table}', {', '.join(f'{row}.{column}' for column in columns)})"


def _total(db: sqlite3.Connection) -> int:
    db.create_function("checksum", -1, _checksum)
    total = _checksum(db.execute("SELECT name, sql FROM sqlite_master ORDER BY name").fetchall())
    for table, columns in _tables(db).items():
        total += db.execute(f"SELECT sum({_of_row(table, columns, table)}) FROM {table}").fetchone()[0] or 0
    return total


def begin(db: sqlite3.Connection, position: int) -> None:
    db.execute(TABLE)
    db.execute("INSERT INTO tally VALUES (?, ?)", (position, position + _total(db)))


def follow(db: sqlite3.Connection) -> None:
    """From now on, each change through this connection brings the sum up to date."""
    db.create_function("checksum", -1, _checksum)
    # Without the second, REPLACE would not tell of the row that it drops.
    db.executescript("PRAGMA temp_store = MEMORY; PRAGMA recursive_triggers = ON")
    for table, columns in _tables(db).items():
        added, dropped = f"+ {_of_row(table, columns, 'new')}", f"- {_of_row(table, columns, 'old')}"
        for event, change in (("INSERT", added), ("DELETE", dropped), ("UPDATE", added + dropped)):
            db.execute(
                f"CREATE TEMP TRIGGER tally_{table}_{event} AFTER {event} ON main.{table} "
                f"BEGIN UPDATE tally SET sum = sum {change}; END"
            )


def advance(db: sqlite3.Connection) -> None:
    """The position counts commits, so it says which of two copies is the later."""
    db.execute("UPDATE tally SET position = position + 1, sum = sum + 1")


def adds_up(db: sqlite3.Connection) -> bool:
    return db.execute("SELECT sum - position FROM tally").fetchall() == [(_total(db),)]
