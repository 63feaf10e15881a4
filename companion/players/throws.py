"""The dice of those who have no hands."""

from random import Random

from companion.rules.state import Dice


def throw(count: int, random: Random) -> Dice:
    return tuple(random.randint(1, 6) for _ in range(count))
