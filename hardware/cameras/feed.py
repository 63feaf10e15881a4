"""A camera as the table sees it: fresh frames while it works, plain words while it does not, and never a wait."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any

from hardware.cameras.driver import CameraError, Controls, Frame
from hardware.cameras.process import CaptureProcess
from hardware.cameras.sources import check_source

log = logging.getLogger(__name__)

HICCUP_SECONDS = 1.2  # A fault that is over by then would only make the screen flicker.
STALL_SECONDS = 2.2
WEDGED_SECONDS = 6.0
START_SECONDS = 30.0  # A cold Pi may take many seconds to load its camera libraries.
MAX_PAUSE_SECONDS = 8.0
STARTING = "The camera is starting."
STALLED = "The camera has stopped sending pictures."
UNTROUBLED = (None, "", STARTING)  # The empty one is before any report.


class CameraFeed:
    """Runs one camera in a process of its own, and replaces that process whenever it dies or hangs.

    `on_frame` gets the newest frame and its monotonic time, on the feed's thread; frames that come while it is busy
    are dropped. A picture that has been still for three seconds comes about twice a second, until it moves.
    `on_status` gets None when frames begin to flow, and each new trouble. `controls` are described in `Driver`.
    """

    def __init__(
        self,
        source: str,
        on_frame: Callable[[Frame, float], None] = lambda frame, time: None,
        on_status: Callable[[str | None], None] = lambda trouble: None,
        controls: Controls | None = None,
        fps: float = 10.0,
    ) -> None:
        check_source(source)
        if not fps >= 1:
            raise ValueError("a camera needs at least one frame a second")
        self.source = source
        self.controls: Controls = dict(controls or {})
        self.state: dict[str, Any] = {}
        self._on_frame, self._on_status, self._fps = on_frame, on_status, fps
        self._news = threading.Condition()
        self._message: dict[str, Any] | None = None
        self._order = 0
        self._reopen = self._closed = False
        self._trouble: str | None = ""
        self._last_frame = 0.0
        self._wanted: list[Future[Frame]] = []
        self._thread = threading.Thread(target=self._run, name="camera", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def adjust(self, controls: Controls) -> None:
        """Replaces the controls. Frames taken with the old ones are dropped."""
        with self._news:
            # The picture's size can be chosen only as a camera opens.
            size = controls.get("size")
            self._reopen |= controls.get("build") != self.controls.get("build")
            self._reopen |= size is not None and list(size) != self.state.get("size", list(size))
            self.controls = dict(controls)
            self._order += 1
            self._news.notify_all()

    def refresh(self) -> None:
        """Drops every frame taken until now, as after switching the light."""
        self.adjust(self.controls)

    def snapshot(self) -> Frame:
        """Waits for the next frame with the present controls. Raises `CameraError` with the trouble if none comes."""
        picture: Future[Frame] = Future()
        with self._news:
            self._wanted.append(picture)
        began = time.monotonic()
        try:
            while not wait([picture], 0.1).done:
                patience = START_SECONDS if self._trouble in UNTROUBLED else 0.5
                if self._closed or time.monotonic() - began > patience:
                    raise CameraError(self._trouble or STALLED)
            return picture.result()
        finally:
            with self._news:
                self._wanted.remove(picture)

    def close(self) -> None:
        with self._news:
            self._closed = True
            self._news.notify_all()
        if self._thread.is_alive() and self._thread is not threading.current_thread():
            self._thread.join(2)

    def _run(self) -> None:
        pause = 0.0
        while not self._closed:
            began, self._reopen = time.monotonic(), False
            try:
                process = CaptureProcess(self.source, self._fps, self._receive)
            except OSError as error:
                self._report(f"The camera cannot be started ({error.strerror}).")
            else:
                self._follow(process)
                process.close()
            pause = 0.25 if self._last_frame > began else min(2 * pause + 0.25, MAX_PAUSE_SECONDS)
            with self._news:
                self._news.wait_for(lambda: self._closed or self._reopen, pause)

    def _follow(self, process: CaptureProcess) -> None:
        ordered = None
        while True:
            with self._news:
                if self._message is None and ordered == self._order and not (process.ended or self._closed):
                    self._news.wait(0.25)
                message, self._message = self._message, None
                order, controls = self._order, self.controls
                if self._closed or self._reopen:
                    return
            if order != ordered:
                process.order(ordered := order, controls)
            if message is not None:
                self._deliver(message)
                continue
            silence = time.monotonic() - (process.heard or process.started)
            if (process.ended or silence > STALL_SECONDS) and self._trouble in UNTROUBLED:
                self._report(STALLED if process.ended or process.heard else STARTING)
            if process.ended or silence > (WEDGED_SECONDS if process.heard else START_SECONDS):
                return

    def _receive(self, message: dict[str, Any] | None) -> None:
        with self._news:
            self._message = message or self._message
            self._news.notify_all()

    def _deliver(self, message: dict[str, Any]) -> None:
        if "trouble" in message:
            if time.monotonic() - self._last_frame > HICCUP_SECONDS:
                self._report(message["trouble"])
            return
        with self._news:
            if message["order"] != self._order:
                return
            self._last_frame, self.state = time.monotonic(), message["state"]
            for picture in self._wanted:
                if not picture.done():
                    picture.set_result(message["frame"])
        self._report(None)
        self._guarded(self._on_frame, message["frame"], message["time"])

    def _report(self, trouble: str | None) -> None:
        if trouble != self._trouble and not self._closed:
            self._trouble = trouble
            self._guarded(self._on_status, trouble)

    def _guarded(self, call: Callable[..., None], *args: object) -> None:
        try:
            call(*args)
        except Exception:
            log.exception("A camera's listener failed")
