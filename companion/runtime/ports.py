"""The table's two ports, plain and secure, and the addresses by which phones reach them."""

import logging
import socket
import ssl
import sys
import threading
from contextlib import ExitStack
from functools import lru_cache, partial
from pathlib import Path
from time import monotonic

from companion.errors import MalformedError
from companion.language import N_, Sentence, _
from companion.network import Links, addresses, own_names
from companion.runtime.certificate import Certificate
from companion.settings import Settings
from web import server

# Elsewhere than on Linux the look-up can be slow.
ADDRESS_LIFE_S = 10 if sys.platform == "linux" else 3600
_NO_HTTPS = N_("There is no https, so a phone can take photographs but cannot be a live camera. {cause}")

log = logging.getLogger(__name__)


class Ports:
    """The plain one must be had. Without the secure one the table plays on, and `fault` says why."""

    def __init__(self, settings: Settings) -> None:
        self._settings, self._parts = settings, ExitStack()
        plain = self._parts.enter_context(server.listen(settings.listen, settings.port))
        self.listeners: dict[socket.socket, ssl.SSLContext | None] = {plain: None}
        self._bound, self.port = plain.getsockname()[:2]
        self.everywhere = self._bound in ("0.0.0.0", "::")
        self.https_port: int | None = None
        self.fault: Sentence | None = None
        self._likeliest = lru_cache(1)(lambda _period: next(iter(addresses()), "localhost"))
        self._asked_for: set[str] = set()
        self._renewing = threading.Lock()

    def open_secure(self, folder: Path) -> None:
        """Once the data folder is this table's own."""
        try:
            listener = self._parts.enter_context(server.listen(self._settings.listen, self._settings.https_port))
            self._certificate = Certificate(folder / "certificate.pem", self._names())
        except MalformedError as error:
            self.fault = partial(_, _NO_HTTPS, cause=f"{error}.")
        except OSError as error:
            listener.close()
            self.fault = partial(_, _NO_HTTPS, cause=f"Cannot make a certificate: {error.strerror}.")
        else:
            self.listeners[listener], self.https_port = self._certificate.tls, listener.getsockname()[1]

    def links(self, reached_at: str) -> Links:
        """Given the address by which a paired screen reached the table, if any: phones can probably use that too."""
        # Looked up again in each period, since a Pi starts its table before it has a network.
        host = (reached_at or self._likeliest(monotonic() // ADDRESS_LIFE_S)) if self.everywhere else self._bound
        if self.https_port and not self._certificate.covers(host) and host not in self._asked_for:
            self._asked_for.add(host)
            threading.Thread(target=self._renew, args=(host,), name="certificate", daemon=True).start()
        host = f"[{host}]" if ":" in host else host
        secure = f"https://{host}:{self.https_port}/" if self.https_port else None
        return Links(f"http://{host}:{self.port}/phone", secure)

    def close(self) -> None:
        self._parts.close()

    def _names(self) -> list[str]:
        here = addresses() if self.everywhere else [self._bound]
        return [*here, "127.0.0.1", *own_names(), *self._settings.hosts]

    def _renew(self, host: str) -> None:
        try:
            with self._renewing:
                if not self._certificate.covers(host):
                    self._certificate.renew([host, *self._names()])
        except OSError as error:
            log.warning("The certificate cannot be given the address %s: %s", host, error.strerror)
