"""Makes the manual's pictures from a real table with simulated cameras. Needs the test extras, and Chromium.

Run it from the project's folder: .venv/bin/python -m docs.screenshots
"""

import io
import shutil
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Route

from tests.browser import photographs
from tests.browser.games import begin, put_down
from tests.browser.screen import PHONE, Screen, chromium
from tests.tables import Served, seats, until

PICTURES = Path(__file__).with_name("pictures")
CUPS = ([1, 2, 3, 5, 6], [2, 2, 4, 5, 6], [1, 3, 3, 4, 6], [2, 3, 4, 5, 6])
BIDS = ((3, 5), (4, 2), (4, 3), (5, 5), (6, 5))
FELT = 15  # the seed of a table with a green cloth
FILM_SIZE, FRAME_MS = (768, 576), 80
WIND_TO = """(ms) => {
    for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = ms;
    }
}"""

Frames = list[tuple[Image.Image, int]]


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


def film(screen: Screen, moving_ms: int, still_ms: int) -> Frames:
    """The page's animations are wound on by hand, so the film is the same however slow the machine is."""
    screen.caught_up()
    frames: Frames = []
    for ms in range(0, moving_ms + 1, FRAME_MS):
        screen.page.evaluate(WIND_TO, ms)
        picture = Image.open(io.BytesIO(screen.page.screenshot())).convert("RGB")
        frames.append((picture.resize(FILM_SIZE, Image.Resampling.LANCZOS), FRAME_MS))
    return [*frames, (frames[-1][0], still_ms)]


def photographed_round(table: Served, tablet: Screen) -> None:
    """A round from the shout to the verdict. The film opens on its end, for viewers that show only one frame."""
    begin(table, ["manual"] * len(CUPS))
    frames = film(tablet, 0, 1200)
    tablet.page.emulate_media(reduced_motion="no-preference")

    # The photograph is held back on its way, so that it can be filmed there.
    held: list[Route] = []
    tablet.page.route("**/api/photo", lambda route: held.append(route))
    tablet.tap("Liar!")
    tablet.in_phase("challenge")
    frames += film(tablet, 400, 1000)
    tablet.photograph(photographs.clear(CUPS, first_seed=FELT).file)
    until(lambda: tablet.page.locator(".developing img").count() and held)
    frames += film(tablet, 0, 700)
    held[0].continue_()
    tablet.page.locator(".face-tally").wait_for()
    tablet.page.locator(".surround").evaluate("(picture) => picture.decode()")
    frames += film(tablet, 400, 1500)
    tablet.tap("5 fives")
    frames += film(tablet, 400, 1500)
    save(tablet, "photograph")
    table.do("amend", seat=0, count=6, face=5)
    tablet.in_phase("verdict")
    frames += film(tablet, 2400, 1800)

    (first, *others), durations = zip(frames[-1], *frames, strict=True)
    first.save(PICTURES / "round.webp", save_all=True, append_images=others, duration=durations, quality=70, method=6)
    tablet.page.emulate_media(reduced_motion="reduce")
    table.do("end")


def poker_game(table: Served, tablet: Screen) -> None:
    begin(table, ["manual"] * 3, game="poker", ante=1)
    table.do("call", seat=0, hand="three", faces=[4])
    table.do("call", seat=1, hand="full_house", faces=[5, 2], **{"raise": 2})
    save(tablet, "poker")
    table.do("end")


def phone_cup(table: Served, browser: Browser) -> None:
    table.do("setup", game="bid", preset="standard", seats=seats("manual", "phone", "manual"))
    phone = Screen(browser, table, "/phone", PHONE)
    phone.tap("Sit as Ben")
    until(lambda: table.view["setup"]["seats"][1]["taken"])
    table.do("start")
    table.do("opener", seat=0)
    phone.button("Hold to peek").hover()
    table.do("bid", seat=0, count=4, face=3)
    phone.page.mouse.down()
    save(phone, "phone")


def main() -> None:
    program = shutil.which("chromium") or sys.exit("Chromium is not installed")
    PICTURES.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        Served(Path(folder), "table", len(CUPS), countdown=30) as table,
        chromium(program) as browser,
    ):
        tablet = Screen(browser, table).paired()
        tablet.page.locator("h1").click()
        bid_game(table, tablet)
        photographed_round(table, tablet)
        poker_game(table, tablet)
        phone_cup(table, browser)


if __name__ == "__main__":
    main()
