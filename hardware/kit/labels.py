"""A sheet of labels for a number pad: python -m hardware.kit.labels labels.svg"""

from pathlib import Path
from typing import NamedTuple

import click

WIDTH, HEIGHT = 148, 105  # In mm: a postcard.
PITCH, SIDE = 19, 12  # From key to key, and the flat of a key's top.
INK, RED, GREEN, FAINT = "#111827", "#b91c1c", "#047857", "#6b7280"
PIPS = {"1": [4], "2": [2, 6], "3": [2, 4, 6], "4": [0, 2, 6, 8], "5": [0, 2, 4, 6, 8], "6": [0, 2, 3, 5, 6, 8]}


class Label(NamedTuple):
    """It goes on the key that is marked `on`. A key with no use gets a blank one."""

    on: str
    column: float
    row: float
    key: str = ""
    words: str = ""
    colour: str = INK
    across: int = 1
    down: int = 1


LABELS = (
    Label("Num Lock", 0, 0),
    Label("/", 1, 0, "menu", "MENU"),
    Label("*", 2, 0, "spot_on", "SPOT ON"),
    Label("Backspace", 3, 0, "undo", "UNDO"),
    *(Label(str(7 + column), column, 1) for column in range(3)),
    *(Label(str(face), (face - 1) % 3, 3 - (face - 1) // 3, str(face)) for face in range(1, 7)),
    Label("\N{MINUS SIGN}", 3, 1, "minus", "\N{MINUS SIGN}"),
    Label("+", 3, 2, "plus", "+"),
    Label("Enter", 3, 3, "ok", "OK", GREEN, down=2),
    Label("0", 0, 4, "liar1", "LIAR", RED, across=2),
    Label(".", 2, 4),
)
NOTES = (
    "Print at 100% on sticky paper.",
    "Cut each label out, and stick it",
    "on the key that is named under it.",
    "",
    "The blank ones cover keys that",
    "the table does not use.",
    "",
    "To switch the Pi off, hold OK",
    "and UNDO for three seconds.",
)


def draw_labels() -> str:
    """An SVG file that prints at its true size."""
    size = f'width="{WIDTH}mm" height="{HEIGHT}mm" viewBox="0 0 {WIDTH} {HEIGHT}"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" text-anchor="middle">',
            f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
            *(shape for label in LABELS for shape in _label(label)),
            _text("Number pad labels", 114, 14, 5, INK, "bold"),
            *(_text(note, 114, 24 + 5 * row, 3.2, INK) for row, note in enumerate(NOTES) if note),
            f'<path d="M94 86v4m0-2h40m0-2v4" fill="none" stroke="{INK}" stroke-width=".3"/>',
            _text("This line is 40 mm long.", 114, 95, 3.2, FAINT),
            "</svg>\n",
        ]
    )


def _label(label: Label) -> list[str]:
    left, top = 9 + PITCH * label.column, 7 + PITCH * label.row
    width, height = SIDE + PITCH * (label.across - 1), SIDE + PITCH * (label.down - 1)
    x, y = left + width / 2, top + height / 2
    paper, ink = ("#fff", INK) if label.colour == INK else (label.colour, "#fff")
    box = f'x="{left}" y="{top}" width="{width}" height="{height}"'
    shapes = [
        f'<rect {box} rx="1.5" fill="{paper}" stroke="{FAINT}" stroke-width=".2"/>',
        _text(label.on, x, top + height + 3.4, 2.8, FAINT),
    ]
    for pip in PIPS.get(label.key, ()):
        shapes.append(f'<circle cx="{x + 3 * (pip % 3 - 1)}" cy="{y + 3 * (pip // 3 - 1)}" r="1.15" fill="{INK}"/>')
    lines = label.words.split()
    for row, line in enumerate(lines):
        size = min(8, 1.05 * width / len(lines[0]))
        shapes.append(_text(line, x, y + size * (0.36 + 1.15 * (row - (len(lines) - 1) / 2)), size, ink, "bold"))
    return shapes


def _text(words: str, x: float, y: float, size: float, colour: str, weight: str = "normal") -> str:
    style = f'font-size="{size:.2f}" font-weight="{weight}" fill="{colour}"'
    return f'<text x="{x:g}" y="{y:.2f}" {style}>{words}</text>'


@click.command()
@click.argument("output", type=click.Path(dir_okay=False, path_type=Path))
def main(output: Path) -> None:
    """Draw the labels for a number pad, as an SVG file."""
    try:
        output.write_text(draw_labels(), "utf-8")
    except OSError as error:
        raise click.FileError(str(output), error.strerror) from None


if __name__ == "__main__":
    main()
