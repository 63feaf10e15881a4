"""A laptop's keyboard as the keypad."""

from tests.tables import seats, until


def test_holding_enter_opens_the_menu_and_brisk_keys_keep_their_order(table, tablet):
    keyboard = tablet.page.keyboard
    table.do("setup", seats=seats("manual", "manual"), rules={"dice": 2})
    table.do("start")
    table.do("opener", seat=0)
    tablet.settle()
    for key in "220":
        keyboard.press(key)
    until(lambda: table.view["game"]["challenge"])
    table.do("open")
    tablet.settle()

    # The next cup's first die is down before Enter is up.
    keyboard.type("22")
    keyboard.down("Enter")
    keyboard.type("2")
    keyboard.up("Enter")
    keyboard.type("3")
    tablet.sees("Ben's 2 dice 2 3", ".typing")
    keyboard.press("Enter")
    assert [cup["dice"] for cup in until(lambda: table.view["game"]["verdict"])["cups"]] == [[2, 2], [2, 3]]

    table.do("end")
    game = table.view["game"]["id"]
    tablet.sees("Hold OK Menu", ".key-line")
    tablet.button("Rematch").focus()
    for _repeat in range(3):
        keyboard.down("Enter")
    tablet.sees("Pair a screen", ".typing.menu")
    keyboard.up("Enter")
    tablet.tap("Back")
    tablet.page.locator(".typing").wait_for(state="detached")
    assert (table.view["phase"], table.view["game"]["id"]) == ("end", game)
