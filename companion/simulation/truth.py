"""Checks a verdict against the dice really thrown."""

from collections import Counter
from collections.abc import Mapping

from companion.actions import Dice
from companion.games.common.options import Rules
from companion.games.common.state import Round, Verdict
from companion.games.registry import GAMES


def is_right(rules: Rules, verdict: Verdict, thrown: Mapping[int, Dice]) -> bool:
    """A computer's cup is not among those thrown, and is taken as shown."""
    round_, check = verdict.round, GAMES[rules.game].is_right
    if round_.lifted:
        return not misread_cups(round_, thrown)
    if check:
        return check(rules, verdict, {**round_.hands, **thrown})
    # A game that has no count of its own is checked on its dice alone.
    return all(sorted(thrown.get(seat, dice)) == sorted(dice) for seat, dice in round_.shown.items())


def misread_cups(round_: Round, thrown: Mapping[int, Dice]) -> int:
    """Of the cups that were shown together: how many have a sure die that was not theirs, or 1 if it was nobody's."""
    if (together := round_.together) is None or not thrown:
        return 0
    sure = Counter(die for place, die in enumerate(together.dice) if place not in together.unsure)
    named = (
        Counter(dice) - Counter(thrown[seat]) for seat, dice in round_.sure_hands.items() if seat in together.seats
    )
    return max(sum(map(bool, named)), not sure <= Counter(die for seat in together.seats for die in thrown[seat]))
