"""A phone's browser as the camera, through the real https port, Chromium's own warning and its fake camera device."""

from urllib.parse import urlsplit

import pytest

from tests.browser.games import begin, stacks
from tests.browser.looks import flaws
from tests.browser.screen import PHONE
from tests.tables import Process, faults, until
from vision.simulator import Stage, Tabletop

HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""

IS_PLAYING = "() => document.querySelector('.viewfinder video')?.currentTime > 0"


@pytest.fixture
def start(parts, tmp_path):
    def start(settings=""):
        (tmp_path / "settings.toml").write_text(f"hosts = 'dice.test'\ncountdown = 0\npatience = 3\n{settings}")
        table = parts.enter_context(Process("serve", tmp_path, "--mock-pins"))
        table.https_port = urlsplit(table.view["table"]["secure_url"]).port
        return table

    return start


def scan_the_code(table, open_screen, permissions=("camera",)):
    link = table.do("invite", role="camera")["link"]
    return open_screen(table, link[link.index("/camera") :], PHONE, permissions=list(permissions))


def go_through_the_warning(phone):
    """By the very words that the page has shown beforehand."""
    title, *taps = phone.page.locator(".their-warning").inner_text().strip().split("\n")
    assert flaws(phone) == []
    phone.resize(PHONE)
    phone.page.get_by_role("link", name="Go on to the warning").click(no_wait_after=True)
    phone.page.get_by_role("heading", name=title).wait_for()
    for words in taps:
        phone.page.get_by_text(words, exact=True).click()
    phone.page.locator("body[data-live=true]").wait_for()
    assert phone.page.url.startswith("https://")


def trouble(table):
    return " ".join(faults(table.view))


@pytest.mark.long
def test_a_phone_on_a_stand_is_aimed_plays_a_game_and_says_its_troubles(start, film, open_screen):
    table, top = start("build = 'overhead'\ncameras = 'phone'"), Tabletop(1, 2)
    top.leave([2, 5])
    film.begin(top.frame)
    assert "No phone is sending" in trouble(table)
    phone = scan_the_code(table, open_screen, permissions=())
    phone.sees("Make this phone the table's camera")
    go_through_the_warning(phone)
    phone.sees("may not use the camera")
    until(lambda: "may not use its camera" in trouble(table))
    phone.context.grant_permissions(["camera"])
    until(lambda: not trouble(table))
    assert len(table.get("/api/aim")["dice"]) == 2
    phone.page.wait_for_function(IS_PLAYING)
    assert flaws(phone) == []

    top.leave([])
    top.throw([[3], [4]])
    film.show(top.frame)
    begin(table, ["camera", "camera"], dice=1)
    phone.page.locator(".dimmed").wait_for()
    assert phone.page.locator("#page video").count() == 0
    phone.page.evaluate(HIDE, True)
    until(lambda: "is locked" in trouble(table))
    phone.page.evaluate(HIDE, False)
    until(lambda: not trouble(table))
    phone.excused.append("ERR_INTERNET_DISCONNECTED")
    phone.context.set_offline(True)
    until(lambda: "Check its Wi-Fi" in trouble(table))
    phone.context.set_offline(False)
    until(lambda: not trouble(table))

    table.do("bid", seat=0, count=2, face=3)
    table.do("liar", seat=1)
    top.lift(0, 1)
    film.show(top.frame)
    assert until(lambda: table.view["game"]["verdict"])["found"] == 1
    assert stacks(table) == [0, 1] and table.view["game"]["ranking"] == [[1], [0]]


@pytest.mark.long
def test_a_phone_under_glass_reads_a_cup_and_never_shows_it(start, film, open_screen):
    table, stage = start("cameras = 'phone'"), Stage("pod", 1)
    film.begin(stage.frame)
    phone = scan_the_code(table, open_screen)
    phone.sees("Make this phone the table's camera")
    go_through_the_warning(phone)
    phone.sees("Lay the phone under the glass")
    until(lambda: not trouble(table))
    assert phone.page.locator("#page video").count() == 0
    begin(table, ["camera", "manual"], dice=3)
    table.do("bid", seat=0, count=2, face=5)
    table.do("liar", seat=1)
    stage.put(0, stage.throw([2, 5, 5]))
    film.show(stage.frame)
    assert until(lambda: table.view["game"]["challenge"]["cups"])[0]["dice"] == [2, 5, 5]


@pytest.mark.long
def test_a_phone_in_a_trembling_hand_plays_a_game(start, film, open_screen):
    table, top = start("build = 'none'"), Tabletop(1, 2, "phone")
    film.begin(top.frame)
    phone = scan_the_code(table, open_screen)
    phone.tap("Use the live camera")
    go_through_the_warning(phone)
    phone.sees("The camera opens by itself")
    begin(table, dice=2)

    def challenge(hands):
        top.throw(hands)
        top.lift(0)
        film.show(top.frame, in_a_hand=True)
        table.do("bid", seat=(bidder := table.view["game"]["on_turn"]), count=2, face=4)
        table.do("liar", seat=1 - bidder)
        phone.sees(f"2 of {sum(map(len, hands))}", ".finder-advice")
        phone.page.wait_for_function(IS_PLAYING)
        assert phone.page.locator(".viewfinder circle").count() == 2 and flaws(phone) == []
        top.lift(1)
        film.show(top.frame, in_a_hand=True)

    challenge([[4, 4], [2, 6]])
    assert until(lambda: table.view["game"]["verdict"])["found"] == 2
    phone.in_phase("verdict")
    assert phone.page.locator(".photo .lens").first.evaluate("(lens) => getComputedStyle(lens).opacity") == "1"
    table.do("next")

    # Ben's lost die may lie on the table, and could be taken for his last.
    challenge([[3, 4], [5]])
    phone.sees("Lost dice could be making up the number")
    phone.tap("Use this picture")
    phone.button("Look again").wait_for()
    table.do("mend", photo=table.view["game"]["photo"]["id"], accept=True)
    assert table.view["game"]["ranking"] == [[0], [1]]


@pytest.mark.long
def test_one_phone_is_the_scoreboard_and_a_live_camera(start, film, open_screen):
    table, top = start("build = 'none'"), Tabletop(1, 3, "phone")
    film.begin(top.frame)
    phone = open_screen(table, size=PHONE, permissions=["camera"], has_touch=True).paired()
    phone.tap("Use the live camera")
    go_through_the_warning(phone)
    begin(table, ["manual"] * 3, dice=2)
    top.throw([[4, 4], [2, 6], [1, 3]])
    top.lift(0, 1)
    film.show(top.frame, in_a_hand=True)
    phone.tap("Liar!")
    phone.sees("4 of 6", ".finder-advice")
    phone.page.wait_for_function(IS_PLAYING)
    assert flaws(phone) == []
    top.lift(2)
    film.show(top.frame, in_a_hand=True)
    assert until(lambda: table.view["game"]["tally"]) == [1, 2, 2, 3, 1, 2]
    phone.tap("Cy")
    phone.sees("Cy loses", ".news")
