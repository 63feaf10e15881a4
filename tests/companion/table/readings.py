"""Pictures of a whole table as the reader would give them, for what no simulated picture brings about reliably."""

import cmath
from dataclasses import replace
from random import Random

from companion.cups.evidence import Evidence
from tests.companion.table.meddling import EDGE, FRAME
from vision import Die, Reading
from vision.overhead import Glimpse, TableSighting

PLACES = [400 + 300j, 1500 + 300j, 1500 + 800j, 400 + 800j]
MIDDLE = 950 + 550j


def cup(values, at, seed=0):
    """Dice that lie together. A value may be a tuple of all that the die could be."""
    random, places = Random(f"{seed} {at}"), []
    while len(places) < len(values):
        place = at + cmath.rect(random.uniform(0, 1.7 * EDGE), random.uniform(0, 7))
        places += [place] * all(abs(place - other) > EDGE for other in places)
    could_be = [each if isinstance(each, tuple) else (each,) for each in values]
    return [Die(z.real, z.imag, EDGE, each[-1], could_be=each) for z, each in zip(places, could_be, strict=True)]


def cups(*hands, seed=0):
    return [die for hand, at in zip(hands, PLACES, strict=False) for die in cup(hand, at, seed)]


def moved(dice, by=0, turn=1, tip=1):
    places = [turn * (complex(die.x, die.y) - MIDDLE) for die in dice]
    places = [complex(z.real, tip * z.imag) + MIDDLE + by for z in places]
    return [replace(die, x=z.real, y=z.imag, size=EDGE * abs(turn)) for die, z in zip(dice, places, strict=True)]


def photograph(table, dice):
    """Returns the table's question, if it has one."""
    read = Evidence.read(Reading("ok", dice=tuple(dice), complete=True), 1920, 1080), b""
    was = table.table.shown[0].cups.wanted
    answer = table.table.call(lambda each: each.end_photo(each.begin_photo(was), read))
    table.wait(0)
    answer.result(0)
    return asked(table)


def film(table, dice, past=((),), bare=()):
    """`past` has the dice of each of the camera's five-second looks before the challenge."""
    table.wait(1)
    earlier = [Glimpse(tuple(each), at, 5) for at, each in enumerate(past)]
    look = Glimpse(tuple(dice), table.now, bare=frozenset(map(dice.index, bare)))
    table.table.see_table(TableSighting(table.table.shown[0].cups.order.attempt, FRAME, look, earlier))
    table.wait(0)
    return asked(table)


def asked(table):
    return table.game["question"] and table.game["question"]["text"]


def challenge(table, *stacks, count=3):
    """Ann has bid so many fives, and Ben has called."""
    for seat, stack in enumerate(stacks):
        table.send({"do": "set", "seat": seat, "stack": stack})
    table.send({"do": "opener", "seat": 0})
    table.send({"do": "bid", "seat": 0, "count": count, "face": 5})
    table.send({"do": "liar", "seat": 1})
