"""From frames to the table's queue."""

from collections.abc import Callable, Sequence

from companion.table.rig import Sight
from companion.table.table import Table
from vision import Frame, pictures
from vision.calibration import Window
from vision.frames import View
from vision.watch import Sighting, Watcher, moved_dice


class Seen:
    """A watcher's sighting in the table's terms."""

    def __init__(self, number: int, watcher: Watcher, sighting: Sighting) -> None:
        reading = sighting.reading
        self.window, self.state = number, str(sighting.state)
        self.dice = tuple(reading.values) if reading else ()
        self.sure = bool(reading and reading.status == "ok")
        self.problem, self.reason = (str(reading.problem), reading.reason) if reading else ("", "")
        self._watcher, self._sighting = watcher, sighting

    def moved_since(self, earlier: Sight) -> int:
        assert isinstance(earlier, Seen) and earlier._sighting.reading and self._sighting.reading
        return moved_dice(earlier._sighting.reading, self._sighting.reading)

    def picture(self) -> bytes:
        assert self._sighting.reading
        frame, watcher = self._sighting.frame, self._watcher
        return pictures.cup_picture(frame, watcher.window.circle, self._sighting.reading, watcher.view)

    def plain_picture(self) -> bytes:
        return pictures.window_picture(self._sighting.frame, self._watcher.window.circle)


class Eyes:
    """Watches every window. Each camera's frames come from one thread."""

    def __init__(
        self, table: Table, windows: Sequence[Window], view: View, tell: Callable[[Seen], None] | None = None
    ) -> None:
        self._table, self._tell = table, tell or table.see
        self._watchers = [Watcher(window, view) for window in windows]

    def windows_of(self, camera: int) -> list[int]:
        return [number for number, watcher in enumerate(self._watchers) if watcher.window.camera == camera]

    def feed(self, camera: int, frame: Frame, taken_at: float) -> None:
        expected = dict(enumerate(self._table.expected))
        for number in self.windows_of(camera):
            watcher = self._watchers[number]
            if sighting := watcher.feed(frame, taken_at, expected.get(number)):
                self._tell(Seen(number, watcher, sighting))

    def look_again(self, camera: int) -> None:
        for number in self.windows_of(camera):
            self._watchers[number].look_again()
