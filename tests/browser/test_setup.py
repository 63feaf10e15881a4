"""Set-up, and the table's menu."""

import pytest

from tests.browser.games import begin, challenge, show, stacks
from tests.browser.tour import LONG_NAMES
from tests.tables import until


def rename(tablet, number, name):
    field = tablet.page.get_by_label(f"Name of player {number}")
    field.fill(name)
    field.blur()


@pytest.mark.parametrize(
    ("game", "taps", "names"),
    [
        ("bid", ["Quick"], "dice ones spot_on open_on_ones palifico challenger spot_on_by palifico_face"),
        ("bid", ["Pirates"], "penalty exact_bid"),
        ("bid", ["Chinese bar dice"], "points"),
        ("poker", ["Poker-hand game", "Quick"], "chips truth ante double_every"),
    ],
)
def test_every_rule_option_can_be_set(table, tablet, game, taps, names):
    options = {option["name"]: option for option in table.get("/api/rules")["games"][game]["options"]}
    tablet.tap(*taps, "House rules")
    wanted = {}
    for option in map(options.get, names.split()):
        if "choices" in option:
            choice = next(choice for choice in option["choices"] if choice["value"] != option["default"])
            wanted[option["name"]] = choice["value"]
            tablet.choose(option["title"], choice["title"])
        else:
            wanted[option["name"]] = 5
            tablet.page.get_by_role("spinbutton", name=option["title"]).fill("4")
            tablet.page.keyboard.press("Tab")
            until(lambda option=option: table.view["setup"]["rules"][option["name"]] == 4)
            tablet.caught_up()
            tablet.tap(f"{option['title']}: more")
    until(lambda: wanted.items() <= table.view["setup"]["rules"].items())
    tablet.tap("Done", "How to play")
    for rule in table.get("/api/rules")["help"]:
        tablet.sees(rule, "dialog")
    assert tablet.page.locator(".all-hands li").count() == (8 if game == "poker" else 0)


def test_house_rules_that_make_no_sense_cannot_be_chosen(table, tablet):
    tablet.tap("Perudo", "House rules")
    tablet.sees("Palifico is not played with stars or with zhai", "dialog")
    refused = ["Lose the difference", "Take a point", "Stars wild", "Ones wild, unless zhai"]
    assert tablet.page.locator("dialog option:disabled").all_inner_texts() == refused
    tablet.tap("Done", "Bluff", "House rules")
    tablet.sees("An exact bid", "dialog")
    assert not any(word in tablet.text("dialog") for word in ("The face in", "Who calls Spot on", "Points that"))


def test_seats_of_every_kind_and_names_that_stay_text(serve, open_screen):
    table = serve("pod", 1)
    table.table.set_fault("keys", lambda: "There is no keypad.")
    table.table.set_keypad(False)
    tablet = open_screen(table).paired()
    tablet.sees("There is no keypad.")
    assert tablet.page.get_by_role("link", name="Calibrate").count() == 0, "there is no camera to calibrate"
    assert until(lambda: tablet.page.locator(".join img").evaluate("(code) => code.naturalWidth"))

    tablet.tap("Add a player", "Add a player", "Add a player")
    for number, cup in ((2, "Real dice"), (3, "Phone cup"), (4, "Hard computer")):
        tablet.choose(f"Cup of player {number}", cup)
    tablet.tap("Remove Player 5", "Move Player 2 up")
    tablet.button("Move Player 1 up").and_(tablet.page.locator(":enabled")).wait_for()
    tablet.excused.append("422")
    rename(tablet, 1, "player 3")
    tablet.sees("cannot both be called", "[role=alert]")
    rename(tablet, 1, LONG_NAMES[3])
    tablet.tap("Start the game")
    tablet.sees(LONG_NAMES[3], ".seat")
    assert tablet.page.locator(".seats img, .stage img").count() == 0
    # No phone has taken the third seat, so it is not dealt in.
    assert [(seat["name"], seat["cup"], seat["level"]) for seat in table.view["game"]["seats"]] == [
        (LONG_NAMES[3], "manual", None),
        ("Player 1", "camera", None),
        ("Player 4", "computer", "hard"),
    ]


def test_the_menu(table, tablet):
    def of(name, button):
        tablet.button(button, tablet.page.get_by_role("group", name=name, exact=True)).click()

    begin(table, dice=2)
    challenge(table, 4, 6)
    show(table, [2, 3], [4, 5])
    tablet.tap("Next round", "Menu", "Correct the last round", "Void", "Yes")
    until(lambda: stacks(table) == [2, 2])

    tablet.tap("Menu", "Ben's dice: less", "Coach: show the odds")
    tablet.choose("Wait for a stalled phone", "60 seconds")
    tablet.page.get_by_label("Another player").fill("Cy")
    tablet.tap("Join")
    tablet.choose("Swap Ann with", "Cy")
    tablet.sees("Cy", ".seat:first-child")
    of("Ben", "Opens")
    of("Ann", "Leave")
    tablet.tap("Yes")
    tablet.sees("Left", ".seat.out")
    tablet.tap("Menu", "Bring back", "Close")
    tablet.bid("1 two")
    tablet.sees("80% true")
    view = table.view
    assert [(seat["name"], seat["stack"]) for seat in view["game"]["seats"]] == [("Cy", 1), ("Ben", 1), ("Ann", 2)]
    assert (view["game"]["claims"][0]["seat"], view["table"]["timeout"]) == (1, 60)

    tablet.tap("Menu", "Void this round", "Yes")
    tablet.in_phase("shake")
    tablet.tap("Menu", "End the game", "Yes")
    tablet.sees("Ann", ".winners")
    tablet.tap("Set-up")
    tablet.in_phase("setup")
