"""The bid game's options and presets."""

from typing import Annotated, Literal

from msgspec import Meta

from companion.games.common.options import Choice, Option, Preset, Rules
from companion.language import N_

Ones = Literal["wild", "normal", "pirates"]


class BidRules(Rules, frozen=True):
    game = "bid"
    dice: Annotated[int, Meta(ge=1, le=6)] = 5
    ones: Ones = "wild"
    spot_on: Literal["off", "regain", "others_lose"] = "off"
    open_on_ones: bool = True
    palifico: bool = False
    challenger: Literal["next", "anyone"] = "next"
    spoken: bool = False  # no longer offered, since `lift` works in any game, but stored games have it
    spot_on_by: Literal["next", "anyone"] = "next"
    palifico_face: Literal["fixed", "one_die_may_change"] = "fixed"

    @property
    def first_stack(self) -> int:
        return self.dice

    @property
    def entered(self) -> bool:
        return not self.spoken

    def shouts(self) -> dict[str, str]:
        is_perudo = self.palifico and not self.open_on_ones and (self.spot_on, self.spot_on_by) == ("regain", "anyone")
        return {"liar": "Dudo", "spot_on": "Calza"} if is_perudo else super().shouts()


def ours(rules: Rules) -> BidRules:
    assert isinstance(rules, BidRules)
    return rules


_WILD = N_(
    "A one counts as any face, so about a third of the dice that you cannot see match a bid. "
    "Going over to ones takes half the count, rounded up; leaving them takes double plus one."
)
_NORMAL = N_("A one is just the lowest face, so about a sixth of the unseen dice match a bid.")
_PIRATES = N_("A one counts as any face, but is bid like the lowest face, with no halving or doubling.")
_REGAIN = N_("{spot_on} says that the bid is exact. Right, you get a die back; wrong, you lose one.")
_OTHERS_LOSE = N_("{spot_on} says that the bid is exact. Right, all others lose a die; wrong, you do.")
_PALIFICO = N_(
    "The first time a player drops to one die, with three or more still in, the next round has "
    "no wilds and no {spot_on}, and keeps the face of its opening bid."
)
_ANYONE = N_("Anyone but the bidder may call {liar}, in turn or not.")
_CALZA = N_("Anyone but the bidder may call {spot_on}, in turn or not.")
_MAY_CHANGE = N_("In a palifico round a player with one die may change the face, and the others then keep to it.")

OPTIONS = {
    "dice": Option(N_("Dice each")),
    "ones": Option(
        N_("Ones"),
        {
            "wild": Choice(N_("Ones wild"), _WILD),
            "normal": Choice(N_("Ones normal"), _NORMAL),
            "pirates": Choice(N_("Ones wild, bid as usual"), _PIRATES),
        },
    ),
    "spot_on": Option(
        "{spot_on}",
        {
            "off": Choice(N_("No {spot_on}")),
            "regain": Choice(N_("{spot_on} wins a die back"), _REGAIN),
            "others_lose": Choice(N_("{spot_on} costs the others a die"), _OTHERS_LOSE),
        },
    ),
    "open_on_ones": Option(
        N_("Opening bid"),
        {
            True: Choice(N_("May open on ones")),
            False: Choice(N_("No opening on ones"), N_("A round may not open on ones.")),
        },
    ),
    "palifico": Option(N_("Palifico"), {False: Choice(N_("No palifico")), True: Choice(N_("Palifico"), _PALIFICO)}),
    "challenger": Option(
        N_("Who calls {liar}"),
        {"next": Choice(N_("The next player calls {liar}")), "anyone": Choice(N_("Anyone calls {liar}"), _ANYONE)},
    ),
    "spot_on_by": Option(
        N_("Who calls {spot_on}"),
        {"next": Choice(N_("The next player calls {spot_on}")), "anyone": Choice(N_("Anyone calls {spot_on}"), _CALZA)},
    ),
    "palifico_face": Option(
        N_("The face in palifico"),
        {
            "fixed": Choice(N_("It stays as opened")),
            "one_die_may_change": Choice(N_("One die may change the face"), _MAY_CHANGE),
        },
    ),
}

PRESETS = {
    "standard": Preset(N_("Standard"), BidRules()),
    "quick": Preset(N_("Quick"), BidRules(dice=3)),
    "perudo": Preset(N_("Perudo"), BidRules(open_on_ones=False, palifico=True, spot_on="regain", spot_on_by="anyone")),
    "pirates": Preset(N_("Pirates"), BidRules(ones="pirates")),
}
