"""The bid game's options and presets."""

from typing import Annotated, Literal

from msgspec import Meta

from companion.errors import MalformedError
from companion.games.common.options import Choice, Counts, Option, Preset, Rules
from companion.language import N_, _

Ones = Literal["wild", "normal", "pirates", "stars", "zhai"]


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
    penalty: Literal["die", "difference", "point"] = "die"
    exact_bid: Literal["challenger", "all_but_bidder"] = "challenger"
    points: Annotated[int, Meta(ge=1, le=99)] = 5

    def __post_init__(self) -> None:
        if self.spot_on != "off" and self.penalty != "die":
            raise MalformedError(_("{spot_on} is played only where the loser gives up one die", **self.shouts()))
        if self.palifico and self.penalty != "die":
            raise MalformedError(_("Palifico is played only where the loser gives up one die"))
        if self.palifico and self.ones in ("stars", "zhai"):
            raise MalformedError(_("Palifico is not played with stars or with zhai"))

    @property
    def first_stack(self) -> int:
        return self.points if self.penalty == "point" else self.dice

    @property
    def counts(self) -> Counts:
        return "points" if self.penalty == "point" else "dice"

    @property
    def goes_by_count(self) -> bool:
        return self.penalty == "difference"

    def dice_in_cup(self, stack: int) -> int:
        return self.dice if self.penalty == "point" else stack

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
_STARS = N_(
    "The six is a star, and counts as any face. A bid on stars is worth double, and comes just before that count "
    "of ones: 5 fives, 3 stars, 6 ones."
)
_ZHAI = N_(
    "A one counts as any face, except in a bid that is zhai, as every bid on ones is. Ones rank above sixes. "
    "Going over to zhai may drop the count by one. Leaving it is fei, and takes double. "
    "A zhai bid is at least the number of players, and any other at least half as many again."
)
_DIE = N_(
    "On {liar} every cup opens. Whoever was wrong loses a die, and opens the next round. The last with dice wins."
)
_DIFFERENCE = N_(
    "On {liar} every cup opens. Whoever was wrong loses as many dice as the bid was off, and opens the next round. "
    "The last with dice wins."
)
_POINT = N_(
    "On {liar} every cup opens. Whoever was wrong takes a point, and opens the next round. Nobody loses a die. "
    "When somebody reaches the limit, the player with the fewest points wins."
)
_CHALLENGER = N_("If the bid was exactly right, the challenger loses one die.")
_ALL_BUT_BIDDER = N_("If the bid was exactly right, everybody but the bidder loses one die.")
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
    "penalty": Option(
        N_("The loser"),
        {
            "die": Choice(N_("Lose a die"), _DIE),
            "difference": Choice(N_("Lose the difference"), _DIFFERENCE),
            "point": Choice(N_("Take a point"), _POINT),
        },
    ),
    "exact_bid": Option(
        N_("An exact bid"),
        {
            "challenger": Choice(N_("An exact bid costs the challenger"), _CHALLENGER),
            "all_but_bidder": Choice(N_("An exact bid costs all others"), _ALL_BUT_BIDDER),
        },
        lambda rules: ours(rules).penalty == "difference",
    ),
    "points": Option(N_("Points that end the game"), applies=lambda rules: ours(rules).penalty == "point"),
    "ones": Option(
        N_("Wild dice"),
        {
            "wild": Choice(N_("Ones wild"), _WILD),
            "normal": Choice(N_("Ones normal"), _NORMAL),
            "pirates": Choice(N_("Ones wild, bid as usual"), _PIRATES),
            "stars": Choice(N_("Stars wild"), _STARS),
            "zhai": Choice(N_("Ones wild, unless zhai"), _ZHAI),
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
        lambda rules: ours(rules).spot_on != "off",
    ),
    "palifico_face": Option(
        N_("The face in palifico"),
        {
            "fixed": Choice(N_("It stays as opened")),
            "one_die_may_change": Choice(N_("One die may change the face"), _MAY_CHANGE),
        },
        lambda rules: ours(rules).palifico,
    ),
}

PRESETS = {
    "standard": Preset(N_("Liar's Dice"), BidRules(), N_("Ones are wild, and the loser gives up a die.")),
    "quick": Preset(N_("Quick"), BidRules(dice=3)),
    "perudo": Preset(
        N_("Perudo"),
        BidRules(open_on_ones=False, palifico=True, spot_on="regain", spot_on_by="anyone"),
        N_("Win a die back on an exact bid, and play palifico."),
    ),
    "pirates": Preset(N_("Pirates"), BidRules(ones="pirates"), N_("Ones are wild, with no halving or doubling.")),
    "bluff": Preset(
        N_("Bluff"),
        BidRules(ones="stars", penalty="difference"),
        N_("Stars are wild, and the loser pays the difference."),
    ),
    "bar": Preset(
        N_("Chinese bar dice"),
        BidRules(ones="zhai", penalty="point", challenger="anyone"),
        N_("Zhai switches the wilds off, and nobody goes out."),
    ),
}
