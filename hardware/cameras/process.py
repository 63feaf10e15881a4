"""The table's end of a capture process."""

import contextlib
import io
import subprocess
import sys
import threading
import time
from collections.abc import Callable

import msgspec
import numpy as np

from hardware.cameras.driver import Fault, Frame
from hardware.cameras.messages import Camera, Order, Picture
from hardware.cameras.sources import child_environment, is_stream

EXIT_SECONDS = 0.5

News = tuple[Picture, Frame] | Fault
_ANSWERS: msgspec.json.Decoder[Picture | Fault] = msgspec.json.Decoder(Picture | Fault)


class CaptureProcess:
    """A new program and not a fork, so it has none of our locks, sockets or database.

    On Linux it dies with the thread that made it. `on_news` is called on another thread, with None at the end.
    """

    def __init__(self, camera: Camera, on_news: Callable[[News | None], None]) -> None:
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", "hardware.cameras.capture"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # OpenCV and FFmpeg quote a stream's whole address when they complain.
            stderr=subprocess.DEVNULL if is_stream(camera.source) else None,
            env=child_environment(camera.patience),
            start_new_session=True,  # Ctrl-C is for the table, which then closes its cameras in good order.
        )
        self.heard = time.monotonic()
        self.flowing = self.ended = False
        self._on_news = on_news
        threading.Thread(target=self._listen, name="camera pipe", daemon=True).start()
        self.send(camera)

    def send(self, message: Camera | Order) -> None:
        assert self._child.stdin
        with contextlib.suppress(OSError, ValueError):  # It has died, which the listener reports.
            self._child.stdin.write(msgspec.json.encode(message) + b"\n")
            self._child.stdin.flush()

    def close(self) -> None:
        """Asks it to end, then kills it, then leaves it: one that is stuck in the kernel cannot be killed."""
        assert self._child.stdin
        with contextlib.suppress(OSError):
            self._child.stdin.close()
        for _ in range(2):
            try:
                self._child.wait(EXIT_SECONDS)
            except subprocess.TimeoutExpired:
                self._child.kill()

    def _listen(self) -> None:
        pipe = self._child.stdout
        assert isinstance(pipe, io.BufferedReader)
        with pipe, contextlib.suppress(OSError, msgspec.DecodeError):
            for line in pipe:
                answer = _ANSWERS.decode(line)
                news: News = answer if isinstance(answer, Fault) else (answer, np.empty(answer.shape, np.uint8))
                if isinstance(news, tuple) and pipe.readinto(news[1].data) < news[1].size:
                    break
                self.heard, self.flowing = time.monotonic(), isinstance(news, tuple)
                self._on_news(news)
        self.ended = True
        self._on_news(None)
