"""A real `serve`, or any other Python program, as a process to measure."""

import http.client
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from companion.validation import Json


@dataclass(frozen=True)
class Served:
    pid: int
    port: int

    def ask(self, path: str, body: Json | None = None, host: str = "127.0.0.1") -> bytes:
        with closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            headers = {"Host": host, "Content-Type": "application/json"}
            connection.request("POST" if body else "GET", path, json.dumps(body) if body else None, headers)
            if (response := connection.getresponse()).status != 200:
                raise RuntimeError(f"{path} answered {response.read()!r}")
            return response.read()

    def do(self, do: str, **fields: object) -> None:
        self.ask("/api/actions", {"do": do, **fields})


@contextmanager
def running(*arguments: str) -> Iterator[tuple[int, str]]:
    """A Python process's id, and the first line that it prints."""
    with subprocess.Popen([sys.executable, "-P", *arguments], stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield process.pid, process.stdout.readline()
        finally:
            process.terminate()


@contextmanager
def served(folder: Path, settings: str) -> Iterator[Served]:
    (folder / "settings.toml").write_text(settings)
    where = ("--data", str(folder), "--listen", "127.0.0.1", "--port", "0", "--https-port", "0")
    with running("-m", "companion.cli", "serve", "--mock-pins", *where) as (pid, said):
        yield Served(pid, int(re.findall(r":(\d+)/", said)[0]))
