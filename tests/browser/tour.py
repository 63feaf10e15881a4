"""Walks a table through every phase, stopping wherever the screen has something else to show."""

from tests.browser.games import begin, challenge, put_down, show
from tests.tables import until

LONG_NAMES = (
    "Wwwwwwwwwwwwwwwwwwwwwwww",
    "عبد الرحمن بن عبد العزيز",
    "Александра Владимировна!",
    "<img src=x onerror=go()>",
    "श्रीमती लक्ष्मीनारायणन्",
    "Ἀριστοτέλης ὁ Σταγειρίτη",
)
TEN_NAMES = ("Christopher", "Ann", "Élodie", "Maximilian", "Bo", "Guadalupe", "Wolfgang", "Jo", "Bernadette", "Li You")
CHINESE_NAMES = ("王小明", "欧阳娜娜", "李雷", "Ann", "爱新觉罗·启星", "张伟")


def seated(names, cup="manual"):
    return [{"name": name, "cup": cup} for name in names]


def press(table, key):
    table.devices.pad.tap(key)
    table.table.drained().wait()


def bid_game(table, names):
    table.do("coach", on=True)
    table.do("setup", game="bid", preset="perudo", seats=seated(names))
    yield "setup"
    dice = 6 if len(names) > 2 else 5
    begin(table, seated(names), dice=dice, spot_on="others_lose", challenger="anyone")
    yield "shake"
    for turn in range(6):
        table.do("bid", seat=turn % len(names), count=turn + len(names) - 1, face=turn % 5 + 2)
    yield "bidding"
    press(table, "plus")
    yield "typing"
    table.table.press("menu")
    until(lambda: table.view["keypad"]["menu"])
    yield "keypad-menu"
    press(table, "undo")
    table.do("bid", seat=6 % len(names), count=len(names) + 5, face=5)
    table.do("spot_on", seat=7 % len(names))
    yield "countdown"
    table.do("open")
    cups = [[1, 5, 2, 3, 4, 6][:dice]] * (len(names) - 1) + [
        [5, 5, 5, 5, 2, 2][:dice] if dice == 5 else [1, 2, 2, 3, 4, 6]
    ]
    show(table, *cups[:-1])
    yield "opening-cups"
    table.do("show", seat=len(names) - 1, dice=cups[-1])
    yield "verdict"
    table.do("next")
    challenge(table, 2, 2)
    table.do("counted", holds=True)
    yield "counted"
    table.do("end")
    yield "end"


def bluff(table, names):
    table.do("setup", game="bid", preset="bluff", seats=seated(names))
    yield "setup"
    begin(table, seated(names), ones="stars", penalty="difference")
    table.do("bid", seat=0, count=3, face=6)
    yield "bidding"
    table.do("liar", seat=1)
    table.do("open")
    yield "opening-cups"
    show(table, *[[6, 6, 1, 2, 5]] * len(names))
    yield "verdict"
    table.do("lift")
    table.do("show_all", dice=[1 + die % 6 for die in range(table.view["game"]["total"])])
    yield "tally"
    table.do("end")


def bar(table, names):
    table.do("coach", on=True)
    table.do("setup", game="bid", preset="bar", seats=seated(names))
    yield "setup"
    begin(table, seated(names), ones="zhai", penalty="point", challenger="anyone")
    yield "shake"
    table.do("bid", seat=0, count=len(names), face=4, zhai=True)
    yield "zhai"
    table.do("bid", seat=1, count=2 * len(names), face=4)
    yield "fei"
    table.do("liar", seat=0)
    show(table, *[[4, 1, 1, 2, 5]] * len(names))
    yield "verdict"
    table.do("lift")
    table.do("show_all", dice=[4, 1, 3, 6, 4] * len(names))
    yield "tally"
    table.do("lost", seat=0)
    yield "named"
    table.do("end")
    yield "end"


def poker_game(table, names):
    table.do("coach", on=True)
    table.do("setup", game="poker", preset="betting", seats=seated(names))
    table.do("start")
    table.do("opening_roll", seat=0, face=6)
    yield "opening-roll"
    for seat in range(1, len(names)):
        table.do("opening_roll", seat=seat, face=2)
    table.do("roll", seat=0)
    yield "first-call"
    table.do("call", seat=0, hand="pair", faces=[3])
    table.do("call", seat=1, hand="full_house", faces=[6, 3], **{"raise": 2})
    yield "poker-turn"
    table.do("liar", seat=2 % len(names))
    yield "poker-countdown"
    table.do("open")
    yield "poker-opening"
    table.do("show", seat=1, dice=[6, 6, 3, 3, 1])
    yield "poker-verdict"
    table.do("end")


def doubts(table, names):
    """Needs a glass table with a window for each of two players."""
    begin(table, seated(names, "camera"))
    cup = put_down(table, 0, [1, 2, 3, 4, 5])
    table.show(1, table.devices.stage.lean(table.devices.stage.throw([2, 2, 3, 6, 6])))
    table.do("bid", seat=0, count=2, face=2)
    yield "sealed"
    table.show(0, table.devices.stage.reroll(cup, {4: 2}))
    table.do("liar", seat=1)
    table.do("open")
    yield "changed"
    table.do("show", seat=0, dice=[1, 2, 3, 4, 5])
    yield "question"
    table.do("show", seat=1, dice=[2, 2, 3, 6, 6])
    yield "camera-verdict"
