"""How a game lists its options and presets. Records, settings, the set-up screen and the help all follow that list."""

from collections.abc import Callable, Iterable, Mapping
from typing import ClassVar, Literal

from msgspec import Struct

from companion.language import _
from companion.validation import Fields

Counts = Literal["dice", "chips", "points"]


class Rules(Fields, frozen=True):
    """A game's options, with their limits as types, and what the table must know of any of them."""

    game: ClassVar[str]

    @property
    def first_stack(self) -> int:
        raise NotImplementedError

    @property
    def counts(self) -> Counts:
        """What a stack counts."""
        return "dice"

    @property
    def goes_by_count(self) -> bool:
        """Whether the loss depends on how far off a claim was."""
        return False

    def score(self, stack: int) -> int:
        """A stack as people see it. Points are counted up as they are taken, so this also turns them back."""
        return self.first_stack - stack if self.counts == "points" else stack

    def dice_in_cup(self, stack: int) -> int:
        return stack

    def dice_in_play(self, stacks: Iterable[int]) -> int:
        return sum(self.dice_in_cup(stack) for stack in stacks if stack)

    @property
    def entered(self) -> bool:
        """Whether every claim is entered. If not, only the one that is challenged is."""
        return True

    def shouts(self) -> dict[str, str]:
        """What players call out, by the action."""
        return {"liar": _("Liar"), "spot_on": _("Spot on")}


class Choice(Struct, frozen=True):
    """Its words, and an option's, may have {liar} and {spot_on} for what players call out."""

    title: str
    help: str = ""


class Option(Struct, frozen=True):
    """With no choices, it is a number."""

    title: str
    choices: Mapping[str | bool, Choice] = {}
    applies: Callable[[Rules], bool] = lambda rules: True  # or else the other options leave it without effect


class Preset(Struct, frozen=True):
    title: str
    rules: Rules
    special: str = ""  # one line on what sets it apart. With none, it is only a variant of the first
