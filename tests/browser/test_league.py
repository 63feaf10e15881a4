"""A club's night: regulars, the story, the standings, and putting them right."""

import csv
import time

import pytest

from tests.browser.games import begin, challenge
from tests.browser.looks import flaws
from tests.browser.test_history import download
from tests.browser.tour import LONG_NAMES, seated
from tests.tables import until
from tests.web.test_league import play

TEN = (*LONG_NAMES[:4], "Christopher", "Élodie", "Gus", "Hal", "Ivy", "Jo")


def rows(screen):
    return [" ".join(row.split()) for row in screen.page.locator(".standings tbody tr").all_inner_texts()]


def test_regulars_are_seated_with_a_tap_each(table, tablet):
    play(table, "Zoë", "Ann", "Ben")
    table.post({"do": "rename", "name": "Ben", "to": "Benedict"}, "/api/league/edits")
    table.do("setup", seats=seated(["Player 1", "Ben"]))
    tablet.tap("Zoë", "Ann")
    until(lambda: [seat["name"] for seat in table.view["setup"]["seats"]] == ["Zoë", "Ben", "Ann"])
    tablet.tap("Benedict")
    until(lambda: [seat["name"] for seat in table.view["setup"]["seats"]] == ["Zoë", "Ann"])
    assert flaws(tablet) == []


def test_ten_players_see_their_story_and_the_host_counts_a_game_that_was_ended_early(table, tablet):
    begin(table, seated(TEN), dice=1)
    challenge(table, 4, 6)
    table.do("show_all", dice=[2, 6, 6, 1, 3, 4, 5, 2, 3, 3], owners=list(range(10)))
    table.do("leave", seat=9)
    table.do("end")
    tablet.sees("Boldest bluff: 4 sixes by")
    tablet.sees("ended early, so it is not in the league")
    found = flaws(tablet)
    tablet.tap("Put it in the league")
    tablet.sees("Moving up")
    found += flaws(tablet)
    tablet.page.get_by_role("link", name="History").click()
    tablet.sees("1 game", "h2")
    assert [row.split()[0] for row in rows(tablet)] == ["1"] * 8 + ["9", "10"]
    found += flaws(tablet)
    assert tablet.page.locator(".standings tbody tr").last.evaluate("(row) => row.getBoundingClientRect().bottom") < 768
    tablet.page.get_by_role("link", name="Games").click()
    tablet.sees("Ivy shared the win, ahead of Jo")
    tablet.sees("Left the game: Jo")
    assert found + flaws(tablet) == []


@pytest.mark.long
def test_the_host_merges_renames_and_strikes_and_undoes_it(table, tablet, open_screen):
    first = play(table, "Elodie", "Ben")
    play(table, "Élodie", "Ben")
    tablet.go("/history#players")
    tablet.tap("Rename, merge or forget Elodie")
    tablet.choose("Merge into", "Ben")
    tablet.excused.append("422")
    tablet.tap("Merge")
    tablet.sees("so they are two people")
    tablet.choose("Merge into", "Élodie")
    tablet.tap("Merge")
    tablet.sees("Elodie was merged into Élodie.")
    tablet.tap("Rename, merge or forget Ben")
    tablet.page.get_by_label("New name").fill("Benedict")
    found = flaws(tablet)
    tablet.tap("Rename")
    tablet.sees("Ben was renamed Benedict.")
    tablet.go(f"/history#game/{first}")
    tablet.tap("Strike from the league")
    tablet.sees("Not in the league")
    guest = open_screen(table, "/history?from=phone")
    guest.sees("1 game", "h2")
    assert rows(guest) == ["1 Élodie 1 1 1 1016 +16 1", "2 Benedict 1 0 0 984 \u221216 2"]
    assert guest.page.get_by_role("link", name="Back to my cup").get_attribute("href") == "/phone"
    tablet.go("/history#changes")
    tablet.tap("Undo: Ben was renamed Benedict.")
    tablet.sees("Undone")
    guest.page.get_by_role("link", name="Changes to the league").click()
    guest.sees("Undone")
    assert guest.page.get_by_role("button").count() == 0 and found + flaws(tablet) == []


def test_the_host_says_who_a_guest_was_and_forgets_a_player(table, tablet):
    first = play(table, "Ann", "Player 2")
    play(table, "Player 2", "Ben")
    tablet.go("/history")
    tablet.sees("2 games", "h2")
    assert [row for row in rows(tablet) if "Player" in row] == ["1 Player 2 Game 2 1 1 1 1016 +16 1"]
    tablet.go(f"/history#game/{first}")
    tablet.tap("Who was Player 2?")
    tablet.choose("Merge into", "Ben")
    tablet.tap("Merge")
    tablet.sees("Player 2 was merged into Ben.")
    tablet.go("/history#players")
    tablet.sees("Won 0 of 2 games")
    tablet.tap("Rename, merge or forget Ann", "Forget this player")
    tablet.sees("This cannot be undone.")
    found = flaws(tablet)
    tablet.tap("Forget them")
    tablet.sees("A player was forgotten")
    assert "Ann" not in tablet.text("body") and "Undo" not in tablet.text("body") and found == []


def test_a_table_in_1970_takes_the_date_from_its_screen_and_a_season_has_any_dates(table, open_screen, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("time.time", time.monotonic)
        play(table, "Ann", "Ben")
    assert table.get("/api/history")["games"][0]["ended"] < 10**9
    tablet = open_screen(table).paired()
    until(lambda: table.get("/api/history")["games"][0]["ended"] > 10**9)
    tablet.go("/history#standings/tonight")
    tablet.sees("1 game", "h2")
    assert [row["name"] for row in csv.DictReader(download(tablet, "Download the standings"))] == ["Ann", "Ben"]
    tablet.page.get_by_role("link", name="Season").click()
    tablet.page.get_by_label("Last night").fill("2021-03-31")
    tablet.sees("The season's last night is before its first.")
    tablet.page.get_by_label("First night").fill("2021-01-01")
    tablet.sees("No game counts between these dates.")
    tablet.sees("Changes to the league", "a")
    tablet.page.get_by_label("Last night").fill("2999-12-31")
    tablet.sees("January 1, 2021 to December 31, 2999 1 game")
    assert flaws(tablet) == []
    tablet.page.emulate_media(media="print")
    assert tablet.page.locator("a:visible, button:visible").count() == 0 and len(rows(tablet)) == 2
