"""Works out which laser cutter each panel needs, from the size of its drawing."""

from collections.abc import Iterable
from pathlib import Path
from xml.etree import ElementTree

# The usual sizes of bed in millimetres, smallest first.
BEDS = ((300, 200), (400, 400), (600, 400), (900, 600), (1300, 900))


def panel_size(path: Path) -> tuple[int, int]:
    """The longer and the shorter side of an SVG file from OpenSCAD, which rounds outwards to whole millimetres."""
    *_, width, height = map(int, ElementTree.parse(path).getroot().attrib["viewBox"].split())
    return max(width, height), min(width, height)


def bed_for(size: tuple[int, int]) -> str:
    for long, short in BEDS:
        if size[0] <= long and size[1] <= short:
            return f"{long} by {short}"
    return "Too large for any usual bed"


def bed_table(paths: Iterable[Path]) -> str:
    """A Markdown table of these panels."""
    rows = ["| File | Size in mm | Smallest laser bed |", "|---|---|---|"]
    for path in paths:
        size = panel_size(path)
        rows.append(f"| `{path.name}` | {size[0]} by {size[1]} | {bed_for(size)} |")
    return "\n".join(rows) + "\n"
