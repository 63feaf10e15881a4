"""What a process and its children use. It reads /proc, so it needs Linux."""

import re
from collections import Counter
from contextlib import suppress
from pathlib import Path


def children(pid: int) -> list[int]:
    found: list[int] = []
    for path in Path(f"/proc/{pid}").glob("task/*/children"):
        with suppress(OSError):
            found += map(int, path.read_text().split())
    return found


def usage(pid: int) -> Counter[str]:
    """`threads`, open `files`, processor `ticks`, and kB as `Rss` and as `Pss`, which counts a shared page once."""
    found: Counter[str] = Counter()
    with suppress(OSError):
        home = Path(f"/proc/{pid}")
        stat = (home / "stat").read_text().rpartition(")")[2].split()
        found.update(ticks=int(stat[11]) + int(stat[12]), threads=int(stat[17]), files=len(list(home.glob("fd/*"))))
        for kind, size in re.findall(r"^(Rss|Pss): +(\d+)", (home / "smaps_rollup").read_text(), re.MULTILINE):
            found[kind] = int(size)
    return sum(map(usage, children(pid)), found)
