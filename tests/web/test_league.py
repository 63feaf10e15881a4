import csv
import io
import shutil
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from companion.history import league
from companion.language.names import same_name_key
from tests.games import bid, liar, show
from tests.tables import Client, Served, until
from web.history import MOST_GUESTS_WAITING

KEPT = Path(__file__).parents[1] / "formats"
NOW = 1_800_000_000


def begin(table, *names, **rules):
    table.do("setup", seats=[{"name": name, "cup": "manual"} for name in names], rules={"dice": 1, **rules})
    table.do("start")
    return table.view["game"]["id"]


def lose(table, seat, doubter):
    table.do("opener", seat=seat)
    for action in (bid(seat, 1, 5), liar(doubter), {"do": "counted", "holds": False}):
        assert table.post(action)[0] == 200


def play(table, *names):
    """A whole game, which they finish in this order."""
    game = begin(table, *names)
    for seat in reversed(range(1, len(names))):
        lose(table, seat, 0)
    return game


def edit(table, do, **fields):
    status, answer = table.post({"do": do, **fields}, "/api/league/edits")
    assert status == 200, answer
    return answer["id"]


def standings(table, *columns, query=""):
    players = table.get(f"/api/league/standings{query}")["players"]
    return [tuple(row[column] for column in ("name", *columns)) for row in players]


def test_the_standings_have_points_for_placing_ratings_and_form(table):
    play(table, "Ann", "Ben", "Cy")
    play(table, "Ben", "Ann")
    assert standings(table, "place", "played", "wins", "points", "form", "rating", "change") == [
        ("Ben", 1, 2, 1, 2, [2, 1], 1017, 17),
        ("Ann", 1, 2, 1, 2, [1, 2], 999, -1),
        ("Cy", 3, 1, 0, 0, [3], 984, -16),
    ]


def test_a_season_has_only_its_own_games_and_exports_them(table):
    for moment, names in enumerate((("=Ann", "Ben"), ("=Ann", "Cy"), ("Ben", "Cy"))):
        table.post({"now": NOW + 10**8 + 1000 * moment}, "/api/league/clock")
        play(table, *names)
    query = f"?since={NOW + 10**8 + 900}&until={NOW + 10**8 + 1900}"
    assert standings(table, "played", "rating", "change", query=query) == [("=Ann", 1, 1031, 15), ("Cy", 1, 985, -15)]
    sheet = table.get(f"/api/league/standings.csv{query}").decode("utf-8-sig")
    assert [(row["name"], row["points"]) for row in csv.DictReader(io.StringIO(sheet))] == [
        ("'=Ann", "1.0"),
        ("Cy", "0.0"),
    ]
    assert table.request("GET", "/api/league/standings?since=May").status == 400


def test_merge_rename_and_strike_can_each_be_undone_and_rewrite_no_record(tmp_path):
    with Served(tmp_path) as table:
        first = play(table, "Elodie", "Ben")
        play(table, "Élodie", "Ben")
        before = [table.get(path) for path in ("/api/league/standings", "/api/players", f"/api/history/{first}.jsonl")]
        made = [edit(table, "merge", name="Elodie", into="Élodie"), edit(table, "rename", name="ben", to="Benedict")]
        assert standings(table, "played") == [("Élodie", 2), ("Benedict", 2)]
        made.append(edit(table, "rate", game=first, rated=False))
    with Served(tmp_path) as table:
        assert standings(table, "played", "rating") == [("Élodie", 1, 1016), ("Benedict", 1, 984)]
        assert [(each["games"], each["rating"]) for each in table.get("/api/players")["players"]] == [
            (2, 1016),
            (2, 984),
        ]
        assert table.get(f"/api/history/{first}")["players"] == ["Elodie", "Ben"]
        assert table.get(f"/api/history/{first}.jsonl") == before[2]
        for edit_id in made:
            edit(table, "undo", edit=edit_id)
        assert [table.get(path) for path in ("/api/league/standings", "/api/players")] == before[:2]
        assert [(each["text"], each["undone"]) for each in table.get("/api/league/edits")["edits"]] == [
            ("Game 1 was struck from the league.", True),
            ("ben was renamed Benedict.", True),
            ("Elodie was merged into Élodie.", True),
        ]


def test_later_games_count_under_any_of_a_players_names_even_two_at_once(table):
    play(table, "Sam", "Ben")
    edit(table, "rename", name="Sam", to="Samira")
    play(table, "Samira", "Ben")
    begin(table, "Sam", "Ben", "Mira")
    edit(table, "rename", name="Samira", to="Mira")
    lose(table, 2, 0)
    lose(table, 1, 0)
    assert standings(table, "played", "wins") == [("Mira", 3, 3), ("Ben", 3, 0)]


