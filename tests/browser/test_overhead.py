"""A round under an overhead camera, from the screen alone."""

import itertools

from tests.browser.looks import flaws
from tests.browser.screen import PHONE
from tests.tables import seats


def test_the_camera_is_aimed_and_the_dice_are_ticked_off_as_cups_are_lifted(serve, open_screen):
    table = serve("overhead")
    camera, clock = table.devices.overhead, itertools.count()

    def film():
        list(camera.film(lambda: next(clock)))
        table.table.drained().wait()

    table.do("setup", seats=seats("camera", "camera"), rules={"dice": 3})
    top = camera.laid(2)
    top.roll_out(0, [3, 4])
    film()
    screen = open_screen(table).paired()
    screen.tap("Aim the camera")
    screen.sees("A die is large enough")
    screen.page.locator(".aim img").wait_for()
    screen.tap("Close", "Start the game")
    screen.in_phase("shake")

    top.throw([[2, 5, 5], [1, 3, 6]])
    film()
    table.do("opener", seat=0)
    table.do("bid", seat=0, count=4, face=5)
    table.do("liar", seat=1)
    screen.sees("Lift the cups.")
    top.lift(0)
    film()
    screen.sees("3 of 6 seen")
    assert screen.page.locator(".tally .seen").count() == 3
    screen.resize(PHONE)
    assert flaws(screen) == []

    top.lift(1)
    film()
    screen.sees("Ann: take one die out.")
    screen.tap("Amend", "Count: 3", "Amend to 3 fives")
    screen.sees("Ben: take one die out.")
