"""A table's simulated edge: a stage in place of the camera, and mock pins in place of the keypad."""

from collections.abc import Callable, Iterator, Sequence

from companion.keypad.keypad import BOUNCE_S, DOUBLE_S
from companion.runtime.loop import Loop
from companion.runtime.panel import Panel
from companion.runtime.watchers import OverheadWatchers, Tell, Watchers
from hardware.mock_pad import MockPad
from hardware.pins import PinMap
from vision.overhead import TableSighting
from vision.overhead.watcher import STILL_FRAMES
from vision.simulator import Stage
from vision.simulator.reveals import PlayedTable
from vision.watching.watch import Sighting

GLASS_WINDOWS = 6
FEWEST_FRAMES, MOST_FRAMES = 3, 12
HAND_FRAMES = 2  # for which a hand moves over the table
_PAUSE_S = DOUBLE_S  # before a move's first key
_GAP_S = 2.5 * BOUNCE_S  # before each key


class OverheadCamera:
    def __init__(self, table: Loop, seed: int) -> None:
        self._table, self._seed, self._seats = table, seed, 3
        self.top = PlayedTable(seed, self._seats)
        self.watchers = OverheadWatchers(table, self._note)
        self.readings = 0

    def laid(self, seats: int) -> PlayedTable:
        """Other company has another table."""
        if seats != self._seats:
            self._seats, self.top = seats, PlayedTable(self._seed, seats)
        return self.top

    def _note(self, sighting: TableSighting) -> None:
        self.readings += 1
        self._table.see_table(sighting)

    def take(self, taken_at: float) -> None:
        self.watchers.feed(0, self.top.frame(), taken_at)

    def film(self, clock: Callable[[], float]) -> Iterator[None]:
        for number in range(1, 2 * MOST_FRAMES + 1):
            self.take(clock())
            yield
            if number >= HAND_FRAMES + STILL_FRAMES and not self.watchers.watcher.is_busy:
                return


class SimulatedDevices:
    def __init__(self, table: Loop, seed: int, tell: Tell | None = None) -> None:
        rig = table.shown[0].rig
        self.stage = Stage("table" if rig.build == "table" else "pod", seed, max(1, rig.windows))
        self.pad = MockPad(PinMap())
        self._panel = Panel(table, PinMap(), self.pad.factory)
        self._watchers = Watchers(table, self.stage.windows[: rig.windows], "below", self._note)
        self._tell = tell or table.see
        self._moving: set[int] = set()
        self.overhead = OverheadCamera(table, seed) if rig.build == "overhead" else None

    def _note(self, window: int, sighting: Sighting) -> None:
        self._moving = self._moving | {window} if sighting.state == "moving" else self._moving - {window}
        self._tell(window, sighting)

    def film(self, clock: Callable[[], float]) -> Iterator[None]:
        """Takes frames until every window is at rest, and yields after each."""
        if self.overhead:
            yield from self.overhead.film(clock)
            return
        for number in range(1, MOST_FRAMES + 1):
            self._watchers.feed(0, self.stage.frame(), clock())
            yield
            if number >= FEWEST_FRAMES and not self._moving:
                return

    def press(self, keys: Sequence[str], wait: Callable[[float], None]) -> None:
        """One move's keys, at a person's pace."""
        wait(_PAUSE_S)
        for key in keys:
            wait(_GAP_S)
            self.pad.tap(key)

    def close(self) -> None:
        self._panel.close()
