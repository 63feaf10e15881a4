"""The poker-hand game's options and presets."""

from typing import Annotated, Literal

from msgspec import Meta

from companion.games.common.options import Choice, Counts, Option, Preset, Rules
from companion.language import N_

POKER_DICE = 5

Truth = Literal["contains", "at_least", "exact"]


class PokerRules(Rules, frozen=True):
    game = "poker"
    chips: Annotated[int, Meta(ge=1, le=999)] = 10
    truth: Truth = "contains"
    ante: Annotated[int, Meta(ge=0, le=999)] = 0
    double_every: Annotated[int, Meta(ge=0, le=999)] = 5

    @property
    def first_stack(self) -> int:
        return self.chips

    @property
    def counts(self) -> Counts:
        return "chips"

    def dice_in_cup(self, stack: int) -> int:
        return POKER_DICE

    def stake(self, rounds_played: int) -> int:
        """What everybody pays at the start of a round."""
        return self.ante << (rounds_played // self.double_every if self.double_every else 0)


def ours(rules: Rules) -> PokerRules:
    assert isinstance(rules, PokerRules)
    return rules


_CONTAINS = N_("A call is true when the dice include the named ones: four fours include three fours.")
_AT_LEAST = N_("A call is true when the dice rank at least as high.")
_EXACT = N_("A call is true only when the dice rank exactly the same.")

OPTIONS = {
    "chips": Option(N_("Chips each")),
    "truth": Option(
        N_("A call is true when"),
        {
            "contains": Choice(N_("The dice contain the call"), _CONTAINS),
            "at_least": Choice(N_("The dice rank at least as high"), _AT_LEAST),
            "exact": Choice(N_("The dice rank exactly the same"), _EXACT),
        },
    ),
    "ante": Option(N_("Ante (0 for no betting)")),
    "double_every": Option(
        N_("Rounds until the ante doubles (0 for never)"), applies=lambda rules: ours(rules).ante > 0
    ),
}

PRESETS = {
    "standard": Preset(N_("Poker-hand game"), PokerRules(), N_("Roll three times, and call a higher hand.")),
    "quick": Preset(N_("Quick"), PokerRules(chips=3)),
    "betting": Preset(N_("Betting"), PokerRules(ante=1)),
}
