import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.record import files, story
from tests.games import bid, header, liar, show
from tests.junk import JUNK

LINES = [{**header(dice=1), "players": ["Zoë", "李 True"]}, bid(0, 1, 5), liar(1), show(0, 5), show(1, 2)]
CLEAN = files.as_text(LINES)
RESULT = {"rounds": [{"loser": 1, "stacks": [1, 0]}], "ranking": [[0], [1]], "verified": 0}
SHOUTED = (
    CLEAN.upper().replace("ZOË", "Zoë").replace("李 TRUE", "李 True").replace('"DICE": 1', '"Dice": 1, "Spoken": FALSE')
)


def opened(tmp_path, data):
    (tmp_path / "game.jsonl").write_bytes(data)
    return files.replay(files.load(tmp_path / "game.jsonl"))


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        ("\n" + CLEAN.replace("\n", " \t\n\n")).encode(),
        CLEAN.rstrip().encode(),
        SHOUTED.encode(),
        CLEAN.replace(": ", ":\xa0").replace("1,", "1.0,").encode(),
    ],
)
def test_a_record_opens_as_people_save_it(tmp_path, data):
    match = opened(tmp_path, data)
    assert files.results(match) == RESULT
    assert [player.name for player in match.game.players] == ["Zoë", "李 True"]


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (CLEAN[:-4], 5, "cut off"),
        ("", 1, "empty"),
        (files.as_text(LINES[1:]), 1, "starts with a header"),
        (CLEAN.replace('"record": 1', '"record": 4'), 1, "newer version"),
        (CLEAN.replace('"dice": 1', '"spoton": "regain"'), 1, 'did you mean "spot_on"'),
        (CLEAN.replace('"dice": 1', '"ones": "wlid"'), 1, 'did you mean "wild"'),
        (CLEAN.replace('"dice": 1', '"chips": 3'), 1, "rule of the poker game"),
        (CLEAN.replace('"dice": 1', '"dice": 1, "DICE": 2'), 1, "given twice"),
        (CLEAN.replace("Zoë", "Z" * 201), 1, "1 to 200 characters"),
        (CLEAN.replace("Zoë", "\\u001b[2J"), 1, "control characters"),
        (CLEAN.replace('"liar"', '"lair"').replace("\n", "\n\n"), 5, 'did you mean "liar"'),
        (CLEAN.replace('"count": 1', '"count": true'), 2, "whole number"),
        (CLEAN.replace('"count": 1', '"count": ' + "9" * 5000), 2, "too long"),
        (CLEAN + "[" * 5000, 6, "nested deeper"),
        (CLEAN + '"' * 20_000, 6, "longer than the limit"),
        (CLEAN + json.dumps(bid(0, 1, 2)), 6, "game is over"),
        ("\n" * 200_000, 100_001, "longer than the limit"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else value,
)
def test_a_bad_record_names_its_line_and_the_cause(tmp_path, text, line, message):
    with pytest.raises(files.RecordError, match=message) as caught:
        opened(tmp_path, text.encode())
    assert caught.value.line == line


def test_an_old_code_page_is_not_guessed(tmp_path):
    with pytest.raises(files.RecordError, match="save the file as UTF-8"):
        opened(tmp_path, CLEAN.encode("cp1252", "replace"))


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(10**10)
    with pytest.raises(files.RecordError, match="larger than the limit"):
        files.load(tmp_path / "huge")


def test_the_story():
    assert list(story.tell(CLEAN))[1:8] == [
        "Round 1",
        "  Zoë bids 1 five.",
        "  李 True calls Liar.",
        "  Zoë shows 5.",
        "  李 True shows 2.",
        "  1 five, the bid was 1. 李 True: take one die out. 李 True is out.",
        "Zoë wins.",
    ]


KEPT = [
    json.loads(line) for line in (Path(__file__).parents[2] / "formats/record-1.jsonl").read_text("utf-8").splitlines()
]


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.data())
def test_a_mangled_record_is_told_or_refused(data):
    lines = [dict(line) for line in KEPT]
    place = data.draw(st.integers(0, len(lines) - 1))
    if data.draw(st.booleans()):
        lines[place][data.draw(st.sampled_from(sorted(lines[place])))] = data.draw(JUNK)
    else:
        lines.insert(place, data.draw(st.sampled_from(KEPT)))
    try:
        assert list(story.tell("\n".join(map(json.dumps, lines))))
    except files.RecordError as error:
        assert error.line > place and str(error).encode()
