"""Every rule option and preset. Records, settings, the set-up screen and the help all follow this table."""

from dataclasses import dataclass, replace
from typing import Any

from companion.errors import MalformedError
from companion.fields import Check, Json, Whole, checked, flag, one_of

TITLES = {"bid": "Bid game", "poker": "Poker-hand game"}
MOST_PLAYERS = {"bid": 6, "poker": 4}


@dataclass(frozen=True)
class Rules:
    game: str = "bid"
    dice: int = 5
    ones: str = "wild"
    spot_on: str = "off"
    open_on_ones: bool = True
    palifico: bool = False
    challenger: str = "next"
    spoken: bool = False
    chips: int = 10
    truth: str = "contains"
    ante: int = 0
    double_every: int = 5

    def as_json(self) -> Json:
        return {name: getattr(self, name) for name in OPTIONS[self.game]}


@dataclass(frozen=True)
class Option:
    """A number within a range, or choices, each with its words for the rules line."""

    title: str
    values: Whole | dict[Any, str]

    @property
    def check(self) -> Check:
        if isinstance(self.values, Whole):
            return self.values
        return flag if True in self.values else one_of(self.values)


OPTIONS = {
    "bid": {
        "dice": Option("Dice each", Whole(1, 6)),
        "ones": Option("Ones", {"wild": "Ones wild", "normal": "Ones normal", "pirates": "Ones wild, bid as usual"}),
        "spot_on": Option(
            "Spot on",
            {"off": "No Spot on", "regain": "Spot on wins a die back", "others_lose": "Spot on costs the others a die"},
        ),
        "open_on_ones": Option("Opening bid", {True: "May open on ones", False: "No opening on ones"}),
        "palifico": Option("Palifico", {False: "No palifico", True: "Palifico"}),
        "challenger": Option("Who calls Liar", {"next": "The next player calls Liar", "anyone": "Anyone calls Liar"}),
        "spoken": Option("Bids", {False: "Every bid entered", True: "Spoken bids"}),
    },
    "poker": {
        "chips": Option("Chips each", Whole(1, 999)),
        "truth": Option(
            "A call is true when",
            {
                "contains": "The dice contain the call",
                "at_least": "The dice rank at least as high",
                "exact": "The dice rank exactly the same",
            },
        ),
        "ante": Option("Ante (0 for no betting)", Whole(0, 999)),
        "double_every": Option("Rounds until the ante doubles (0 for never)", Whole(0, 999)),
    },
}

PRESETS = {
    "bid": {
        "standard": Rules(),
        "quick": Rules(dice=3),
        "perudo": Rules(open_on_ones=False, palifico=True, spot_on="regain"),
        "pirates": Rules(ones="pirates"),
    },
    "poker": {
        "standard": Rules("poker"),
        "quick": Rules("poker", chips=3),
        "betting": Rules("poker", ante=1),
    },
}


def with_options(rules: Rules, options: Json) -> Rules:
    """These rules, changed by options as a person wrote them."""
    mine = OPTIONS[rules.game]
    for game, theirs in OPTIONS.items():
        for name in options.keys() & theirs.keys() - mine.keys():
            raise MalformedError(f'"{name}" is a rule of the {game} game, not of the {rules.game} game')
    return replace(rules, **checked(options, {f"{name}?": option.check for name, option in mine.items()}, "rule"))


def preset(game: str, name: str) -> Rules:
    return PRESETS[game][one_of(PRESETS[game])("preset", name)]


def preset_name(rules: Rules) -> str | None:
    return next((name for name, known in PRESETS[rules.game].items() if known == rules), None)
