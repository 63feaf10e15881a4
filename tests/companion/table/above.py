"""A table under an overhead camera, with the cups down over dice of the test's own choosing."""

from companion.settings import Settings

HANDS = [[2, 5, 5], [1, 3], [4, 5, 6, 6]]  # Four fives, with the one.


def slammed(sit, hands=HANDS, spares=(), cups=None, **options):
    """Returns the table and its top. Ann has bid four fives, and it is Ben's turn."""
    table = sit(*(cups or ["camera"] * len(hands)), build="overhead", settings=Settings(countdown=30), **options)
    for seat, hand in enumerate(hands):
        table.send({"do": "set", "seat": seat, "stack": len(hand)})
    top = table.devices.overhead.laid(len(hands))
    top.leave(spares)
    next_round(table, top, hands)
    return table, top


def next_round(table, top, hands, count=4):
    top.throw(hands)
    look(table)
    table.wait(10)
    table.send({"do": "opener", "seat": 0})
    table.send({"do": "bid", "seat": 0, "count": count, "face": 5})


def look(table):
    table.film()
    return table.game


def liar(table, seat=1):
    table.send({"do": "liar", "seat": seat})


def named(verdict):
    return {cup["seat"]: sorted(cup["dice"]) for cup in verdict["cups"]}
