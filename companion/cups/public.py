"""All that the cups let out, apart from lines of the record. None of it depends on a hidden value."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct, field

from companion.cups.above import PublicPhoto, Wanted
from companion.cups.overhead import Watching
from companion.cups.reveal import PublicCup
from vision.overhead import WatchOrder


class PublicCups(Struct, frozen=True):
    expected: tuple[int | None, ...] = ()  # by window, the dice that the reader should find
    landed: tuple[int, ...] = ()  # the windows on which something has been put
    windows: Mapping[int, Literal["ready", "spent"]] = {}  # by seat, if it has one that works
    hints: Mapping[int, str | None] = {}
    dark: bool = False
    to_roll: int | None = None
    fourth_roll: bool = False
    counting_down: bool = False  # to the moment when the table opens cups that nobody has lifted
    next_cup: int | None = None
    cup: PublicCup | None = None
    wanted: Wanted | None = None
    photo: PublicPhoto | None = None
    pictures: frozenset[str] = frozenset()  # of the cups that are on show
    order: WatchOrder = field(default_factory=WatchOrder)  # for an overhead camera
    watching: Watching | None = None
