import csv
import json

import pytest

from tests.browser.games import begin, challenge, put_down
from tests.browser.looks import flaws
from tests.browser.tour import LONG_NAMES, seated
from tests.tables import until


def download(screen, link):
    with screen.page.expect_download() as started:
        screen.page.get_by_role("link", name=link).click()
    return started.value.path().read_text(encoding="utf-8-sig").splitlines()


@pytest.mark.long
def test_past_games_figures_and_exports(serve, open_screen):
    table = serve("table", 2)
    screen = open_screen(table, "/history#games")
    screen.sees("No finished games yet")
    loser, winner = LONG_NAMES[0], LONG_NAMES[3]
    begin(table, seated((loser, winner), "camera"), dice=2)
    put_down(table, 0, [2, 3])
    put_down(table, 1, [4, 6])
    challenge(table, 3, 6)
    table.do("end")
    for _ in range(30):
        begin(table, dice=1)
        table.do("bid", seat=0, count=1, face=2)
        table.do("liar", seat=1)
        table.do("counted", holds=True)

    screen.page.reload()
    screen.tap("Older games")
    screen.sees(f"{winner} beat {loser}")
    assert screen.page.locator(".games li").count() == 31
    found = flaws(screen)
    screen.page.locator(".games a").last.click()
    screen.sees("1 six, the bid was 3.")
    screen.sees("Game 1 · Bid game")
    pictures = screen.page.locator(".picture")
    pictures.last.scroll_into_view_if_needed()
    until(lambda: pictures.evaluate_all("(all) => all.filter((image) => image.naturalWidth).length") == 2)
    found += flaws(screen)
    assert json.loads(download(screen, "Download the record")[0])["players"] == [loser, winner]
    assert [row["dice"] for row in csv.DictReader(download(screen, "Download the rounds"))] == ["2 3", "4 6"]

    screen.page.get_by_role("link", name="Players").click()
    card = screen.page.locator(".player").filter(has_text=loser)
    card.get_by_role("img", name="0 ones, 1 two, 1 three, 0 fours").wait_for()
    told = " ".join(card.inner_text().split())
    assert "Won 0 of 1 game" in told
    assert "Bluffs 100% (1 of 1) Caught when doubted 100% (1 of 1) Right to doubt none yet" in told
    assert (
        next(each for each in table.get("/api/players")["players"] if each["name"] == loser)["fairness"]["text"] in told
    )
    assert found + flaws(screen) == []
    assert len(list(csv.DictReader(download(screen, "Download the figures")))) == 4
