"""From frames to the table's queue."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from companion.runtime.loop import Loop
from vision import Frame
from vision.calibration import Window
from vision.frames import View
from vision.overhead import TableSighting, TableWatcher
from vision.watching.watch import Sighting, Watcher

Tell = Callable[[int, Sighting], None]


class Watchers:
    """One for each window. Each camera's frames come from one thread."""

    def __init__(self, table: Loop, windows: Sequence[Window], view: View, tell: Tell | None = None) -> None:
        self._table, self._tell = table, tell or table.see
        self._watchers = [Watcher(window, view) for window in windows]

    def windows_of(self, camera: int) -> list[int]:
        return [number for number, watcher in enumerate(self._watchers) if watcher.window.camera == camera]

    def feed(self, camera: int, frame: Frame, taken_at: float) -> None:
        expected = self._table.shown[0].cups.expected
        for number in self.windows_of(camera):
            if sighting := self._watchers[number].feed(frame, taken_at, expected[number], self._table.state.room.logo):
                self._tell(number, sighting)

    def look_again(self, camera: int) -> None:
        for number in self.windows_of(camera):
            self._watchers[number].look_again()


class OverheadWatchers:
    """The same for a camera over the table, which has no windows."""

    def __init__(self, table: Loop, tell: Callable[[TableSighting], None] | None = None) -> None:
        self._table, self._tell = table, tell or table.see_table
        self.watcher = TableWatcher()

    def windows_of(self, _camera: int) -> list[int]:
        return []

    def feed(self, _camera: int, frame: Frame, taken_at: float) -> None:
        snapshot = self._table.shown[0]
        self._table.aiming.show(frame)
        for sighting in self.watcher.feed(frame, taken_at, replace(snapshot.cups.order, logo=snapshot.state.room.logo)):
            self._tell(sighting)

    def look_again(self, _camera: int) -> None:
        self._table.aiming.show(None)
        self.watcher.look_again()
