"""What the screen says of real cups, from simulated frames through the real reader."""

import re

from tests.browser.games import begin, challenge, put_down, stacks
from tests.browser.looks import flaws
from tests.tables import seats, until


def pictures(screen, within):
    images = screen.page.locator(f"{within} .picture")
    until(lambda: images.evaluate_all("(all) => all.length && all.every((image) => image.naturalWidth)"))
    return len(set(images.evaluate_all("(all) => all.map((image) => image.src)")))


def test_seals_reshakes_a_changed_cup_and_a_misread(serve, open_screen):
    table = serve("table", 2)
    tablet = open_screen(table).paired()
    table.do("setup", seats=seats("camera", "camera", "manual"))
    tablet.sees("Ann: put your cup on your window")
    begin(table, ["camera", "camera", "manual"], dice=3)
    tablet.in_phase("shake")
    assert "Sealed" not in tablet.text()
    put_down(table, 0, [6, 6, 6])
    put_down(table, 0, [2, 3, 4])
    tablet.sees("Reshaken ×1", ".seat-0")  # noqa: RUF001
    cup = put_down(table, 1, [2, 2, 6])
    tablet.sees("Sealed", ".seat-1")
    assert "Sealed" not in tablet.text(".seat.seat-2")

    table.do("bid", seat=0, count=2, face=5)
    table.show(1, table.devices.stage.reroll(cup, {2: 5}))
    tablet.tap("Liar!", "Open the cups")
    tablet.sees("changed or misread", ".doubt")
    assert pictures(tablet, ".doubt") == 2
    tablet.tap(re.compile("Those at the challenge"))
    tablet.enter([3, 3, 4])
    tablet.sees("1 five, the bid was 2")

    tablet.tap(re.compile("Correct Ann's die 3"))
    assert pictures(tablet, "dialog") == 1
    assert flaws(tablet) == []
    tablet.tap("It is a 5")
    tablet.sees("2 fives, the bid was 2")
    assert stacks(table) == [3, 2, 3]


def test_a_pod_claims_no_seal_names_the_next_cup_and_asks(serve, open_screen):
    table = serve("pod", 1)
    tablet = open_screen(table).paired()
    begin(table, ["camera", "camera"], dice=3)
    table.show(0, [6, 6, 6])
    tablet.caught_up()
    assert "Sealed" not in tablet.text()
    challenge(table, 2, 4)
    tablet.sees("Ann", ".cup-card.wanted")
    put_down(table, 0, [1, 2, 3])
    tablet.sees("Ben", ".cup-card.wanted")
    table.show(0, [5, 6])
    tablet.sees("2 of 3 seen", ".doubt")
    assert pictures(tablet, ".doubt") == 1
    assert tablet.button("These are right").is_disabled()
    tablet.tap("It is a 4", "These are right")
    tablet.sees("1 four + 1 one = 2")
    assert tablet.page.get_by_role("img", name="Checked").count() == 0


def test_dice_scattered_while_the_bid_is_entered_do_not_count(serve, open_screen):
    table = serve("table", 2)
    tablet = open_screen(table).paired()
    begin(table, ["camera", "camera"], dice=3)
    put_down(table, 0, [2, 3, 4])
    put_down(table, 1, [2, 2, 6])
    with tablet.page.expect_response("**/api/actions"):
        tablet.tap("Liar!")
    table.show(0, [5, 5, 5])
    tablet.tap("Enter the bid", "Count: 2", "The bid was 2 twos")
    tablet.button("Ann", tablet.page.locator("dialog")).click()
    tablet.sees("3 twos, the bid was 2")


def test_the_table_rules_on_a_fourth_roll(serve, open_screen):
    table = serve("pod", 1)
    tablet = open_screen(table).paired()
    begin(table, ["camera", "camera"], game="poker")
    cup = table.show(0, [1, 2, 3, 4, 6])
    for face in (2, 3, 4):
        cup = table.show(0, table.devices.stage.reroll(cup, {0: face, 1: face}))
    tablet.sees("The camera saw a fourth roll")
    assert flaws(tablet) == []
    tablet.tap("Let it pass", "Three of a kind", "fours")
    tablet.sees("Sealed", ".seat-0")


def test_kept_dice_that_came_back_changed_are_shown_at_the_reveal(serve, open_screen):
    table = serve("pod", 1)
    begin(table, ["camera", "camera"], game="poker")
    second = table.devices.stage.reroll(table.show(0, [1, 2, 2, 4, 5]), {0: 6, 4: 3})
    table.show(0, type(second)((second.pieces[0], second.pieces[4])))
    table.show(0, table.devices.stage.reroll(second, dict.fromkeys((1, 2, 3), 6)))
    table.do("call", seat=0, hand="four", faces=[6])
    tablet = open_screen(table).paired()
    tablet.tap("Liar!", "Open the cups")
    tablet.sees("the kept dice came back changed", ".doubt")
    assert flaws(tablet) == []
    tablet.tap(re.compile("Count it as it lies"))
    tablet.sees("put one chip in the pot")
    assert not table.view["game"]["verdict"]["cups"][0]["checked"]
