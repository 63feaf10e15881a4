"""Phone cups: the whole protocol between real browsers and the real table."""

import json
from contextlib import contextmanager

import pytest

from tests.browser.games import begin, put_down, stacks
from tests.browser.looks import flaws, misfits
from tests.browser.screen import PHONE
from tests.browser.tour import LONG_NAMES, seated
from tests.tables import run, seats, until

UNDER_BROWSER_BARS = [(390, 664), (375, 553)]


@contextmanager
def peeking(phone):
    phone.button("Hold to peek").hover()
    phone.page.mouse.down()
    label = phone.page.locator(".peek .dice").get_attribute("aria-label")
    yield [int(die) for die in label.removeprefix("Dice: ").split(", ")]
    phone.page.mouse.up()
    phone.button("Hold to peek").wait_for()


def hand(phone):
    with peeking(phone) as dice:
        return dice


def sit_as(open_screen, table, name):
    phone = open_screen(table, "/phone", PHONE)
    phone.tap(f"Sit as {name}")
    phone.settle()
    return phone


def stored(phone):
    return json.loads(phone.page.evaluate("localStorage.getItem('liars-dice/deals')"))["deals"]


def test_three_phones_and_a_tablet_with_a_reload_and_a_leaver(table, tablet, open_screen, tmp_path):
    table.do("setup", rules={"dice": 1}, seats=[])
    ann, ben, cy = phones = [open_screen(table, "/phone", PHONE) for _ in range(3)]
    sent = []
    ann.page.on("request", lambda request: sent.append(f"{request.url} {request.post_data}"))
    assert not ann.page.evaluate("isSecureContext")
    for phone, name in zip(phones, ("Ann", "Ben", "Cy"), strict=True):
        phone.page.get_by_label("Your name").fill(name)
        phone.tap("Sit down")
        phone.sees(f"You are in, {name}")
    tablet.tap("Start the game")
    tablet.in_phase("shake")
    table.do("opener", seat=0)
    ann.caught_up()
    ann.bid("1 two")
    first_deal, dice = table.view["game"]["deal"]["id"], hand(ben)
    ben.page.reload()
    assert hand(ben) == dice

    cy.tap("Leave the game", "Yes")
    cy.sees("You are out")
    until(lambda: (deal := table.view["game"]["deal"]) and deal["ready"] and deal["id"] != first_deal)
    ann.bid("1 six")
    ben.caught_up()
    hands = [hand(ann), hand(ben)]
    ben.tap("Liar!")
    ann.in_phase("challenge")
    secret = stored(ann)[-1]["private"]
    assert not any(secret in request for request in sent)
    tablet.tap("Open the cups")
    for phone in (ann, ben):
        phone.sees("This phone checked 2 cups: as locked in.")
    assert any(secret in request for request in sent)
    assert [cup["dice"] for cup in table.view["game"]["verdict"]["cups"]] == hands

    ben.tap("Go on")
    ben.sees("The winner")
    assert ann.caught_up()["phase"] == "verdict"
    ann.tap("Go on")
    for screen in (tablet, *phones):
        screen.sees("Ann" if {1, 6} & {*hands[0], *hands[1]} else "Ben", ".winners")
    ann.sees("Stay here for a rematch")
    cy.sees("a rematch is without you")
    (tmp_path / "game.jsonl").write_bytes(table.get("/api/record"))
    assert json.loads(run("replay", "--json", tmp_path / "game.jsonl").stdout)["verified"] == 2


def test_a_table_of_all_four_kinds_of_cup(serve, open_screen):
    table = serve("table", 1)
    tablet = open_screen(table).paired()
    table.do("setup", seats=(players := seats("camera", "manual", "phone", "computer")))
    phone = sit_as(open_screen, table, "Cy")
    begin(table, players, dice=1, ones="normal")
    put_down(table, 0, [4])
    tablet.tap("Bid 1 four", "Count: 4", "Bid 4 fives")
    dice = hand(phone)
    phone.tap("Liar!")
    tablet.tap("Open the cups")
    tablet.enter([2])
    phone.sees("This phone checked 3 cups: as locked in. 1 real cup had no seal.")
    tablet.sees("Ben is out")
    assert [cup["dice"] for cup in table.view["game"]["verdict"]["cups"]][:3] == [[4], [2], dice]

    # The others bid more than there can be, so that whoever is on turn after them has an easy challenge.
    table.do("swap", seat=0, **{"with": 2})
    table.do("opener", seat=0)
    put_down(table, 0, [3])
    phone.sees("Cy you", ".seat:first-child")
    phone.tap("Count: 3", "Bid 3 sixes")
    tablet.tap("Liar!", "Open the cups")
    phone.sees("Cy is out")
    phone.sees("This phone checked 3 cups")
    table.do("opener", seat=2)
    put_down(table, 0, [2])
    tablet.tap("Count: 2", "Bid 2 sixes", "Open the cups", "See the result")
    phone.sees("Di", ".winners")


