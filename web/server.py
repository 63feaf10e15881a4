"""Tornado, on one thread of this process. Only a request that the app is working on takes another."""

import asyncio
import logging
import os
import socket
import ssl
import sys
import threading
import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from wsgiref.types import WSGIApplication

from tornado.http1connection import HTTP1ConnectionParameters, HTTP1ServerConnection
from tornado.httputil import HTTPServerConnectionDelegate
from tornado.iostream import IOStream
from tornado.tcpserver import TCPServer

from companion.errors import MalformedError
from companion.views.screens import Screens
from web.exchange import Connection, Exchange, Site, Use
from web.streams import Streams

MOST_THREADS = 48
MOST_CONNECTIONS = 300  # past this, each new one closes the one that has been idle longest
IDLE_S = 60
VANISHED_MS = 20_000
LAST_ANSWERS_S = 1

# A body has no limit here, since none of it is kept unless the app asks for it.
_HTTP = HTTP1ConnectionParameters(max_header_size=32_000, max_body_size=sys.maxsize)

Ports = Mapping[socket.socket, ssl.SSLContext | None]


def listen(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        listener = socket.create_server((address, port), family=family, backlog=1024)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "no such address"
        raise MalformedError(f"Cannot listen on port {port} of {address}: {cause}") from None
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Without it, a phone that vanishes keeps its place among the streams for a quarter of an hour.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, VANISHED_MS)
    return listener


class _Port(TCPServer, HTTPServerConnectionDelegate):
    """All ports share one site, and so one set of limits."""

    def __init__(self, site: Site, tls: ssl.SSLContext | None) -> None:
        super().__init__(ssl_options=tls, max_buffer_size=1_000_000)
        self._site, self._scheme = site, "https" if tls else "http"

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        connections = self._site.connections
        if len(connections) >= MOST_CONNECTIONS:
            oldest = min(connections, key=lambda each: (connections[each].use, connections[each].active))
            connections.pop(oldest).stream.close()
        stream.set_nodelay(True)
        connection = Connection(stream, self._scheme, address[0], stream.socket.getsockname()[:2])
        connections[http := HTTP1ServerConnection(stream, _HTTP, connection)] = connection
        http.start_serving(self)

    def start_request(self, server_conn: Any, request_conn: Any) -> Exchange:
        return Exchange(self._site, server_conn.context, request_conn)

    def on_close(self, server_conn: object) -> None:
        self._site.connections.pop(server_conn, None)


class Server:
    def __init__(self, app: WSGIApplication, screens: Screens, ports: Ports) -> None:
        # A phone that walks out of range, or has not yet accepted the certificate, is no news.
        logging.getLogger("tornado.general").setLevel(logging.CRITICAL)
        self._loop = asyncio.SelectorEventLoop()  # Windows' usual kind cannot watch a socket for Tornado.
        self._threads, self._closing = ThreadPoolExecutor(MOST_THREADS, "request"), asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=(app, screens, ports), name="http", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Waits for the app's threads, which may themselves be waiting for the table."""
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    def _run(self, app: WSGIApplication, screens: Screens, ports: Ports) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            self._loop.set_default_executor(self._threads)
            runner.run(self._serve(app, screens, ports))

    async def _serve(self, app: WSGIApplication, screens: Screens, ports: Ports) -> None:
        site = Site(app, Streams(screens, lambda: bool(site.acting)))
        opened = [_Port(site, tls) for tls in ports.values()]
        for port, listener in zip(opened, ports, strict=True):
            listener.setblocking(False)
            port.add_socket(listener)
        chores = [asyncio.create_task(each) for each in (site.streams.run(), _close_idle(site))]
        await self._closing.wait()
        for port in opened:
            port.stop()
        for chore in chores:
            chore.cancel()
        if site.acting:
            await asyncio.wait(site.acting, timeout=LAST_ANSWERS_S)
        for connection in list(site.connections.values()):
            connection.stream.close()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True)


async def _close_idle(site: Site) -> None:
    while True:
        await asyncio.sleep(IDLE_S / 10)
        for connection in list(site.connections.values()):
            if connection.use is Use.IDLE and time.monotonic() - connection.active > IDLE_S:
                connection.stream.close()
