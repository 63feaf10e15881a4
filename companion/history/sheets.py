"""History as CSV, for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence

from companion.games.common.state import Round
from companion.history.figures import COUNTS
from companion.history.games import PastGame
from companion.history.seasons import Season
from companion.history.standings import Standing
from companion.language import speaking

# A spreadsheet would run a cell that starts with one of these, or with its full-width twin.
_FORMULA = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


def _sheet(rows: Iterable[Sequence[object]]) -> str:
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow(f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA) else cell for cell in row)
    # Without the mark, Excel garbles names that are not ASCII.
    return "\ufeff" + out.getvalue()


def _dice(round_: Round, owner: int | None) -> str:
    """A value that is a guess has a question mark."""
    return " ".join(f"{die}{'' if sure else '?'}" for die, sure in round_.dice_of(owner))


@speaking("en")  # A spreadsheet must not change with the table's language.
def rounds_sheet(game: PastGame) -> str:
    """A row for each player in each round, and one with no player for dice that have no known owner."""
    rows: list[Sequence[object]] = [
        ("round", "player", "dice", "after", "claim", "by", "answer", "challenger", "loser")
    ]
    for number, (verdict, _) in enumerate(game.verdicts, 1):
        names, claim, doubt = [each.name for each in verdict.players], verdict.round.judged, verdict.round.challenge
        claimed = (str(claim.what), names[claim.seat]) if claim else ("", "")
        answer = ("lift", "") if doubt else ("fold", "")
        if doubt and doubt.seat is not None:
            answer = doubt.kind.do(), names[doubt.seat]
        about = *claimed, *answer, "" if verdict.loser is None else names[verdict.loser]
        for seat, name in enumerate(names):
            rows.append((number, name, _dice(verdict.round, seat), verdict.stacks[seat], *about))
        if nobodys := _dice(verdict.round, None):
            rows.append((number, "", nobodys, "", *about))
    return _sheet(rows)


def players_sheet(players: Sequence[Standing]) -> str:
    columns = ("name", "games", "wins", "rating", *COUNTS)
    header = (*columns, "ones", "twos", "threes", "fours", "fives", "sixes")
    return _sheet([header, *((*(getattr(player, column) for column in columns), *player.faces) for player in players)])


def season_sheet(season: Season) -> str:
    columns = ("place", "name", "played", "wins", "points", "rating", "change")
    rows = ((*(getattr(row, column) for column in columns), " ".join(map(str, row.form))) for row in season.players)
    return _sheet([(*columns, "form"), *rows])
