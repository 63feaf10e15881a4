"""A drawing in millimetres, with y upwards, that can be given sizes and numbered labels."""

import math
from collections.abc import Sequence
from html import escape

from hardware.kit.parts import number
from hardware.kit.scad import Point

WIDTH, TOP, FOOT = 1000, 70, 22  # In pixels: the page, its heading, and each line of its notes.
INK, SIZES, FAINT, WHITE = "#1f2937", "#1d4ed8", "#6b7280", "#ffffff"
WOOD, GLASS, CARD, BOARD, LIGHT, VIEW, CUP = "#e3c08d", "#bfe6f2", "#30343b", "#2f8f4e", "#facc15", "#f97316", "#b91c1c"


class Sheet:
    """`across` and `up` are the spans of the world that the page shows."""

    def __init__(self, build: str, title: str, across: Point, up: Point) -> None:
        self._build, self._left, self._top = build, across[0], up[1]
        self._scale = WIDTH / (across[1] - across[0])
        self._height = TOP + (up[1] - up[0]) * self._scale
        self._shapes: list[str] = []
        self._text((20, 34), title, "start", size=22, weight="bold")
        self._text((20, 56), "Blue sizes are in millimetres.", "start", FAINT)

    def shape(self, points: Sequence[Point], fill: str, opacity: float = 1, edge: str = INK) -> None:
        style = f'fill="{fill}" fill-opacity="{opacity}" stroke="{edge}"'
        self._shapes.append(f'<polygon points="{self._points(points)}" {style}/>')

    def box(self, across: Point, up: Point, fill: str, opacity: float = 1, edge: str = INK) -> None:
        (left, right), (bottom, top) = across, up
        self.shape([(left, bottom), (right, bottom), (right, top), (left, top)], fill, opacity, edge)

    def line(self, points: Sequence[Point], colour: str = INK, width: float = 1, dashed: bool = False) -> None:
        style = f'fill="none" stroke="{colour}" stroke-width="{width}"' + ' stroke-dasharray="6 5"' * dashed
        self._shapes.append(f'<polyline points="{self._points(points)}" {style}/>')

    def ring(self, at: Point, radius: float, fill: str = "none", edge: str = INK, dashed: bool = False) -> None:
        (x, y), style = self._pixel(at), f'fill="{fill}" stroke="{edge}"' + ' stroke-dasharray="6 5"' * dashed
        self._shapes.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius * self._scale:.1f}" {style}/>')

    def arrow(self, points: Sequence[Point], colour: str) -> None:
        self.line(points, colour, 2)
        self._tip(points[-2], points[-1], colour, 13)

    def words(self, at: Point, words: str, colour: str = INK) -> None:
        x, y = self._pixel(at)
        self._text((x, y + 5), words, "middle", colour)

    def width(self, start: Point, end: Point, y: float) -> None:
        self._size(start, end, (start[0], y), (end[0], y))

    def height(self, start: Point, end: Point, x: float) -> None:
        self._size(start, end, (x, start[1]), (x, end[1]))

    def label(self, words: str, at: Point, place: Point) -> None:
        """The words run away from the thing that they point at."""
        (x, y), side = self._pixel(place), 1 if place[0] >= at[0] else -1
        self.line([at, place])
        self.ring(at, 2.5 / self._scale, INK, WHITE)
        self._text((x + 5 * side, y + 5), words, "start" if side > 0 else "end")

    def part(self, name: str, at: Point, place: Point, words: str = "") -> None:
        """A label with the part's number in the parts list."""
        (x, y), side = self._pixel(place), 1 if place[0] >= at[0] else -1
        self.label("", at, place)
        self.ring(place, 13 / self._scale, WHITE)
        self._text((x, y + 5), number(self._build, name), "middle", weight="bold")
        self._text((x + 18 * side, y + 5), words or name, "start" if side > 0 else "end")

    def svg(self, *notes: tuple[str, str]) -> str:
        """Each note stands at the foot, after a stroke of its colour."""
        for line, (colour, words) in enumerate(notes):
            y = self._height + FOOT * (line + 0.6)
            self._shapes.append(f'<path d="M20 {y - 5:.0f}h30" stroke="{colour}" stroke-width="5"/>')
            self._text((60, y), words, "start")
        height = round(self._height + FOOT * (len(notes) + 0.5))
        size, style = f'width="{WIDTH}" height="{height}"', 'stroke-linejoin="round" font-family="Arial, sans-serif"'
        opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {WIDTH} {height}" {style}>'
        return "\n".join([opening, f'<rect {size} fill="{WHITE}"/>', *self._shapes, "</svg>\n"])

    def _size(self, start: Point, end: Point, first: Point, last: Point) -> None:
        for points in ((start, first), (end, last)):
            self.line(points, SIZES, 0.5)
        self.line([first, last], SIZES)
        self._tip(first, last, SIZES, 8)
        self._tip(last, first, SIZES, 8)
        x, y = self._pixel(((first[0] + last[0]) / 2, (first[1] + last[1]) / 2))
        words = f"{math.dist(first, last):.0f}"
        if first[0] == last[0]:
            outwards = 1 if first[0] >= start[0] else -1
            self._text((x + 6 * outwards, y + 5), words, "start" if outwards > 0 else "end", SIZES)
        else:
            self._text((x, y - 5), words, "middle", SIZES)

    def _tip(self, start: Point, end: Point, colour: str, pixels: float) -> None:
        way, long = math.atan2(start[1] - end[1], start[0] - end[0]), pixels / self._scale
        barbs = [(end[0] + long * math.cos(way + off), end[1] + long * math.sin(way + off)) for off in (-0.3, 0.3)]
        self.shape([end, *barbs], colour, edge="none")

    def _pixel(self, point: Point) -> Point:
        return (point[0] - self._left) * self._scale, TOP + (self._top - point[1]) * self._scale

    def _points(self, points: Sequence[Point]) -> str:
        return " ".join(f"{x:.1f},{y:.1f}" for x, y in map(self._pixel, points))

    def _text(self, at: Point, words: str, anchor: str, colour: str = INK, size: int = 16, weight: str = "") -> None:
        if words:
            style = f'text-anchor="{anchor}" fill="{colour}" font-size="{size}" font-weight="{weight or "normal"}"'
            self._shapes.append(f'<text x="{at[0]:.1f}" y="{at[1]:.1f}" {style}>{escape(words, False)}</text>')


def cup(sheet: Sheet, x: float, z: float, die: float, height: float) -> None:
    """A cup from the side, cut open to show its dice."""
    outer, inner = [(41, 0), (35, height)], [(38, 0), (32, height - 3)]
    wall = [*outer, *((-out, up) for out, up in outer[::-1]), *((-out, up) for out, up in inner), *inner[::-1]]
    sheet.shape([(x + out, z + up) for out, up in wall], CUP)
    for place, pips in ((-1.4, (0,)), (0, (-1, 0, 1)), (1.3, (-1, 1))):
        one_die(sheet, (x + place * die, z + die / 2), die, pips)


def one_die(sheet: Sheet, at: Point, die: float, pips: Sequence[int]) -> None:
    x, y = at
    sheet.box((x - die / 2, x + die / 2), (y - die / 2, y + die / 2), WHITE)
    for pip in pips:
        sheet.ring((x + pip * die / 4, y + pip * die / 4), die / 12, INK)
