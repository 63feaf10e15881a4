"""History as CSV, for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence

from companion.fields import Json
from companion.history.figures import COUNTS

# A spreadsheet would run a cell that starts with one of these, or with its full-width twin.
_FORMULA = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


def _sheet(rows: Iterable[Sequence[object]]) -> str:
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow(f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA) else cell for cell in row)
    # Without the mark, Excel garbles names that are not ASCII.
    return "\ufeff" + out.getvalue()


def rounds_sheet(game: Json) -> str:
    """A row for each player in each round."""
    rows: list[Sequence[object]] = [
        ("round", "player", "dice", "after", "claim", "by", "answer", "challenger", "loser")
    ]
    for number, verdict in enumerate(game["rounds"], 1):
        names, claim = dict(enumerate(verdict["players"])), verdict["claim"]
        cups = {cup["seat"]: " ".join(map(str, cup["dice"])) for cup in verdict["cups"]}
        about = claim["text"], names[claim["seat"]], verdict["kind"], names.get(verdict["challenger"], "")
        for seat, name in names.items():
            rows.append(
                (number, name, cups.get(seat, ""), verdict["stacks"][seat], *about, names.get(verdict["loser"], ""))
            )
    return _sheet(rows)


def players_sheet(players: Sequence[Json]) -> str:
    columns = ("name", "games", "wins", "rating", *COUNTS)
    header = (*columns, "ones", "twos", "threes", "fours", "fives", "sixes")
    return _sheet([header, *((*(player[column] for column in columns), *player["faces"]) for player in players)])
