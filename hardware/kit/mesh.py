"""Checks that an STL file is one closed solid that a common printer can make."""

from collections import Counter
from pathlib import Path

import numpy as np

BED_MM = 220
TRIANGLE = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])


def put_in_order(path: Path) -> None:
    """OpenSCAD lists a solid's triangles in any order. Sorted, the same solid is always the same file."""
    data = path.read_bytes()
    triangles = np.frombuffer(data[84:], TRIANGLE).copy()
    loops = (triangles["corners"] + 0.0).tolist()
    triangles["corners"] = sorted(min(loop[first:] + loop[:first] for first in range(3)) for loop in loops)
    triangles["normal"] = 0  # Which says that the order of the corners gives it.
    path.write_bytes(data[:84] + triangles.tobytes())


def faults(path: Path) -> list[str]:
    """What is wrong with a binary STL file, if anything."""
    corners = np.frombuffer(path.read_bytes()[84:], TRIANGLE)["corners"].reshape(-1, 3)
    if not len(corners):
        return ["it is empty"]
    points, numbers = np.unique(corners + 0.0, axis=0, return_inverse=True)  # Adding zero makes -0 and 0 one point.
    edges = Counter(edge for a, b, c in numbers.reshape(-1, 3).tolist() for edge in ((a, b), (b, c), (c, a)))
    size = points.max(axis=0) - points.min(axis=0)
    checks = {
        # In a closed solid, each edge is walked once in each direction, by its two triangles.
        "it is not watertight": all(count == 1 and edges[b, a] == 1 for (a, b), count in edges.items()),
        "it is in several pieces": _connected(edges, len(points)),
        f"it does not fit a {BED_MM} mm bed": size.max() <= BED_MM,
        "it does not stand on the bed": abs(points[:, 2].min()) < 0.01,
    }
    return [fault for fault, holds in checks.items() if not holds]


def _connected(edges: Counter[tuple[int, int]], points: int) -> bool:
    neighbours: dict[int, set[int]] = {point: set() for point in range(points)}
    for a, b in edges:
        neighbours[a].add(b)
    reached, frontier = {0}, {0}
    while frontier:
        frontier = set().union(*(neighbours[point] for point in frontier)) - reached
        reached |= frontier
    return len(reached) == points
