"""What the drawn pictures share: a note of their source, and labels down each side."""

import hashlib
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont
from PIL.PngImagePlugin import PngInfo

from hardware.kit.drawings.sheet import INK
from hardware.kit.scad import Point

# Everything is drawn twice as large and then shrunk, since neither OpenSCAD nor Pillow smooths its edges.
MARGIN, HEAD, ROW, BALLOON = 500, 110, 66, 26


class Callout(NamedTuple):
    at: Point
    words: str
    number: str = ""


def refresh(path: Path, source: str, draw: Callable[[], Image.Image]) -> None:
    """No two machines draw the same pixels. So a picture notes what it was drawn from, and stays until that changes."""
    digest = hashlib.sha256(source.encode()).hexdigest()
    if path.exists():
        with Image.open(path) as old:
            if old.info.get("Source") == digest:
                return
    note = PngInfo()
    note.add_text("Source", digest)
    draw().reduce(2).quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2).save(path, pnginfo=note, optimize=True)


def labelled(picture: Image.Image, title: str, labels: Sequence[Callout]) -> Image.Image:
    page = Image.new("RGB", (picture.width + 2 * MARGIN, picture.height + HEAD + ROW), "white")
    page.paste(picture, (MARGIN, HEAD))
    pen, font = ImageDraw.Draw(page), ImageFont.truetype("DejaVuSans.ttf", 30)
    pen.text((40, 30), title, INK, ImageFont.truetype("DejaVuSans-Bold.ttf", 40))
    for side, x in ((-1, MARGIN - 50), (1, MARGIN + picture.width + 50)):
        y = float(HEAD - ROW / 2)
        for label in sorted(labels, key=lambda label: label.at[1]):
            across, down = MARGIN + label.at[0], HEAD + label.at[1]
            if (across > page.width / 2) != (side > 0):
                continue
            y = max(down, y + ROW)
            pen.line([(across, down), (x, y)], "white", 6)
            pen.line([(across, down), (x, y)], INK, 2)
            pen.ellipse((across - 7, down - 7, across + 7, down + 7), INK, "white", 2)
            if label.number:
                pen.ellipse((x - BALLOON, y - BALLOON, x + BALLOON, y + BALLOON), "white", INK, 2)
                pen.text((x, y), label.number, INK, font, "mm")
            gap = 10 + BALLOON * bool(label.number)
            pen.multiline_text((x + side * gap, y), label.words, INK, font, "lm" if side > 0 else "rm", 8)
    return page
