"""A table that shouts its bids and enters none. Every tap on our pages is counted."""

import itertools
import time
from random import Random

import pytest

from companion.games.common.bots import throw
from tests.browser import photographs
from tests.browser.games import begin, challenge, show, stacks
from tests.browser.looks import flaws
from tests.browser.screen import HOST, PHONE
from tests.tables import Process, seats, until

NAMES = [seat["name"] for seat in seats(*["manual"] * 6)]
COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => (taps += 1), true)"
# Notes the wave of every tone: a counted die is a triangle, and a verdict a square.
HEAR = """{
    window.heard = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...at) {
        heard.push(this.type);
        start.apply(this, at);
    };
}"""
ROUNDS = [2, pytest.param(None, marks=pytest.mark.long, id="whole-game")]


def tally_of(hands):
    dice = [die for hand in hands for die in hand]
    return [sum(die in (1, face) for die in dice) for face in range(1, 7)]


def shown_tally(screen):
    screen.page.locator(".face-tally").wait_for()
    return [int(count) for count in screen.page.locator(".face-tally b").all_inner_texts()]


def name_key(screen, name):
    return screen.page.locator(".callers button").filter(has_text=name)


def rounds_of(table, most, random):
    """Gives each round's hands and loser."""
    for _ in itertools.islice(itertools.count(), most):
        if table.view["game"]["ranking"]:
            return
        before = stacks(table)
        loser = random.choice([seat for seat, stack in enumerate(before) if stack])
        yield [throw(stack, random) for stack in before], loser
        before[loser] -= 1
        until(lambda before=before: stacks(table) == before)


@pytest.mark.parametrize("most", ROUNDS)
def test_six_players_spend_two_taps_a_round_on_one_phone(tmp_path, parts, open_screen, most):
    (tmp_path / "settings.toml").write_text(f"hosts = '{HOST}'")
    table = parts.enter_context(Process("serve", tmp_path))
    laptop = open_screen(table, host="localhost")
    laptop.sees("Scan this with your phone")
    link = laptop.page.locator(".link").filter(has_text="#").inner_text()
    phone = open_screen(table, link[link.index("/", len("http://")) :], PHONE, COUNT_TAPS, has_touch=True)
    phone.page.get_by_label("Type each name").click()
    for name in NAMES:
        phone.page.keyboard.type(f"{name}\n")
        until(lambda name=name: name in [seat["name"] for seat in table.view["setup"]["seats"]])
    phone.tap("Start the game")
    phone.in_phase("shake")
    assert phone.page.evaluate("taps") <= 3 and stacks(table) == [5] * 6

    for number, (hands, loser) in enumerate(rounds_of(table, most, Random(1))):
        phone.page.evaluate("taps = 0")
        phone.photograph(photographs.clear(hands, first_seed=1 + 40 * number).file, "Liar!")
        assert shown_tally(phone) == tally_of(hands)
        phone.settle()
        name_key(phone, NAMES[loser]).click()
        phone.sees(NAMES[loser], ".news")
        assert phone.page.evaluate("taps") == 2
    assert most or table.view["game"]["ranking"]


@pytest.mark.parametrize("most", ROUNDS)
def test_six_players_spend_two_keys_a_round_under_a_camera(serve, open_screen, most):
    table = serve("overhead")
    camera, clock = table.devices.overhead, itertools.count()
    screen, top = open_screen(table), camera.laid(6)

    def film():
        list(camera.film(lambda: next(clock)))
        table.table.drained().wait()

    def press(key):
        table.devices.press([key], time.sleep)

    begin(table, ["camera"] * 6, dice=3)
    for hands, loser in rounds_of(table, most, Random(2)):
        top.throw(hands)
        film()
        press("liar1")
        screen.in_phase("challenge")
        top.lift(*range(6))
        film()
        assert shown_tally(screen) == tally_of(hands)
        press(str(loser + 1))
        screen.sees(NAMES[loser], ".news")
    assert most or table.view["game"]["ranking"]


def test_the_bid_takes_at_most_four_more_taps_and_the_table_rules(table, open_screen):
    phone = open_screen(table, size=PHONE, script=COUNT_TAPS).paired()
    begin(table, ["manual"] * 3, dice=2, challenger="anyone")
    phone.tap("Liar!")
    phone.in_phase("challenge")
    show(table, [1, 5], [5, 2], [3, 3])
    assert shown_tally(phone) == [1, 2, 3, 1, 3, 1] and flaws(phone) == []
    phone.tap("3 fives", "The bid was 4 fives")
    for name in ("Cy", "Ben"):
        phone.settle()
        name_key(phone, name).last.click()
    phone.sees("Cy loses", ".news")
    assert phone.page.evaluate("taps") == 1 + 4 and table.view["game"]["verdict"]["challenger"] == 1


def test_any_opening_bid_takes_at_most_three_taps(table, open_screen):
    phone = open_screen(table, size=PHONE).paired()
    begin(table, ["manual"] * 6)
    for taps in (["Bid 7 threes"], ["Count: 9", "Bid 9 sixes"], ["Other counts", "Count: 29", "Bid 29 twos"]):
        phone.tap(*taps)
        until(lambda taps=taps: [f"Bid {bid['text']}" for bid in table.view["game"]["claims"]] == taps[-1:])
        table.do("undo")


def test_the_show_sounds_each_counted_die_and_a_tap_skips_it(table, open_screen):
    screen = open_screen(table, script=HEAR, reduced_motion="no-preference").paired()
    table.do("sound", on=True)
    begin(table, dice=3)
    screen.page.locator("h1").click()
    challenge(table, 3, 5)
    until(lambda: screen.page.evaluate("heard") == ["sawtooth"] * 3)
    show(table, [1, 2, 5], [5, 5, 6])
    until(lambda: "square" in screen.page.evaluate("heard"))
    assert screen.page.locator(".show .counted").count() == 4
    assert 1 <= screen.page.evaluate("heard").count("triangle") <= 4

    table.do("amend", count=5, face=5)
    screen.sees("5 fives", ".show")
    screen.page.locator(".show").dispatch_event("click")
    assert screen.page.evaluate(
        "document.querySelector('.show').getAnimations({ subtree: true }).every(each => each.playState === 'finished')"
    )
    screen.page.locator(".show").wait_for(state="hidden")
    screen.sees("Ann loses", ".reveal .news")


def test_a_finished_game_is_one_picture_to_share(table, tablet):
    begin(table, dice=1)
    table.do("lift")
    table.do("lost", seat=1)
    tablet.tap("See the result", "Share")
    with tablet.page.expect_download() as saved:
        tablet.page.get_by_role("link", name="Save the picture").click()
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")
    assert (
        tablet.page.locator(".shared").evaluate("(picture) => picture.decode().then(() => picture.naturalWidth)")
        == 1080
    )