@pytest.mark.parametrize("twin", ["ANN LEE", "Ann  Lee", "Ann\u200b Lee", "\uff21nn\u00a0Lee"])
def test_names_that_look_alike_are_one(twin):
    assert same_name_key(twin) == same_name_key("Ann Lee") != same_name_key("Ánn Lee")


def test_an_edit_that_makes_no_sense_or_comes_from_a_guest_is_refused(table):
    game = play(table, "Ann Lee", "Ben")
    play(table, "ann  lee", "Cy")
    undone = edit(table, "rate", game=game, rated=True)
    edit(table, "undo", edit=undone)
    for asked, words in (
        ({"do": "merge", "name": "Ann Lee", "into": "Ben"}, "two people"),
        ({"do": "merge", "name": "Ann Lee", "into": "ann  lee"}, "one player already"),
        ({"do": "merge", "name": "Zed", "into": "Ben"}, "Nobody called Zed"),
        ({"do": "rename", "name": "Ben", "to": "cy"}, "merge the two"),
        ({"do": "rename", "name": "Ben", "to": "\u200b"}, "can be seen"),
        ({"do": "rate", "game": "nope", "rated": False}, "no finished game"),
        ({"do": "undo", "edit": undone}, "not there to be undone"),
        ({"do": "date", "games": {game: 5}}, "Unknown action"),
    ):
        status, answer = table.post(asked, "/api/league/edits")
        assert status in (400, 422) and words in answer["error"]["message"]
    guest = Client(table.port, "dice.test")
    assert guest.post({"do": "rate", "game": game, "rated": False}, "/api/league/edits")[0] == 403
    assert guest.post({"now": NOW}, "/api/league/clock")[0] == 403
    assert len(guest.get("/api/league/edits")["edits"]) == 1


def test_a_game_that_was_ended_early_shows_who_left_and_a_shared_win_and_is_rated_only_if_the_host_says(table):
    game = begin(table, "Ann", "Ben", "Cy", "Di")
    lose(table, 3, 0)
    table.do("leave", seat=2)
    table.do("end")
    (listed,) = table.get("/api/history")["games"]
    assert [listed[key] for key in ("left", "ended_early", "rated", "ranking")] == [
        [2],
        True,
        False,
        [[0, 1], [2], [3]],
    ]
    assert [(each["wins"], each["rating"]) for each in table.get("/api/players")["players"]] == [(1, 1000)] * 2 + [
        (0, 1000)
    ] * 2
    assert standings(table) == []
    edit(table, "rate", game=game, rated=True)
    assert standings(table, "wins", "points") == [("Ann", 1, 2.5), ("Ben", 1, 2.5), ("Cy", 0, 1), ("Di", 0, 0)]


def test_regulars_are_people_with_names_of_their_own(tmp_path):
    with Served(shutil.copytree(KEPT / "data-1-in-a-challenge", tmp_path / "data"), "table", 4) as table:
        assert [game["computers"] for game in table.get("/api/history")["games"]] == [[2], []]
    with Served(tmp_path / "new") as table:
        play(table, "Zoë", "Player 2", "Élodie", "abe", "Łukasz")
        table.do("setup", seats=[{"name": "Zoë", "cup": "manual"}, {"name": "Robot", "cup": "computer"}])
        table.do("setup", rules={"ones": "normal"})  # so that there is no bid above two sixes
        table.do("start")
        table.do("opener", seat=0)
        table.post(bid(0, 2, 6))
        until(lambda: table.view["game"]["challenge"])
        table.do("counted", holds=False)
        assert len(table.get("/api/history")["games"]) == 2
        assert table.get("/api/league/regulars")["names"] == ["abe", "Élodie", "Łukasz", "Zoë"]


def test_a_renamed_player_cannot_sit_under_both_names(table):
    def seat(*names):
        return table.post({"do": "setup", "seats": [{"name": name, "cup": "manual"} for name in names]})

    play(table, "Ann", "Ben")
    renaming = edit(table, "rename", name="Ann", to="Anna")
    status, answer = seat("Ann", "Ben", "Anna")
    assert (status, answer["error"]["message"]) == (422, "Ann and Anna are one player in the league")
    assert seat("Ann", "Ben")[0] == 200 and table.post({"do": "sit", "name": "anna"})[0] == 422
    table.do("start")
    assert table.post({"do": "join", "name": "Anna", "cup": "manual"})[0] == 422
    edit(table, "undo", edit=renaming)
    table.do("join", name="Anna", cup="manual")


