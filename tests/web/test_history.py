import csv
import io

import pytest

from companion.history.standings import fairness
from companion.record.files import replay
from tests.games import bid, liar, show

FORMULA = '=1+1,"<b>'


@pytest.fixture
def game_id(table):
    players = [{"name": name, "cup": "manual"} for name in (FORMULA, "Zoë")]
    table.do("setup", seats=players, rules={"dice": 1})
    table.do("start")
    table.do("opener", seat=0)
    for action in (bid(0, 1, 5), liar(1), show(0, 2), show(1, 3)):
        assert table.post(action)[0] == 200
    return table.view["game"]["id"]


def test_a_finished_game_is_kept_with_its_verdicts_and_its_record(table, game_id):
    record = table.get("/api/record")
    table.do("start")
    (verdict,) = table.get(f"/api/history/{game_id}")["rounds"]
    assert (verdict["sum"], verdict["cups"][0]["picture"]) == ("0 fives, the bid was 1.", None)
    assert table.get(f"/api/history/{game_id}.jsonl") == record and replay(record.decode()).game.over


def test_players_figures(table, game_id):
    zoe, bluffer = table.get("/api/players")["players"]
    assert [zoe[key] for key in ("name", "wins", "rating", "challenges_won")] == ["Zoë", 1, 1016, 1]
    assert [bluffer[key] for key in ("rating", "bluffs", "caught", "faces")] == [984, 1, 1, [0, 1, 0, 0, 0, 0]]


def test_a_correction_after_the_end_reaches_the_history(table, game_id):
    table.do("correct", seat=0, dice=[5])
    assert [game["ranking"] for game in table.get("/api/history")["games"]] == [[[0], [1]]]
    table.do("void", verdict=True)
    assert table.get("/api/history")["games"] == []


def test_names_stay_text_in_a_spreadsheet(table, game_id):
    for path in (f"/api/history/{game_id}.csv", "/api/players.csv"):
        cells = [cell for row in csv.reader(io.StringIO(table.get(path).decode("utf-8-sig"))) for cell in row]
        assert f"'{FORMULA}" in cells and "Zoë" in cells and FORMULA not in cells


@pytest.mark.parametrize(
    ("path", "status"),
    [("history/nope", 404), ("history?before=x", 400), ("pictures/..%2Ftable.db", 404), ("pictures/a.jpg", 404)],
)
def test_what_is_not_there(table, path, status):
    assert table.request("GET", f"/api/{path}").status == status


@pytest.mark.parametrize(
    ("faces", "words"),
    [([0, 0, 0, 0, 0, 20], "Too few"), ([10] * 6, "could miss a smaller bias"), ([5, 5, 5, 5, 5, 40], "Uneven")],
)
def test_the_fairness_test_is_honest_about_its_sample(faces, words):
    assert words in fairness(faces).text
