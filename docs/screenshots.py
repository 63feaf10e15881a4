"""Makes the manual's pictures from a real table with simulated cameras. Needs the test extras, and Chromium.

Run it from the project's folder: .venv/bin/python -m docs.screenshots
"""

import shutil
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser

from tests.browser import photographs
from tests.browser.games import begin, put_down
from tests.browser.screen import PHONE, Screen, chromium
from tests.tables import Served, seats

PICTURES = Path(__file__).with_name("pictures")
CUPS = ([1, 2, 3, 5, 6], [2, 2, 4, 5, 6], [1, 3, 3, 4, 6], [2, 3, 4, 5, 6])
BIDS = ((3, 5), (4, 2), (4, 3), (5, 5), (6, 5))
FELT = 11  # the seed of a table with a green cloth


def save(screen: Screen, name: str) -> None:
    screen.caught_up()
    screen.page.evaluate("document.fonts.ready")
    screen.page.screenshot(path=PICTURES / f"{name}.png")


def bid(table: Served) -> None:
    for turn, (count, face) in enumerate(BIDS):
        table.do("bid", seat=turn % len(CUPS), count=count, face=face)


def bid_game(table: Served, tablet: Screen) -> None:
    begin(table, ["camera"] * len(CUPS))
    for seat, dice in enumerate(CUPS):
        put_down(table, seat, dice)
    bid(table)
    save(tablet, "bidding")
    table.do("end")


def photograph(table: Served, tablet: Screen) -> None:
    begin(table, ["manual"] * len(CUPS))
    bid(table)
    tablet.tap("Liar!")
    tablet.photograph(photographs.clear(CUPS, first_seed=FELT).file)
    tablet.in_phase("verdict")
    tablet.page.locator(".surround").evaluate("(picture) => picture.decode()")
    save(tablet, "photograph")
    table.do("end")


def poker_game(table: Served, tablet: Screen) -> None:
    begin(table, ["manual"] * 3, game="poker", ante=1)
    table.do("call", seat=0, hand="three", faces=[4])
    table.do("call", seat=1, hand="full_house", faces=[5, 2], **{"raise": 2})
    save(tablet, "poker")
    table.do("end")


def phone_cup(table: Served, browser: Browser) -> None:
    begin(table, seats("manual", "phone", "manual"))
    phone = Screen(browser, table, "/phone", PHONE)
    phone.tap("Sit as Ben")
    phone.button("Hold to peek").hover()
    table.do("bid", seat=0, count=4, face=3)
    phone.page.mouse.down()
    save(phone, "phone")


def main() -> None:
    program = shutil.which("chromium") or sys.exit("Chromium is not installed")
    PICTURES.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        Served(Path(folder), "table", len(CUPS)) as table,
        chromium(program) as browser,
    ):
        tablet = Screen(browser, table).paired()
        tablet.page.locator("h1").click()
        bid_game(table, tablet)
        photograph(table, tablet)
        poker_game(table, tablet)
        phone_cup(table, browser)


if __name__ == "__main__":
    main()