def test_a_game_dated_1970_takes_its_date_from_the_paired_screen(tmp_path, monkeypatch):
    began = time.monotonic()
    monkeypatch.setattr("time.time", lambda: 100 + time.monotonic() - began)
    with Served(tmp_path) as table:
        play(table, "Ann", "Ben")
    with Served(tmp_path) as table:
        play(table, "Ann", "Ben")
        assert standings(table, query=f"?since={NOW - 600}") == []
        answers = [table.post({"now": now}, "/api/league/clock")[1]["redated"] for now in (200, NOW, NOW)]
        play(table, "Ann", "Ben")
    with Served(tmp_path) as table:
        assert answers == [0, 2, 0] and standings(table, "played", query=f"?since={NOW - 600}")[0] == ("Ann", 3)
        assert all(abs(game["ended"] - NOW) < 600 for game in table.get("/api/history")["games"])


def test_a_screen_whose_clock_is_behind_changes_no_date(table):
    table.post({"now": int(time.time()) - 10**6}, "/api/league/clock")
    play(table, "Ann", "Ben")
    assert abs(table.get("/api/history")["games"][0]["ended"] - time.time()) < 600


def test_the_story_has_the_boldest_bluff_the_closest_call_and_who_moved_up(table):
    play(table, "Ben", "Ann")
    game = begin(table, "Ann", "Ben", dice=2)
    table.do("opener", seat=0)
    for action in (
        *(bid(0, 3, 5), bid(1, 3, 6), liar(0), show(0, 2, 3), show(1, 6, 6)),
        *(bid(1, 3, 4), liar(0), show(0, 2, 3), show(1, 2)),
    ):
        assert table.post(action)[0] == 200
    assert table.get(f"/api/league/stories/{game}")["lines"] == [
        "Boldest bluff: 3 fours by Ben in round 2, with a hand of 2. It was caught.",
        "Closest call: one die decided round 1, between Ann and Ben. 2 sixes, the bid was 3.",
        "Moving up: Ann, to number 1 in the ratings, with 1001.",
    ]


def test_a_story_says_nothing_of_cups_that_were_never_opened(table):
    game = play(table, "Ann", "Ben")
    assert table.get(f"/api/league/stories/{game}")["lines"] == ["Moving up: Ann, by 16 to a rating of 1016."]
    game = begin(table, "Ann", "Ben")
    assert table.get(f"/api/league/stories/{game}")["lines"] == []
    assert table.request("GET", "/api/league/stories/nope").status == 404


def test_games_of_both_kinds_from_version_1_have_stories(tmp_path):
    with Served(shutil.copytree(KEPT / "data-1-in-a-challenge", tmp_path / "data"), "table", 4) as table:
        for game in table.get("/api/history")["games"]:
            lines = table.get(f"/api/league/stories/{game['id']}")["lines"]
            assert [line.partition(":")[0] for line in lines] == ["Boldest bluff", "Closest call", "Moving up"]


def test_guests_share_one_reading_of_the_games_and_leave_threads_for_the_players(table, monkeypatch):
    play(table, "Ann", "Ben")
    readings, go_on, read = [], threading.Event(), league.Book
    monkeypatch.setattr(league, "Book", lambda *given: readings.append(go_on.wait(60)) or read(*given))
    with ThreadPoolExecutor(MOST_GUESTS_WAITING + 1) as pool:
        guests = [Client(table.port, "dice.test") for _ in range(MOST_GUESTS_WAITING + 1)]
        asked = [pool.submit(guest.request, "GET", "/api/players") for guest in guests]
        until(lambda: any(each.done() for each in asked))
        table.do("sound", on=False)
        go_on.set()
    assert sorted(each.result().status for each in asked) == [200] * MOST_GUESTS_WAITING + [503]
    assert len(guests[0].get("/api/players")["players"]) == 2 and readings == [True]


def test_a_die_with_no_known_owner_or_a_guessed_value_is_nobodys_in_the_figures_and_the_story(table):
    game = begin(table, "Ann", "Ben", dice=2)
    table.do("opener", seat=0)
    for action in (
        *(bid(0, 4, 5), liar(1), {"do": "show_all", "dice": [2, 3, 4, 6], "owners": [0, 0, 1, 1], "unsure": [1]}),
        *(bid(0, 3, 5), liar(1), {"do": "show_all", "dice": [2, 2, 3], "unsure": [2]}),
    ):
        assert table.post(action)[0] == 200
    figures = [(each["faces"], each["claims"], each["caught"]) for each in table.get("/api/players")["players"]]
    assert figures == [([0, 0, 0, 1, 0, 1], 0, 0), ([0, 1, 0, 0, 0, 0], 0, 2)]
    assert [line.partition(":")[0] for line in table.get(f"/api/league/stories/{game}")["lines"]] == ["Moving up"]
    rows = csv.DictReader(io.StringIO(table.get(f"/api/history/{game}.csv").decode("utf-8-sig")))
    cups = [(row["player"], row["dice"]) for row in rows]
    assert cups == [("Ann", "2 3?"), ("Ben", "4 6"), ("Ann", ""), ("Ben", ""), ("", "2 2 3?")]
