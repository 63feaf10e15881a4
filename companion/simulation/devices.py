"""A table's simulated edge: a stage in place of the camera, and mock pins in place of the keypad."""

from collections.abc import Callable, Iterator

from companion.keypad.keypad import BOUNCE_S, DOUBLE_S
from companion.runtime.loop import Loop
from companion.runtime.panel import Panel
from companion.runtime.watchers import Tell, Watchers
from hardware.mock_pad import MockPad
from hardware.pins import PinMap
from vision.simulator import Stage
from vision.watch import Sighting

GLASS_WINDOWS = 6
FEWEST_FRAMES, MOST_FRAMES = 3, 12
PAUSE_S = DOUBLE_S  # before a move's first key
GAP_S = 2.5 * BOUNCE_S  # before each key


class SimulatedDevices:
    def __init__(self, table: Loop, seed: int, tell: Tell | None = None) -> None:
        rig = table.shown[0].rig
        self.stage = Stage("table" if rig.build == "table" else "pod", seed, max(1, rig.windows))
        self.pad = MockPad(PinMap())
        self._panel = Panel(table, PinMap(), self.pad.factory)
        self._watchers = Watchers(table, self.stage.windows[: rig.windows], "below", self._note)
        self._tell = tell or table.see
        self._moving: set[int] = set()

    def _note(self, window: int, sighting: Sighting) -> None:
        self._moving = self._moving | {window} if sighting.state == "moving" else self._moving - {window}
        self._tell(window, sighting)

    def film(self, clock: Callable[[], float]) -> Iterator[None]:
        """Takes frames until every window is at rest, and yields after each."""
        for number in range(1, MOST_FRAMES + 1):
            self._watchers.feed(0, self.stage.frame(), clock())
            yield
            if number >= FEWEST_FRAMES and not self._moving:
                return

    def close(self) -> None:
        self._panel.close()
