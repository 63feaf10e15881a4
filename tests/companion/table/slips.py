"""What the tests of players' slips share."""

from contextlib import closing

from companion.runtime.loop import Loop
from companion.table.devices import KEYPAD

TWO, THREE = ("manual",) * 2, ("manual",) * 3
HIDDEN = (*TWO, "computer")  # The table opens that cup itself, so a challenge has a countdown.


def stacks(table):
    return {seat["name"]: seat["stack"] for seat in table.game["seats"]}


def keys(table):
    return {each["key"]: each["label"] for each in table.view["keys"]}


def sends(table, *actions):
    for action in actions:
        table.send(action)


def reopen(folder, rig, *actions):
    with closing(Loop(folder, rig)) as table:
        for action in actions:
            table.submit(action, KEYPAD)
        while table.step():
            pass
        return table.view
