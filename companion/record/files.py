"""Records as files: JSON Lines."""

import json
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path

from companion.actions import Action, parse_action
from companion.errors import MalformedError, RefusedError
from companion.record.entries import enter
from companion.record.header import parse_header
from companion.record.lines import LINES
from companion.record.match import Match
from companion.textfile import json_object, read_text
from companion.validation import Json

LARGEST_FILE = 16_000_000
LONGEST_LINE = 16_000
MOST_LINES = 100_000


class RecordError(Exception):
    """A record's first bad line, counted from 1. Line 0 is the file as a whole."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


def as_text(lines: Iterable[Json]) -> str:
    return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)


def load(path: Path) -> str:
    try:
        return read_text(path, LARGEST_FILE)
    except MalformedError as error:
        raise RecordError(error.line, str(error)) from None


def follow(text: str) -> Iterator[tuple[Action | None, Match]]:
    """Each line of a record, None for its header, with the match after it. Raises RecordError at the first bad one."""
    if text.count("\n") > MOST_LINES:
        raise RecordError(MOST_LINES + 1, f"The record is longer than the limit of {MOST_LINES:,} lines")
    action, match = None, None
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            if len(line) > LONGEST_LINE:
                raise MalformedError(f"The line is longer than the limit of {LONGEST_LINE:,} characters")
            if match is None:
                match = Match.begin(parse_header(json_object(line)))
            else:
                match = enter(match, action := parse_action(json_object(line), LINES))
        except RefusedError as error:
            raise RecordError(number, str(error)) from None
        yield action, match
    if match is None:
        raise RecordError(1, "The record is empty")


def replay(text: str) -> Match:
    ((_, match),) = deque(follow(text), maxlen=1)
    return match


def results(match: Match) -> Json:
    """What `replay --json` prints."""
    return {
        "rounds": [{"loser": verdict.loser, "stacks": list(verdict.stacks)} for verdict in match.game.verdicts],
        "ranking": match.game.ranking,
        "verified": match.verified,
    }