def test_a_hand_outlasts_sleep_and_a_restart_but_not_cleared_storage(serve, open_screen):
    def turn_screen(off):
        phone.page.evaluate(
            """(value) => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            off,
        )

    table = serve()
    begin(table, ["manual", "phone"])
    table.do("coach", on=True)
    phone = sit_as(open_screen, table, "Ben")
    dice = hand(phone)
    turn_screen(off=True)
    table.do("bid", seat=0, count=6, face=4)
    table.close()
    table = serve(port=table.port)
    turn_screen(off=False)
    phone.sees("Your turn")
    assert "given your dice" not in phone.text()
    with peeking(phone) as after:
        assert after == dice
        # The chance of at least so many fours or ones among the other five dice.
        needed = 6 - dice.count(4) - dice.count(1)
        assert phone.text(".odds b") == {6: "0%", 5: "<1%", 4: "5%", 3: "21%", 2: "54%", 1: "87%"}[needed]

    phone.page.evaluate("localStorage.clear()")
    phone.page.reload()
    phone.sees("does not have your hand", "[role=alert]")
    assert phone.button("Liar!").is_disabled()


def test_a_wrong_opening_is_named_on_every_screen(table, tablet, open_screen):
    def spoil(route):
        route.continue_(post_data=json.dumps({**route.request.post_data_json, "secret": "0" * 64}))

    begin(table, ["manual", "phone", "phone"])
    ben, cy = (sit_as(open_screen, table, name) for name in ("Ben", "Cy"))
    tablet.bid("1 two")
    ben.tap("Liar!")
    cy.in_phase("challenge")
    cy.page.route("**/api/actions", spoil)
    ben.excused.append("409")  # Its own opening may come after the deal has been voided.
    table.do("open")
    for screen in (cy, ben, tablet):
        screen.sees("Wrong opening", ".seat.seat-2")
    assert stacks(table) == [5, 5, 0]


@pytest.mark.long
def test_the_phone_fits_and_is_accessible(table, open_screen):
    def look(stop):
        phone.caught_up()
        found.extend(f"{stop}: {flaw}" for flaw in flaws(phone) + misfits(phone, UNDER_BROWSER_BARS))

    found = []
    table.do("coach", on=True)
    table.do(
        "setup", rules={"dice": 6, "spot_on": "regain"}, seats=seated(LONG_NAMES[:1], "phone") + seated(LONG_NAMES[1:])
    )
    phone = open_screen(table, "/phone", PHONE)
    look("joining")
    phone.tap(f"Sit as {LONG_NAMES[0]}")
    phone.sees("You are in")
    look("seated")
    table.do("start")
    table.do("opener", seat=4)
    phone.button("Hold to peek").wait_for()
    look("shake")
    for seat in (4, 5):
        table.do("bid", seat=seat, count=10, face=seat)
    look("bidding")
    phone.tap("Liar!")
    phone.in_phase("challenge")
    look("countdown")
    table.do("open")
    for seat in range(1, 6):
        table.do("show", seat=seat, dice=[1, 2, 3, 4, 5, 6])
    phone.in_phase("verdict")
    look("verdict")
    table.do("end")
    look("end")
    assert not found, "\n".join(found)


def test_the_table_shows_the_way_out_when_a_phone_never_comes(table, tablet, open_screen):
    begin(table, seats("manual", "phone", "phone"))
    sit_as(open_screen, table, "Ben")
    tablet.sees("Dealing: waiting for Cy")
    tablet.page.locator(".dock .join img").wait_for()
    assert flaws(tablet) == []
    tablet.tap("Cy has gone", "Yes")
    until(lambda: table.view["game"]["seats"][2]["left"] and table.view["game"]["deal"]["ready"])


@pytest.mark.long
def test_a_phone_reads_on_by_itself_visits_history_and_is_replaced(table, tablet, open_screen):
    begin(table, seats("phone", "phone"))
    ann, ben = (sit_as(open_screen, table, name) for name in ("Ann", "Ben"))
    ann.bid("1 two")
    ben.tap("Liar!")
    tablet.tap("Open the cups")
    ann.tap("Go on")
    ann.sees("Waiting for the others to go on")
    assert ann.page.locator(".reveal").count() == 0
    assert ben.caught_up()["phase"] == "verdict"
    ben.tap("Go on")
    dice = hand(ann)

    ann.page.get_by_role("link", name="History").click()
    ann.page.get_by_role("link", name="Back to my cup").click()
    assert hand(ann) == dice
    # Plain http has no Wake Lock, so a playing video keeps the screen on.
    until(lambda: ann.page.evaluate("document.querySelector('video').readyState > 1"))
    assert not ann.page.evaluate("document.querySelector('video').paused")

    table.do("release", seat=1)
    new = sit_as(open_screen, table, "Ben")
    tablet.sees("The dice of Ben went with the old phone", ".troubles")
    assert misfits(tablet) == []
    tablet.tap("Void the round")
    assert len(hand(new)) == stacks(table)[1]
