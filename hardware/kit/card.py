"""The card that stands on the table: a QR code for the Wi-Fi, and one for the scoreboard."""

from dataclasses import dataclass
from html import escape

import segno
from segno.helpers import make_wifi

WIDTH, HEIGHT, CODE = 148, 105, 52  # In mm: a postcard.


@dataclass(frozen=True)
class WiFi:
    name: str
    password: str


def draw_card(url: str, wifi: WiFi | None) -> str:
    """An SVG file that prints at its true size."""
    panels = [("Open the table", segno.make_qr(url, error="m"), [url])]
    if wifi:
        code = make_wifi(wifi.name, wifi.password or None, "WPA" if wifi.password else None)
        panels.insert(0, ("Join the Wi-Fi", code, [wifi.name, *[f"Password: {wifi.password}"] * bool(wifi.password)]))
    shapes = [
        f'<rect width="{WIDTH}" height="{HEIGHT}" rx="4" fill="#fff" stroke="#888" stroke-width=".3"/>',
        _line("Liar's Dice", WIDTH / 2, 14, 9, "bold"),
        # Android would send the table's address to the internet, by way of mobile data.
        _line("No page? Turn off mobile data.", WIDTH / 2, 100.5, 4),
    ]
    for place, (heading, code, lines) in enumerate(panels):
        middle = WIDTH * (place + 0.5) / len(panels)
        shapes.append(_line(f"{place + 1}. {heading}" if wifi else heading, middle, 25, 5, "bold"))
        scale = CODE / code.symbol_size(border=2)[0]
        shapes.append(f'<g transform="translate({middle - CODE / 2} 29) scale({scale:.4f})">')
        shapes.append(code.svg_inline(border=2) + "</g>")
        shapes += [_line(line, middle, 86.5 + 6 * row, min(4.5, 105 / len(line))) for row, line in enumerate(lines)]
    size = f'width="{WIDTH}mm" height="{HEIGHT}mm" viewBox="0 0 {WIDTH} {HEIGHT}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" text-anchor="middle">'
    return "\n".join([opening, *shapes, "</svg>\n"])


def _line(words: str, x: float, y: float, size: float, weight: str = "normal") -> str:
    return f'<text x="{x}" y="{y}" font-size="{size:.2f}" font-weight="{weight}">{escape(words)}</text>'
