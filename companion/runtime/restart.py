"""A table is built round its settings, windows and history, so new ones take a new table in the same process."""

import os
import sys

from companion.runtime.loop import Loop


class Restart:
    def __init__(self, table: Loop, port: int) -> None:
        self._table, self._port, self._asked = table, port, False

    def ask(self) -> None:
        self._asked = True
        self._table.stop()

    def if_asked(self) -> None:
        """Call this once all else is closed."""
        if self._asked:
            os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:], "--port", str(self._port)])
