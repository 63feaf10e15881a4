"""Late taps, wrong cups and second thoughts: none decides a round, and nothing is lost in silence."""

import re

from tests.browser.games import begin, challenge, claims, put_down, show, stacks
from tests.browser.looks import flaws
from tests.browser.screen import PHONE, TABLET
from tests.tables import seats, until


def place_of(screen, name):
    screen.settle()
    box = screen.button(name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_tap_does_what_its_button_said_or_nothing(table, tablet):
    mouse = tablet.page.mouse
    begin(table)
    tablet.tap("Count: 1")

    # The second half of a double tap finds the next player's bid under it.
    place = place_of(tablet, "Bid 1 four")
    mouse.click(*place)
    tablet.button("Bid 2 fours").wait_for()
    with tablet.hurrying(150):
        mouse.click(*place)
    tablet.tap("Bid 1 six", "Liar!")
    tablet.in_phase("challenge")
    assert claims(table) == [(0, "1 four"), (1, "1 six")]

    # The challenge is taken back and made again under one finger, and just before two more.
    mouse.move(*place_of(tablet, "A lie"))
    mouse.down()
    for action in ({"do": "undo"}, {"do": "liar", "seat": 0}):
        table.post(action)
        tablet.settle()
    mouse.up()
    with tablet.hurrying(100):
        tablet.tap("A lie", "True")
    tablet.sees("only just changed", ".toast")
    tablet.settle()
    assert table.view["phase"] == "challenge"

    # Dice are tapped in as fast as anybody likes, but one too many does not spill into the next cup.
    tablet.tap("Take Ann's cup next", "It is a 6")
    with tablet.hurrying(120):
        tablet.enter([2, 2, 2, 3, 3])
    tablet.sees("Tap in the dice of Ben")
    assert tablet.button("Die 1: blank").count() == 1
    assert table.view["game"]["challenge"]["cups"][0]["dice"] == [2, 2, 2, 3, 6]
    assert tablet.button("A lie").is_disabled(), "Ann's six has made the bid true"

    # What was half typed goes with its round.
    tablet.enter([5, 5])
    table.do("void")
    challenge(table, 1, 6)
    show(table, [2, 2, 2, 2, 2])
    tablet.settle()
    assert tablet.button(re.compile("Die .: blank")).count() == 5

    tablet.enter([3, 3, 3, 3, 3])
    tablet.sees("Ann: take one die out")
    tablet.tap("Menu", "Void this round", "Yes")
    tablet.in_phase("shake")
    assert stacks(table) == [5, 5]

    # A game with no verdict is forgotten when the next begins, so the screen must have had its story by then.
    with tablet.page.expect_response("**/stories/*"):
        table.do("end")
    begin(table, game="poker", ante=1)
    tablet.tap("Raise: more")
    tablet.sees("Raise 1", ".stepper")
    table.do("void")
    tablet.sees("Raise 0", ".stepper")


def test_amending_holds_the_countdown_and_loses_no_tap(table, tablet):
    begin(table, ["manual", "manual", "computer"])
    for size, (count, face), taps, amended in (
        (TABLET, (1, 6), [f"Count: {count}" for count in (2, 3, 4, 5)], "5 sixes"),
        (PHONE, (5, 2), ["Count: 4"], "4 fives"),
    ):
        tablet.resize(size)
        table.do("bid", seat=0, count=count, face=face)
        tablet.tap("Liar!", "Amend", taps[0])
        tablet.sees("The countdown is held")
        with tablet.hurrying(250):
            tablet.tap(*taps[1:])
        assert table.view["game"]["challenge"]["held"] and not table.view["game"]["can"]["photo"]
        tablet.tap(f"Amend to {amended}")
        tablet.sees(f"Ann said {amended}")
        until(lambda: not table.view["game"]["challenge"]["held"])
        table.do("void")

    table.do("bid", seat=0, count=2, face=2)
    tablet.tap("Liar!", "Amend", "Count: 3", "Close", "Open the cups")
    tablet.sees("Tap in the dice of Ann")
    assert claims(table) == [(0, "2 twos")]


def test_cups_come_to_the_pod_in_any_order(serve, open_screen):
    def cups():
        tablet.settle()
        game = table.view["game"]
        return {cup["seat"]: cup["dice"] for cup in (game["challenge"] or game["verdict"])["cups"]}

    table = serve("pod", 1)
    tablet = open_screen(table).paired()
    begin(table, ["camera"] * 3, dice=3)
    challenge(table, 3, 5)
    table.show(0, put_down(table, 0, [2, 5, 5]))
    tablet.sees("Whose cup is this?")
    assert flaws(tablet) == []
    tablet.tap(re.compile("by mistake"), "Take Cy's cup next")
    tablet.sees("Cy", ".cup-card.wanted")
    put_down(table, 0, [3, 4, 6])
    assert cups() == {1: [2, 5, 5], 2: [3, 4, 6]}

    tablet.tap(re.compile("Correct Cy's die 1"), re.compile("It is Ann"))
    assert cups() == {0: [3, 4, 6], 1: [2, 5, 5]}
    table.show(0, [1, 2, 3, 4])
    tablet.sees("Too many were seen")
    assert tablet.button("These are right").count() == 0
    tablet.enter([1, 2, 3])
    tablet.in_phase("verdict")
    tablet.tap(re.compile("Correct Cy's die 1"), "Read it again")
    tablet.sees("Cy", ".cup-card.wanted")
    assert stacks(table) == [3, 3, 3]


def test_a_refused_name_stays_to_be_put_right_and_starts_no_game(table, tablet):
    def type_name(number, name):
        tablet.page.get_by_label(f"Name of player {number}").fill(name)
        tablet.page.keyboard.press("Tab")
        tablet.settle()

    table.do("setup", seats=seats("manual", "manual", "manual"))
    tablet.settle()
    tablet.excused.append("for http")  # The table's refusals, which Chromium logs too.
    tablet.excused.append("Failed to load resource")
    type_name(1, "Sam")
    tablet.page.get_by_label("Name of player 2").fill("sam")
    tablet.tap("Start the game")
    tablet.sees("The name of player 2 was not accepted", ".toast")
    assert (table.view["phase"], tablet.page.get_by_label("Name of player 2").input_value()) == ("setup", "sam")
    type_name(2, "")
    assert '"name"' not in tablet.text(".toast")
    type_name(2, "Christopher")

    tablet.page.mouse.click(1, 1)
    tablet.page.keyboard.press("2")
    tablet.sees("Remove Cy?", ".typing")
    tablet.page.keyboard.press("Backspace")
    tablet.page.locator(".typing").wait_for(state="detached")
    tablet.tap("Start the game")
    tablet.in_phase("shake")
    assert [seat["name"] for seat in table.view["game"]["seats"]] == ["Sam", "Christopher", "Cy"]


def test_the_screen_names_the_keys_and_the_troubles(table, tablet):
    def type_keys(*keys):
        for key in keys:
            tablet.page.keyboard.press(key)

    table.do("setup", seats=seats("manual", "manual"), rules={"dice": 2})
    tablet.sees("OK Start", ".key-line")
    tablet.sees("Hold OK Menu", ".key-line")
    type_keys("Enter")
    tablet.sees("Bid: count, then face", ".key-line")
    table.do("opener", seat=0)

    # A laptop's keyboard is the keypad too.
    type_keys("3", "+", "6")
    until(lambda: claims(table) == [(0, "4 sixes")])
    table.do("bid", seat=1, count=4, face=1)
    tablet.sees("Ann can go no higher")
    assert "bid higher" not in tablet.text()
    type_keys("0")
    tablet.sees("Type the dice", ".key-line")
    type_keys("Backspace")
    tablet.in_phase("bidding")

    table.table.set_fault("camera", lambda: "The camera has stopped.")
    tablet.sees("The camera has stopped.", ".troubles")
    assert flaws(tablet) == []
    table.table.set_fault("camera", None)
    table.table.set_keypad(False)
    tablet.page.locator(".key-line").wait_for(state="detached")
    assert not re.search("camera has|OK|UNDO", tablet.text())

    tablet.tap("Menu")
    tablet.button("Leave").first.click()
    tablet.sees("That ends the game", "dialog")
    tablet.tap("No")
    table.do("end")
    table.do("setup", game="poker", rules={"chips": 2, "ante": 1})
    tablet.tap("Start the game", "Rolled a 3", "Rolled a 5")
    tablet.sees("Rolled 5", ".seat.seat-1")
    tablet.tap("Raise: more", "Low straight")
    tablet.sees("All in", ".seat.seat-1")
