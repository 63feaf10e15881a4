"""A player is a person, and not a spelling."""

import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from companion.language import LANGUAGES, speaking
from companion.language.names import default_name, default_number
from companion.record.files import replay
from companion.store.copies import read_only
from tests.tables import Served
from tests.web.test_league import begin, edit, lose, play, standings


def games(table):
    return {each["name"]: each["games"] for each in table.get("/api/players")["players"]}


def refusal(table, do, **fields):
    status, answer = table.post({"do": do, **fields}, "/api/league/edits")
    assert status == 422
    return answer["error"]["message"]


def test_undoing_a_rename_leaves_a_merge_into_the_new_name_whole(table):
    play(table, "Élodie", "Ben")
    play(table, "Elodie", "Ben")
    renaming = edit(table, "rename", name="Élodie", to="Élodie M")
    edit(table, "merge", name="Elodie", into="Élodie M")
    edit(table, "undo", edit=renaming)
    assert games(table) == {"Élodie": 2, "Ben": 2}


@pytest.mark.parametrize("finished", [True, False])
def test_a_game_under_a_new_name_stays_theirs_when_the_rename_is_undone(table, finished):
    play(table, "Ann", "Ben")
    renaming = edit(table, "rename", name="Ann", to="Anna")
    (play if finished else begin)(table, "Anna", "Ben")
    edit(table, "undo", edit=renaming)
    if finished:
        table.do("start")
    lose(table, 1, 0)
    assert games(table) == {"Ann": 2 + finished, "Ben": 2 + finished}


def test_a_default_name_belongs_to_its_one_game(table):
    play(table, "Player 2", "Ann")
    edit(table, "rename", name="Player 2", to="Ben")
    older = play(table, "Player 2", "Ann", "Ben")
    play(table, "Player 2", "Jugador 3")
    assert sorted(standings(table, "played", "wins", "guest_in")) == [
        ("Ann", 2, 0, None),
        ("Ben", 2, 1, None),
        ("Jugador 3", 1, 0, 3),
        ("Player 2", 1, 1, 3),
    ]
    (guest,) = table.get(f"/api/league/stories/{older}")["guests"]
    edit(table, "rename", name=guest["name"], person=guest["id"], to="Cy")
    assert ("Cy", 1) in standings(table, "wins")
    assert "one game only" in refusal(table, "rename", name="Ann", to="player 7")
    assert "one game only" in refusal(table, "merge", name="Ann", into="Player 2")


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_default_names_of_every_language_are_known(code):
    with speaking(code):
        assert (default_number(default_name(12)), default_number("Ann 12")) == (12, None)


def test_default_names_follow_the_language(table):
    def names():
        return [seat["name"] for seat in table.view["setup"]["seats"]]

    table.do("language", code="es")
    table.post({"key": "3"}, "/api/key")
    table.do("start")
    assert names() == ["Jugador 1", "Jugador 2", "Jugador 3"]
    table.do("language", code="de")
    table.do("end")
    table.do("setup")
    assert names() == ["Spieler 1", "Spieler 2", "Spieler 3"]


def test_the_marks_that_keyboards_swap_make_no_second_player(table):
    play(table, "O'Neil", "Jo-Jo")
    play(table, "O\u2019Neil", "Jo\u2013Jo")
    assert list(games(table).values()) == [2, 2]
    assert table.get("/api/league/regulars")["now_called"]["o'neil"] == "O\u2019Neil"


def test_somebody_who_leaves_before_their_first_round_was_never_in_the_game(table):
    play(table, "Cy", "Ann", "Ben")
    table.do("start")
    table.do("leave", seat=0)
    lose(table, 2, 1)
    game = table.get("/api/history")["games"][0]
    assert [game[key] for key in ("players", "ranking", "left", "absent")] == [["Ann", "Ben"], [[0], [1]], [], ["Cy"]]
    assert standings(table, "played", "points", "rating")[:2] == [("Cy", 1, 2, 1016), ("Ann", 2, 2, 1015)]
    assert "not in this game: Cy" in table.get(f"/api/league/stories/{game['id']}")["lines"][-1]


def test_the_same_change_from_two_screens_takes_one_undo(table):
    game = play(table, "Ann", "Ben")
    for do, fields in (("rate", {"game": game, "rated": False}), ("rename", {"name": "Ann", "to": "Anna"})):
        first, second = edit(table, do, **fields), edit(table, do, **fields)
        edit(table, "undo", edit=second)
        assert first == second and standings(table) == [("Ann",), ("Ben",)]


def everything_in(folder):
    """Every file's bytes, and all that is packed in its databases."""
    for path in sorted(filter(Path.is_file, folder.rglob("*")), reverse=True):
        yield path.read_bytes()
        if path.suffix in (".db", ".backup"):
            edits = "SELECT game FROM details UNION SELECT edit FROM edits"
            with read_only(path) if path.suffix == ".backup" else closing(sqlite3.connect(path)) as db:
                rows = db.execute(edits if path.name.startswith("history") else "SELECT game FROM outbox")
                yield from (zlib.decompress(packed) for (packed,) in rows)


def test_a_forgotten_player_is_nowhere_and_the_others_keep_their_figures(tmp_path):
    folder = tmp_path / "data"
    with Served(folder) as table:
        first = play(table, "Xavier", "Ann", "Ben")
        begin(table, "Ann", "Ben")
        table.do("join", name="Xavi", cup="manual")
        lose(table, 1, 2)
        edit(table, "rename", name="Xavier", to="Xavi")
        assert "game that is on" in refusal(table, "forget", name="Xavier")
        lose(table, 2, 0)
        edit(table, "undo", edit=edit(table, "rename", name="Ann", to="Anna"))
        others = [row for row in standings(table, "played", "points", "rating") if row[0] != "Xavi"]
    assert any(b"Xavi" in each for each in everything_in(folder))
    with Served(folder) as table:
        forgetting = edit(table, "forget", name="xavier")
        copy = shutil.copytree(folder, tmp_path / "plug pulled")
        assert not any(b"xavi" in each.lower() for each in everything_in(copy))
        assert [seat["name"] for seat in table.view["setup"]["seats"]] == ["Ann", "Ben"]
    with Served(folder) as table:
        assert (standings(table, "played", "points", "rating"), table.view["notice"]) == (others, None)
        assert table.get("/api/league/regulars")["names"] == ["Ann", "Ben"]
        record = table.get(f"/api/history/{first}.jsonl").decode()
        assert replay(record).game.name(0) == "Former player 1"
        assert [each["final"] for each in table.get("/api/league/edits")["edits"]] == [True, False]
        assert "not there to be undone" in refusal(table, "undo", edit=forgetting)
        play(table, "Xavier", "Ann")
        assert games(table)["Xavier"] == 1
