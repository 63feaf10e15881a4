"""Brings a table to a point in a game, through its API, and reads the outcome."""

from tests.tables import seats


def begin(table, players=("manual", "manual"), game="bid", **rules):
    """Starts a game that seat 0 opens. `players` are kinds of cup, or whole seats."""
    listed = seats(*players) if isinstance(players[0], str) else list(players)
    table.do("setup", game=game, preset="standard", rules=rules, seats=listed)
    table.do("start")
    table.do("opener", seat=0)


def challenge(table, count, face):
    """The player on turn bids, the next calls Liar, and the countdown ends."""
    table.do("bid", seat=table.view["game"]["on_turn"], count=count, face=face)
    table.do("liar", seat=table.view["game"]["on_turn"])
    table.do("open")


def show(table, *cups):
    for seat, dice in enumerate(cups):
        table.do("show", seat=seat, dice=dice)


def claims(table):
    return [(claim["seat"], claim["text"]) for claim in table.view["game"]["claims"]]


def stacks(table):
    return [seat["stack"] for seat in table.view["game"]["seats"]]


def rings(screen):
    return screen.page.locator(".photo .marked:is(.match, .wild) text").all_text_contents()


def loser(table, screen, found):
    screen.page.get_by_role("img", name=f"Found {found}").wait_for()
    assert sorted(map(int, rings(screen))) == list(range(1, found + 1))
    return table.view["game"]["verdict"]["loser"]


def put_down(table, window, dice):
    """Puts a cup on a window, and again as a player would, until the reader is sure: it is then sealed or opened."""

    def read():
        game = table.view["game"]
        return [seat["seal"] for seat in game["seats"]], game["challenge"] and game["challenge"]["cups"]

    before = read()
    for _ in range(5):
        cup = table.show(window, dice)
        if read() != before:
            return cup
    raise AssertionError(f"the reader was never sure of {dice}")
