"""Waitress reads a whole body before the app is asked. So who may send a large one is settled here, at its headers."""

import copy
from collections.abc import Callable
from io import BytesIO
from typing import Any

from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.task import WSGITask

from companion.validation import Json

LARGEST_UPLOAD = 32_000_000
LARGEST_FROM_GUEST = 32_000
REACHED_AT = "liars_dice.reached_at"  # in the environ: this machine's end of the connection


class _Drain:
    """In place of a body's buffer. The sender can finish, and so gets to hear why it was refused."""

    def append(self, data: bytes) -> None: ...

    def close(self) -> None: ...

    def getfile(self) -> BytesIO:
        return BytesIO()


class _Task(WSGITask):
    def get_environment(self) -> Any:
        environ: Any = super().get_environment()
        channel: Any = self.channel
        environ[REACHED_AT] = channel.reached_at
        return environ


def channel_class(may_upload: Callable[[Json], bool]) -> type:
    """`may_upload` is given the request's environ."""

    class Channel(HTTPChannel):
        task_class = _Task

        def __init__(self, server: Any, sock: Any, *more: Any, **named: Any) -> None:
            super().__init__(server, sock, *more, **named)
            self.reached_at = sock.getsockname()[0]

        def parser_class(self, adjustments: Any) -> "_Request":  # type: ignore[override]
            return _Request(adjustments, lambda request: may_upload(_Task(self, request).get_environment()))

    return Channel


class _Request(HTTPRequestParser):
    def __init__(self, adjustments: Any, may_upload: Callable[[Any], bool]) -> None:
        super().__init__(adjustments)
        self._may_upload = may_upload

    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if (self.chunked or self.content_length > LARGEST_FROM_GUEST) and not self._may_upload(self):
            if self.chunked:
                self.adj = copy.copy(self.adj)
                self.adj.max_request_body_size = LARGEST_FROM_GUEST
            else:
                receiver: Any = self.body_rcv
                receiver.buf = _Drain()
