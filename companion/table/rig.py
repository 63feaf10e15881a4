"""What the table is built from."""

from msgspec import Struct

from companion.actions import Cup
from companion.games.common.state import Player
from companion.settings import Build

WindowPlace = tuple[int, float, float, float]  # its camera, and its circle


class Rig(Struct, frozen=True):
    build: Build = "none"
    windows: int = 0
    cameras: int = 0  # real ones, which can be calibrated
    places: tuple[WindowPlace, ...] = ()  # of a calibrated glass table's windows
    camera_meant: bool = False  # the table is meant to have a camera, whether or not one works today
    first_seats: tuple[Player, ...] = ()  # by default, two that have no names yet
    newcomer: Cup | None = None  # the cup of a seat that the keypad adds, if not the usual one
    computers_shake: bool = False  # they then have real cups and press the pad, like anybody else
    fixed_windows: bool = False  # nobody is asked to choose one

    @property
    def reads_dice(self) -> bool:
        return bool(self.windows) or self.build == "overhead"

    @property
    def usual_cup(self) -> Cup:
        return "camera" if self.reads_dice or self.camera_meant else "manual"

    @property
    def seats(self) -> tuple[Player, ...]:
        return self.first_seats or (Player("Player 1", self.usual_cup), Player("Player 2", self.usual_cup))
