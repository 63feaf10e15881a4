"""The table's own certificate, kept with its key in the data folder.

A browser warns again about each new one, so it is replaced only when it lacks an address or is out of date.
"""

import ssl
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from companion.store.files import write_private

DAY_S = 86400
LIFE_S = 820 * DAY_S  # Apple refuses more than 825 days.
FIRST_DATE = 1_790_000_000  # 2026: a clock that says less has not been set
MOST_NAMES = 60
MAKE_S = 120


class Terms(msgspec.Struct):
    """The file's first line, which TLS passes over. It spares the table the library that could read them."""

    names: list[str]
    starts: int
    ends: int

    def hold(self, now: float) -> bool:
        return now < FIRST_DATE or self.starts <= now < self.ends - 30 * DAY_S


class Certificate:
    """Raises OSError if none can be made or saved."""

    def __init__(self, path: Path, names: Sequence[str]) -> None:
        self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self._path, self._terms = path, Terms([], 0, 0)
        with suppress(OSError, msgspec.DecodeError):  # One that is missing or damaged is made again.
            terms = msgspec.json.decode(path.read_bytes().partition(b"\n")[0], type=Terms)
            self.tls.load_cert_chain(path)
            self._terms = terms
        if not self._terms.names:
            self.renew(names)
        elif not self._terms.hold(time.time()):
            with suppress(OSError):  # A full disk leaves the old one, which draws only the same warning.
                self.renew(names)

    def covers(self, name: str) -> bool:
        return name in self._terms.names

    def renew(self, names: Sequence[str]) -> None:
        """It keeps the old names, so that a table that travels between home and club needs no third one."""
        starts = max(int(time.time()), FIRST_DATE) - DAY_S
        terms = Terms(list(dict.fromkeys([*names, *self._terms.names]))[:MOST_NAMES], starts, starts + LIFE_S)
        line = msgspec.json.encode(terms) + b"\n"
        # In another process, or the library's 9 MB would stay in this one for good.
        command = [sys.executable, "-P", str(Path(__file__).with_name("signing.py"))]
        try:
            made = subprocess.run(command, input=line, capture_output=True, timeout=MAKE_S, check=True)
        except subprocess.SubprocessError as error:
            raise OSError(0, "the library cryptography has failed") from error
        write_private(self._path, line + made.stdout)
        self.tls.load_cert_chain(self._path)
        self._terms = terms
