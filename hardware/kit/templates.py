"""Paper templates, for a builder with a saw, a drill and scissors."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from hardware.kit.parts import number
from hardware.kit.scad import Point, figures, outlines

# In mm. The page fits both A4 and Letter paper, and a tile is what any printer can reach of it.
PAGE, TILE, CORNER = (210, 279), (186, 234), (12, 14)
WIDEST_DRILL = 35
GUIDE = (
    "Print at 100%, and never with 'fit to page'. Check the line at the top of each page with a ruler.",
    "A piece that takes several pages is shown as a grid. Trim them at their grey frames, and tape them edge to edge.",
    "Stick the template to the sheet, and cut along the black lines. Drill at each cross, with the size beside it.",
    "Make a slot by drilling at its ends and sawing between. Blue dashes only show where other parts stand.",
    "The walls stand on the bottom piece, with the front and the back covering the ends of the sides.",
)
FITTINGS = ("The camera stands on nylon spacers. A corner block is two of these triangles, glued together.",)


class Cutting(NamedTuple):
    part: str
    listed_as: str
    copies: int
    material: str = ""  # Or else the box's own sheet.


BOX = (
    *(
        Cutting(part, "Floor and walls", count)
        for part, count in (("floor", 1), ("front", 1), ("back", 1), ("side", 2))
    ),
    Cutting("mask", "Mask", 1, "black card"),
    Cutting("cover", "Cover", 1, "black card"),
    Cutting("corner", "Corner blocks", 8, "plywood"),
)
PIECES = {
    "keypad": tuple(
        Cutting(part, "Keypad case", 1 + (part == "side")) for part in ("face", "front", "back", "side", "bottom")
    ),
    "pod": BOX,
    "table": (
        *BOX,
        Cutting("middle-rib", "Ribs", 1, "plywood"),
        Cutting("rib", "Ribs", 4, "plywood"),
        Cutting("hanger", "Hanger", 1, "plywood"),
        Cutting("mirror-mask", "Mirror's mask", 1, "black card"),
    ),
}


def write_templates(path: Path, build: str, sizes: Sequence[str]) -> None:
    options = [*sizes, "-Dby_hand=true"]
    sheet = f"{figures(build, options)['sheet']} mm sheet"
    # With no date and no compression, the same sizes give the same file on every machine.
    pdf = Canvas(str(path), pagesize=(PAGE[0] * mm, PAGE[1] * mm), invariant=True, pageCompression=0)
    pdf.setTitle(f"Paper templates: {build}")
    rows, drawn = [], []
    for piece in PIECES[build]:
        loops = outlines(build, piece.part, options)
        width, height = np.ptp(np.concatenate(loops), axis=0)
        name = f"Part {number(build, piece.listed_as)}, {piece.part.replace('-', ' ')}"
        row = f"{name}: cut {piece.copies} from {piece.material or sheet}, {width:.0f} x {height:.0f} mm"
        if len(loops) == 1 and cv2.contourArea(np.array(loops[0], np.float32)) > width * height - 1:
            rows.append(f"{row}. A plain rectangle, so it has no template.")
        else:
            rows.append(f"{row}.")
            drawn.append((row, loops, outlines(build, "marks", options) if piece.part == "floor" else []))
    _head(pdf, f"Paper templates for the {'glass table' if build == 'table' else build}")
    for line, words in enumerate([*GUIDE, *FITTINGS * (build != "keypad"), "", *rows]):
        pdf.drawString(CORNER[0], 236 - 8 * line, words)
    pdf.showPage()
    for row, loops, marks in drawn:
        _tiles(pdf, row, loops, marks)
    pdf.save()


def _head(pdf: Canvas, title: str) -> None:
    pdf.scale(mm, mm)
    pdf.setLineWidth(0.3)
    pdf.setFont("Helvetica-Bold", 4)
    pdf.drawString(CORNER[0], 264, title)
    pdf.setFont("Helvetica", 3.4)
    left = CORNER[0]
    pdf.lines([(left, 256, left + 100, 256), (left, 254, left, 258), (left + 100, 254, left + 100, 258)])
    pdf.drawString(left + 103, 255, "100 mm")


def _tiles(pdf: Canvas, title: str, loops: list[list[Point]], marks: list[list[Point]]) -> None:
    def grid(shapes: list[list[Point]]) -> list[int]:
        return [math.ceil(side / tile) for side, tile in zip(np.ptp(np.concatenate(shapes), axis=0), TILE, strict=True)]

    def turned(shapes: list[list[Point]]) -> list[list[Point]]:
        return [[(-y, x) for x, y in loop] for loop in shapes]

    if math.prod(grid(turned(loops))) < math.prod(grid(loops)):
        loops, marks = turned(loops), turned(marks)
    columns, rows = grid(loops)
    points = np.concatenate(loops)
    left, bottom = (points.min(axis=0) + points.max(axis=0) - np.multiply(TILE, (columns, rows))) / 2
    for row, column in np.ndindex(rows, columns):
        _head(pdf, title)
        if rows * columns > 1:
            pdf.drawRightString(CORNER[0] + TILE[0], 255, f"Row {row + 1} of {rows}, column {column + 1} of {columns}")
        frame = pdf.beginPath()
        frame.rect(*CORNER, *TILE)
        pdf.setStrokeGray(0.7)
        pdf.clipPath(frame, stroke=1)
        pdf.translate(CORNER[0] - left - column * TILE[0], CORNER[1] - bottom - (rows - 1 - row) * TILE[1])
        pdf.setStrokeColor("blue")
        pdf.setDash(2, 2)
        for loop in marks:
            _trace(pdf, loop)
        pdf.setStrokeGray(0)
        pdf.setDash()
        for loop in loops:
            _trace(pdf, loop)
            _mark_drill(pdf, loop)
        pdf.showPage()


def _trace(pdf: Canvas, loop: list[Point]) -> None:
    path = pdf.beginPath()
    path.moveTo(*loop[0])
    for x, y in loop[1:]:
        path.lineTo(round(x, 2), round(y, 2))
    path.close()
    pdf.drawPath(path)


def _mark_drill(pdf: Canvas, loop: list[Point]) -> None:
    x, y = np.mean(loop, axis=0)
    reach = [math.dist(point, (x, y)) for point in loop]
    if len(loop) > 8 and np.ptp(reach) < 0.05 and (across := 2 * reach[0]) < WIDEST_DRILL:
        pdf.lines([(x - 3, y, x + 3, y), (x, y - 3, x, y + 3)])
        pdf.drawString(x + 2, y + 2, f"{across:.1f}")
