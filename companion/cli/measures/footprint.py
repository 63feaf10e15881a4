"""The memory and the idle load of a real `serve` process with its camera. It reads /proc, so it needs Linux."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import cv2

from companion.cli.measures import Advance, row
from companion.fields import Json
from vision.simulator import Stage

_SETTLE_S = 8
_BARE = "import cv2, flask, gpiozero, sys, waitress; print(flush=True); sys.stdin.read()"


def usage(pid: int) -> Counter[str]:
    """Of a process and its children: resident `kb`, `threads`, open `files`, and processor `ticks`."""
    found: Counter[str] = Counter()
    with suppress(OSError, IndexError):
        home = Path(f"/proc/{pid}")
        fields = (home / "stat").read_text().rpartition(")")[2].split()
        found.update(
            ticks=int(fields[11]) + int(fields[12]), threads=int(fields[17]), files=len(list(home.glob("fd/*")))
        )
        found.update(kb=int(re.findall(r"VmRSS:\s+(\d+)", (home / "status").read_text())[0]))
        for child in " ".join(path.read_text() for path in home.glob("task/*/children")).split():
            found.update(usage(int(child)))
    return found


@contextmanager
def _running(*arguments: str) -> Iterator[int]:
    with subprocess.Popen([sys.executable, "-P", *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            process.stdout.readline()
            yield process.pid
        finally:
            process.terminate()


def idle_pod(seconds: int, advance: Advance) -> list[Json]:
    if sys.platform != "linux":
        return []
    stage = Stage("pod", 1)
    stage.put(0, stage.throw([1, 2, 3, 4, 5]))
    with tempfile.TemporaryDirectory() as folder:
        cv2.imwrite(f"{folder}/cup.png", [stage.frame() for _ in range(5)][-1])
        Path(folder, "settings.toml").write_text(f"cameras = 'file:{folder}/cup.png'\nlisten = '127.0.0.1'\nport = 0")
        with (
            _running("-m", "companion.cli", "serve", "--mock-pins", "--data", folder) as pod,
            _running("-c", _BARE) as bare,
        ):
            time.sleep(_SETTLE_S)
            before, began = [usage(pod), usage(bare)], time.monotonic()
            for _ in range(seconds):
                time.sleep(1)
                advance()
            after, ticks = [usage(pod), usage(bare)], (time.monotonic() - began) * os.sysconf("SC_CLK_TCK")
    load = [100 * (now["ticks"] - then["ticks"]) / ticks for now, then in zip(after, before, strict=True)]
    return [
        row(
            "memory of an idle pod, all processes",
            after[0]["kb"] / 1000,
            "MB",
            after[1]["kb"] / 1000,
            "its libraries alone",
        ),
        row("load of an idle pod", load[0], "% of a core", load[1], "its libraries alone"),
    ]
