"""One request, from Tornado to the app and back. No thread waits for a guest who sends or reads slowly."""

import asyncio
import io
import sys
import time
from collections.abc import Awaitable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any
from urllib.parse import unquote, urlsplit
from wsgiref.types import WSGIApplication, WSGIEnvironment

from tornado.http1connection import HTTP1Connection
from tornado.httputil import HTTPHeaders, HTTPMessageDelegate, ResponseStartLine
from tornado.iostream import IOStream, StreamClosedError

from web.intake import BEGAN, SMALL_BODY, Body
from web.streams import STREAM, Streams

PIECE = 256_000  # of a long answer, such as a download


class Use(IntEnum):
    """What a connection is doing, in the order in which they make way for new ones."""

    IDLE = 0
    ANSWERING = 1
    STREAMING = 2


@dataclass
class Connection:
    stream: IOStream
    scheme: str
    peer: str
    here: tuple[str, int]
    use: Use = Use.IDLE
    active: float = field(default_factory=time.monotonic)


@dataclass
class Site:
    app: WSGIApplication
    streams: Streams
    connections: dict[object, Connection] = field(default_factory=dict)
    acting: set[asyncio.Task[None]] = field(default_factory=set)  # the POSTs that have yet to be answered


class Exchange(HTTPMessageDelegate):
    """The app is asked once a small body is whole, and at the start of a large one."""

    def __init__(self, site: Site, connection: Connection, http: HTTP1Connection) -> None:
        self._site, self._connection, self._http = site, connection, http
        self._environ: WSGIEnvironment = {}
        self._body = Body(self._environ)
        self._task: asyncio.Task[None] | None = None
        self._closed = asyncio.get_running_loop().create_future()
        self._answer: Iterable[bytes] = ()

    def headers_received(self, start_line: Any, headers: HTTPHeaders) -> None:
        connection, (path, _, query) = self._connection, start_line.path.partition("?")
        path = path if path.startswith("/") else urlsplit(path).path  # A request may name its host there too.
        self._environ |= {
            **{_wsgi_name(name): value for name, value in headers.items() if "_" not in name},
            "REQUEST_METHOD": start_line.method,
            "SERVER_PROTOCOL": start_line.version,
            "SCRIPT_NAME": "",
            "PATH_INFO": unquote(path, "latin-1"),
            "QUERY_STRING": query,
            "REMOTE_ADDR": connection.peer,
            "SERVER_NAME": connection.here[0],
            "SERVER_PORT": str(connection.here[1]),
            "wsgi.url_scheme": connection.scheme,
            "wsgi.input": io.BufferedReader(self._body),
            "wsgi.input_terminated": True,
            "wsgi.errors": sys.stderr,
            BEGAN: time.monotonic(),
        }
        self._http.set_close_callback(self.on_connection_close)
        with suppress(ValueError):  # Tornado refuses that.
            if int(headers.get("Content-Length", "0")) > SMALL_BODY:
                self._ask()

    def data_received(self, chunk: bytes) -> Awaitable[None] | None:
        self._connection.active = time.monotonic()
        if self._task:
            return self._body.offer(chunk)
        if self._body.keep(chunk) > SMALL_BODY:
            self._ask()
        return None

    def finish(self) -> None:
        self._body.end(whole=True)
        if not self._task:
            self._ask()

    def on_connection_close(self) -> None:
        self._body.end(whole=False)
        if not self._closed.done():
            self._closed.set_result(None)

    def _ask(self) -> None:
        self._task = asyncio.create_task(self._run())
        if self._environ["REQUEST_METHOD"] == "POST":
            self._site.acting.add(self._task)
            self._task.add_done_callback(self._site.acting.discard)

    async def _run(self) -> None:
        try:
            await self._reply()
        except StreamClosedError:
            pass
        except BaseException:
            self._connection.stream.close()
            raise
        finally:
            self._connection.use = Use.IDLE
            self._body.drop_the_rest()
            getattr(self._answer, "close", lambda: None)()

    async def _reply(self) -> None:
        connection, loop = self._connection, asyncio.get_running_loop()
        connection.use = Use.ANSWERING
        line, headers, piece, rest = await loop.run_in_executor(None, self._call_app)
        self._site.acting.discard(asyncio.current_task())
        self._body.drop_the_rest()
        connection.use, connection.active = Use.STREAMING if STREAM in self._environ else Use.IDLE, time.monotonic()
        await self._sent(self._http.write_headers(line, headers, piece))
        while len(piece) >= PIECE:
            piece = await loop.run_in_executor(None, _piece, rest)
            await self._sent(self._http.write(piece))
        if STREAM in self._environ:
            await self._site.streams.follow(self._http.write, self._environ[STREAM], self._closed)
        # A sender that is cut off never gets to hear why it was refused.
        await self._body.over.wait()
        if not connection.stream.closed():
            self._http.finish()

    async def _sent(self, writing: asyncio.Future[None]) -> None:
        await asyncio.wait((writing, self._closed), return_when=asyncio.FIRST_COMPLETED)
        if self._connection.stream.closed():
            raise StreamClosedError
        self._connection.active = time.monotonic()

    def _call_app(self) -> tuple[ResponseStartLine, HTTPHeaders, bytes, Iterator[bytes]]:
        statuses, headers = [], HTTPHeaders()

        def start(status: str, given: list[tuple[str, str]], _error: object = None) -> Any:
            statuses.append(status)
            for name, value in given:
                headers.add(name, value)

        self._answer = self._site.app(self._environ, start)
        piece = _piece(rest := iter(self._answer))
        code, _, reason = statuses[-1].partition(" ")
        return ResponseStartLine("HTTP/1.1", int(code), reason), headers, piece, rest


def _wsgi_name(header: str) -> str:
    name = header.upper().replace("-", "_")
    return name if name in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{name}"


def _piece(chunks: Iterator[bytes]) -> bytes:
    piece = bytearray()
    while len(piece) < PIECE and (chunk := next(chunks, None)) is not None:
        piece += chunk
    return bytes(piece)
