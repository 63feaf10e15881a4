"""Whole games on the touch screen alone, with no camera and no keypad."""

import re

from tests.browser.games import begin, challenge, claims, show, stacks
from tests.tables import seats, until


def test_a_bid_game_from_two_taps_to_the_rematch(table, tablet):
    table.do("setup", rules={"dice": 2}, seats=seats("manual", "manual"))
    tablet.page.reload()
    tablet.tap("Start the game", "Bid 1 three")
    tablet.in_phase("bidding")
    opener, other = claims(table)[0][0], 1 - claims(table)[0][0]

    tablet.tap("Bid 1 six", "Undo", "Count: 2", "Bid 2 fours", "Liar!", "Amend", "Amend to 2 fives")
    tablet.sees("said 2 fives")
    assert claims(table) == [(opener, "1 three"), (other, "2 fives")]
    tablet.tap("Take Ann's cup next")
    tablet.enter([1, 2])
    tablet.sees("Tap in the dice of Ben")
    tablet.enter([3, 6])
    tablet.sees("A lie", ".ruling")
    assert stacks(table)[other] == 1

    tablet.tap(re.compile("Correct Ben's die 2"), "It is a 5")
    tablet.sees("True", ".ruling")
    assert (stacks(table)[opener], stacks(table)[other]) == (1, 2)

    tablet.tap("Next round", "Bid 1 two", "Liar!", "True")
    tablet.tap("We miscounted", "See the result")
    tablet.sees(("Ann", "Ben")[other], ".winners")
    tablet.tap("Rematch")
    tablet.in_phase("shake")
    assert stacks(table) == [2, 2]


def test_a_poker_game_with_betting(table, tablet):
    table.do("setup", game="poker", rules={"chips": 3, "ante": 1}, seats=seats("manual", "manual"))
    tablet.tap("Start the game", "Rolled a 4", "Rolled a 4", "Rolled a 2", "Rolled a 5")
    tablet.tap("Roll", "Roll again")
    tablet.sees("Roll 2 of 3")
    tablet.tap("Raise: more", "Two pair", "twos", "fives")
    tablet.sees("Two pair", ".ladder [aria-current]")
    (call,) = table.view["game"]["claims"]
    assert (call["seat"], call["faces"], call["raise"]) == (1, [5, 2], 1)
    assert tablet.button("Pair").is_disabled()
    tablet.tap("Fold", "Next round")
    assert stacks(table) == [1, 3]

    tablet.tap("Raise: more", "Full house", "twos", "sixes", "Liar!", "Amend", "Low straight")
    tablet.sees("said a low straight")
    tablet.enter([1, 2, 3, 4, 6])
    tablet.tap("See the result")
    tablet.sees("Ben", ".winners")


def test_a_bid_that_nobody_entered_is_told_after_the_tally_or_not_at_all(table, tablet):
    begin(table, ["manual"] * 3, dice=2)
    tablet.tap("Liar!")
    show(table, [4, 4], [1, 2], [3, 6])
    tablet.tap("3 fours")
    assert tablet.page.locator(".opened .mark").count() == 3
    tablet.tap("The bid was 3 fours")
    tablet.button("Ben", tablet.page.locator("dialog")).click()
    tablet.sees("Cy: take one die out")
    tablet.tap("That was not the bid", "Ann", "Somebody else lost", "Ben", "Liar!", "Ben")
    tablet.sees("Ben is out")
    assert stacks(table) == [2, 0, 2]


def test_anyone_may_call_but_the_bidder(table, tablet):
    begin(table, ["manual"] * 3, challenger="anyone", spot_on="regain")
    tablet.tap("Bid 3 twos", "Liar!")
    assert tablet.button("Ann").count() == 0
    tablet.tap("Cy")
    tablet.sees("Cy called Liar")
    tablet.tap("Undo", "Spot on")
    tablet.sees("Ben called Spot on")


def test_a_cup_is_corrected_under_its_owners_name_after_a_swap_of_seats(table, tablet):
    begin(table, dice=2)
    challenge(table, 2, 5)
    show(table, [1, 2], [3, 6])
    table.do("swap", seat=0, **{"with": 1})
    tablet.in_phase("shake")
    tablet.tap("Menu", "Correct the last round", re.compile("Correct Ben's die 2"))
    tablet.sees("Ben", ".correction h3")
    tablet.tap("It is a 5")
    until(lambda: {seat["name"]: seat["stack"] for seat in table.view["game"]["seats"]} == {"Ann": 2, "Ben": 1})


def test_a_round_by_keyboard_keeps_the_focus_and_is_told_to_a_screen_reader(table, tablet):
    begin(table)
    tablet.button("Bid 2 twos").press("Enter")
    tablet.sees("2 twos. Ben.", "#said[role=status]")
    tablet.button("Liar!").press("Space")
    tablet.in_phase("challenge")
    tablet.page.keyboard.press("Tab")
    assert tablet.page.locator(".dock button:focus").count() == 1
