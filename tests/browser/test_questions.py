"""A screen offers what the table will take, and shows what it is waiting for."""

from tests.browser.screen import PHONE
from tests.tables import seats, until


def test_who_called_outlasts_a_reload_and_the_winners_phone_offers_no_leave(table, tablet, open_screen):
    rules = {"dice": 1, "challenger": "anyone", "spot_on": "regain", "spot_on_by": "anyone"}
    table.do("setup", seats=seats("phone", "manual", "manual"), rules=rules)
    phone = open_screen(table, "/phone", PHONE)
    phone.tap("Sit as Ann")
    until(lambda: table.view["setup"]["seats"][0]["taken"])
    table.do("start")
    table.do("opener", seat=2)
    until(lambda: table.post({"do": "bid", "seat": 2, "count": 1, "face": 2})[0] == 200)
    tablet.tap("Spot on")
    phone.sees("the table is asking who")
    tablet.page.reload()
    tablet.sees("Who called?")
    tablet.tap("Ben")
    assert until(lambda: table.view["game"]["challenge"])["kind"] == "spot_on"

    table.do("leave", seat=2)
    table.do("opener", seat=1)
    until(lambda: table.post({"do": "bid", "seat": 1, "count": 2, "face": 6})[0] == 200)
    table.do("liar", seat=0)
    table.do("open")
    until(lambda: table.view["game"]["challenge"]["cups"])
    assert phone.button("Leave the game").count() == 1
    table.do("show", seat=1, dice=[2])
    phone.in_phase("verdict")
    assert table.view["game"]["ranking"][0] == [0] and phone.button("Leave the game").count() == 0
