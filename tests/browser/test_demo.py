"""The real `demo` command, played as a newcomer would: frames through the reader, and moves through the pins."""

import re
import time

import pytest

from companion.keypad.keypad import BOUNCE_S
from tests.browser.looks import flaws, misfits
from tests.games import bid
from tests.tables import Process, until


@pytest.fixture
def demo(browser, parts, tmp_path):
    return parts.enter_context(Process("demo", tmp_path, "--host", "dice.test"))


@pytest.fixture
def newcomer(demo, open_screen):
    screen = open_screen(demo).paired()
    assert screen.page.get_by_label("Name of player 1").input_value() == "You"
    # The game is played to its end, so it is kept short.
    screen.tap("Remove Sprocket")
    screen.page.get_by_label("Name of player 3").wait_for(state="detached")
    return screen


def start(demo, newcomer, **setup):
    demo.do("setup", **setup)
    newcomer.tap("Start the game")


def answer(demo, game):
    """The demo's throws are random, and now and then the reader asks about one."""
    seat = game["challenge"]["next"]
    unseen = [2] * (5 if game["game"] == "poker" else game["seats"][seat]["stack"])
    demo.do("show", seat=seat, dice=unseen if seat else demo.get("/api/demo/cup?seat=0")["dice"])


def my_turn_or_verdict(demo, newcomer):
    """Waits for the computer, hurrying any countdown. True if it is then the newcomer's turn."""

    def settled():
        view = demo.view
        challenge = view["game"]["challenge"]
        if challenge and not challenge["open"]:
            demo.post({"do": "open"})
        elif challenge and (challenge["ask"] or challenge["disputes"]):
            answer(demo, view["game"])
        return view["phase"] == "verdict" or (view["game"]["on_turn"] == 0 and not view["keypad"])

    until(settled)
    return newcomer.caught_up()["phase"] != "verdict"


def peek(newcomer):
    newcomer.tap("Peek at your dice")
    label = newcomer.page.locator(".own-cup .dice").get_attribute("aria-label")
    return sorted(map(int, re.findall(r"\d", label)))


def finish(demo, newcomer):
    verdict = demo.view["game"]["verdict"]
    assert all(cup["picture"] for cup in verdict["cups"])
    assert newcomer.page.locator(".evidence.window").count() == len(verdict["cups"])
    assert misfits(newcomer) == []
    newcomer.tap("See the result")
    newcomer.sees(verdict["players"][1 - verdict["loser"]], ".winners")
    return verdict


def test_the_bid_game(demo, newcomer):
    start(demo, newcomer, rules={"dice": 1})
    until(lambda: demo.view["game"])
    assert my_turn_or_verdict(demo, newcomer)
    dice = peek(newcomer)
    assert flaws(newcomer) == []

    newcomer.page.locator(".key[data-key=ok]").hover()
    newcomer.page.mouse.down()
    newcomer.sees("Pair a screen", ".typing.menu")
    newcomer.page.mouse.up()
    newcomer.page.keyboard.press("u")
    newcomer.page.locator(".typing").wait_for(state="detached")

    while my_turn_or_verdict(demo, newcomer):
        view = demo.view
        if view["game"]["claims"]:
            newcomer.page.keyboard.press("l")
        else:
            newcomer.tap("Key 1 1 of…")
            newcomer.sees("1 of which face?", ".typing")
            newcomer.tap("Key 5")
        until(lambda view=view: demo.view["turn"] != view["turn"])
    assert finish(demo, newcomer)["cups"][0]["dice"] == dice


@pytest.mark.long
def test_the_verdict_on_the_demos_three_full_cups_fits_every_screen(demo, open_screen):
    screen = open_screen(demo).paired()
    demo.do("start")
    while my_turn_or_verdict(demo, screen):
        demo.post({"do": "liar", "seat": 0} if demo.view["game"]["claims"] else bid(0, 15, 1))
    assert screen.page.locator(".evidence.window").count() == 3 and misfits(screen) == []


def test_the_poker_game(demo, newcomer):
    start(demo, newcomer, game="poker", rules={"chips": 1})
    newcomer.in_phase("poker_turn")

    # While the computer is held, OK must not roll for it.
    until(lambda: demo.do("void") and demo.do("shout", on=True) and demo.post({"do": "opener", "seat": 1})[0] == 200)
    newcomer.settle()
    newcomer.excused.append("422")
    newcomer.page.keyboard.press("Enter")
    newcomer.sees("'s turn", ".toast")
    newcomer.excused.pop()
    assert demo.view["game"]["rolls"] == 0

    until(lambda: demo.do("void") and demo.post({"do": "opener", "seat": 0})[0] == 200)
    newcomer.tap("Dismiss")
    newcomer.sees("Roll 1 of 3")
    newcomer.tap("Peek at your dice", re.compile("Throw die 1 again"), re.compile("Throw die 2 again"))
    kept = demo.get("/api/demo/cup?seat=0")["dice"][2:]
    assert flaws(newcomer) == []
    assert newcomer.button("Re-roll 2").is_enabled()
    newcomer.page.keyboard.press("Enter")
    newcomer.sees("Roll 2 of 3")
    dice = demo.get("/api/demo/cup?seat=0")["dice"]
    assert dice[2:] == kept

    # Nothing beats five sixes, so the computer must challenge.
    for count in range(1, 6):
        time.sleep(BOUNCE_S)
        newcomer.tap("Key 6")
        until(lambda count=count: (demo.view["keypad"] or {}).get("typed") == " ".join("6" * count))
    newcomer.sees("Five sixes", ".typing")
    newcomer.page.keyboard.press("Enter")
    until(lambda: demo.view["game"]["on_turn"] != 0)
    assert not my_turn_or_verdict(demo, newcomer)
    assert finish(demo, newcomer)["cups"][0]["dice"] == sorted(dice)
