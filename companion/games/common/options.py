"""How a game lists its options and presets. Records, settings, the set-up screen and the help all follow that list."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec import Struct

from companion.language import _
from companion.validation import Fields


class Rules(Fields, frozen=True):
    """A game's options, with their limits as types, and what the table must know of any of them."""

    game: ClassVar[str]

    @property
    def first_stack(self) -> int:
        raise NotImplementedError

    @property
    def entered(self) -> bool:
        """Whether every claim is entered. If not, only the one that is challenged is."""
        return True

    def shouts(self) -> dict[str, str]:
        """What players call out, by the action."""
        return {"liar": _("Liar"), "spot_on": _("Spot on")}

    def stake(self, rounds_played: int) -> int:
        """What everybody pays at the start of a round."""
        return 0


class Choice(Struct, frozen=True):
    """Its words, and an option's, may have {liar} and {spot_on} for what players call out."""

    title: str
    help: str = ""


class Option(Struct, frozen=True):
    """With no choices, it is a number."""

    title: str
    choices: Mapping[str | bool, Choice] = {}


class Preset(Struct, frozen=True):
    title: str
    rules: Rules
