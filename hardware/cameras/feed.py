"""A camera as the table sees it: fresh frames while it works, the reason while it does not, and never a wait."""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait

import msgspec

from hardware.callbacks import call_safely
from hardware.cameras.driver import CameraError, CameraState, Controls, Fault, Frame
from hardware.cameras.messages import Camera, Order
from hardware.cameras.process import CaptureProcess, News
from hardware.cameras.sources import split_source

log = logging.getLogger(__name__)

HICCUP_SECONDS = 1.2  # A fault that is over by then would only make the screen flicker.
STALL_SECONDS = 2.2
WEDGED_SECONDS = 6.0
START_SECONDS = 30.0  # A cold Pi may take many seconds to load its camera libraries, and a webcam to wake.
MAX_PAUSE_SECONDS = 8.0
STARTING = Fault("starting", "The camera is starting.")
STALLED = Fault("stalled", "The camera has stopped sending pictures.")


class CameraFeed:
    """Runs one camera in a process of its own, and replaces that process whenever it dies or hangs.

    `on_frame` gets the newest frame and its monotonic time, on the feed's thread; frames that come while it is busy
    are dropped. A picture that has been still for three seconds comes once or twice a second, until it moves.
    `on_status` gets None when frames begin to flow, and each new `Fault`. `controls` are `Controls`, or
    what a calibration saved of them. Every time limit is multiplied by `patience`.
    """

    def __init__(
        self,
        source: str,
        on_frame: Callable[[Frame, float], None] = lambda frame, time: None,
        on_status: Callable[[Fault | None], None] = lambda fault: None,
        controls: Mapping[str, object] | None = None,
        fps: float = 10.0,
        patience: float = 1.0,
    ) -> None:
        split_source(source)
        if not fps >= 1:
            raise ValueError("a camera needs at least one frame a second")
        self.controls = _typed(controls or {})
        self.state: CameraState = {}
        self.fault: Fault | None = None
        self._camera, self._on_frame, self._on_status = Camera(source, fps, patience), on_frame, on_status
        self._changed = threading.Condition()
        self._news: News | None = None
        self._order = 0
        self._reopen = self._closed = self._reported = False
        self._last_frame = 0.0
        self._wanted: list[Future[Frame]] = []
        self._thread = threading.Thread(target=self._run, name="camera", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def adjust(self, controls: Mapping[str, object]) -> None:
        """Replaces the controls. Frames taken with the old ones are dropped."""
        with self._changed:
            old, self.controls = self.controls, _typed(controls)
            # The picture's size can be chosen only as a camera opens.
            size = self.controls.get("size")
            self._reopen |= self.controls.get("build") != old.get("build")
            self._reopen |= size is not None and size != self.state.get("size", size)
            self._order += 1
            self._changed.notify_all()

    def refresh(self) -> None:
        """Drops every frame taken until now, as after switching the light."""
        self.adjust(self.controls)

    def snapshot(self) -> Frame:
        """Waits for the next frame with the present controls. Raises `CameraError` with the fault if none comes."""
        picture: Future[Frame] = Future()
        with self._changed:
            self._wanted.append(picture)
        began = time.monotonic()
        try:
            while not wait([picture], 0.1).done:
                fault = self.fault
                if self._closed or self._since(began) > (START_SECONDS if fault in (None, STARTING) else 0.5):
                    raise CameraError(*msgspec.structs.astuple(fault or STALLED))
            return picture.result()
        finally:
            with self._changed:
                self._wanted.remove(picture)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        if self._thread.is_alive() and self._thread is not threading.current_thread():
            self._thread.join(2)

    def _since(self, moment: float) -> float:
        """In the seconds of the time limits, which a slow machine has stretched."""
        return (time.monotonic() - moment) / self._camera.patience

    def _run(self) -> None:
        pause = 0.0
        while not self._closed:
            began, self._reopen = time.monotonic(), False
            try:
                process = CaptureProcess(self._camera, self._receive)
            except OSError as error:
                self._report(Fault("software", f"The camera cannot be started ({error.strerror})."))
            else:
                self._follow(process, began)
                process.close()
            pause = 0.25 if self._last_frame > began else min(2 * pause + 0.25, MAX_PAUSE_SECONDS)
            with self._changed:
                self._changed.wait_for(lambda: self._closed or self._reopen, pause)

    def _follow(self, process: CaptureProcess, began: float) -> None:
        ordered = None
        while True:
            with self._changed:
                if self._news is None and ordered == self._order and not (process.ended or self._closed):
                    self._changed.wait(0.25)
                news, self._news = self._news, None
                order = Order(self._order, self.controls)
                if self._closed or self._reopen:
                    return
            if order.number != ordered:
                process.send(order)
                ordered = order.number
            if news is not None:
                self._deliver(news)
                continue
            silence = self._since(process.heard)
            if (process.ended or silence > STALL_SECONDS) and self.fault in (None, STARTING):
                self._report(STALLED if process.ended or self._last_frame > began else STARTING)
            if process.ended or silence > (WEDGED_SECONDS if process.flowing else START_SECONDS):
                return

    def _receive(self, news: News | None) -> None:
        with self._changed:
            self._news = news or self._news
            self._changed.notify_all()
            # Here, so that a slow `on_frame` does not make a working camera look stalled to whoever waits.
            if isinstance(news, tuple) and news[0].order == self._order:
                self.state = news[0].state
                for wanted in self._wanted:
                    if not wanted.done():
                        wanted.set_result(news[1])

    def _deliver(self, news: News) -> None:
        if isinstance(news, Fault):
            if self._since(self._last_frame) > HICCUP_SECONDS:
                self._report(news)
            return
        picture, frame = news
        with self._changed:
            if picture.order != self._order:
                return
            self._last_frame = time.monotonic()
        self._report(None)
        call_safely(self._on_frame, frame, picture.time)

    def _report(self, fault: Fault | None) -> None:
        if (fault != self.fault or not self._reported) and not self._closed:
            self.fault, self._reported = fault, True
            call_safely(self._on_status, fault)


def _typed(controls: Mapping[str, object]) -> Controls:
    try:
        return msgspec.convert(dict(controls), Controls)
    except msgspec.ValidationError as error:
        log.warning("The camera's saved controls are damaged (%s), so it is left automatic. Calibrate it again", error)
        return {"build": str(controls.get("build"))}
