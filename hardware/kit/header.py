"""The Pi's 40-pin header, drawn with what the pin map puts on each pin."""

from hardware.pins import PinMap

# By place, from 1: a GPIO's number, or a supply.
HEADER: tuple[int | str, ...] = (
    *("3.3 V", "5 V", 2, "5 V", 3, "Ground", 4, 14, "Ground", 15, 17, 18, 27, "Ground", 22, 23, "3.3 V", 24),
    *(10, "Ground", 9, 25, 11, 8, "Ground", 7, 0, 1, 5, "Ground", 6, 12, 13, "Ground", 19, 16, 26, 20, "Ground", 21),
)
COLOURS = {"3.3 V": "#b45309", "5 V": "#b91c1c", "Ground": "#111827", "key": "#1d4ed8", "output": "#047857"}
FREE = "#6b7280"
ROW = 30


def place(gpio: int) -> int:
    return HEADER.index(gpio) + 1


def title(name: str) -> str:
    """A pin's name as it is written on the keypad and the drawings."""
    if name.startswith("liar"):
        return "LIAR (pad, or seat 1)" if name == "liar1" else f"LIAR, seat {name[4:]}"
    if name.startswith("lamp"):
        return f"Lamps {name[4:]}"
    names = {"plus": "Key +", "minus": "Key \N{MINUS SIGN}", "buzzer": "Buzzer", "light": "Light"}
    return names.get(name, f"Key {name.replace('_', ' ').upper()}")


def draw_header(pins: PinMap) -> str:
    uses = {gpio: name for name, gpio in pins.wired().items()}
    shapes = [
        '<rect width="680" height="720" fill="white"/>',
        '<text x="340" y="30" text-anchor="middle" font-size="18" font-weight="bold">The header, from above</text>',
        '<text x="340" y="54" text-anchor="middle">SD card at this end, edge of the board on the right</text>',
        f'<rect x="304" y="70" width="72" height="{20 * ROW + 6}" rx="6" fill="#e5e7eb"/>',
        '<text x="340" y="702" text-anchor="middle">USB sockets at this end. Never put 5 V on a GPIO pin</text>',
    ]
    for index, pin in enumerate(HEADER):
        side, y = (1 if index % 2 else -1), 88 + index // 2 * ROW
        x, anchor = 340 + 17 * side, "start" if index % 2 else "end"
        use = uses.get(pin) if isinstance(pin, int) else None
        kind = pin if isinstance(pin, str) else use and ("key" if use in pins.keys else "output")
        colour = COLOURS.get(kind or "", FREE)
        shapes += [
            f'<rect x="{x - 13}" y="{y - 13}" width="26" height="26" rx="{13 if index else 2}" fill="{colour}"/>',
            f'<text x="{x}" y="{y + 5}" text-anchor="middle" fill="white" font-size="13">{index + 1}</text>',
            f'<g text-anchor="{anchor}" fill="{colour}">'
            f'<text x="{x + 28 * side}" y="{y + 5}">{pin if isinstance(pin, str) else f"GPIO {pin}"}</text>'
            + (f'<text x="{x + 104 * side}" y="{y + 5}" font-weight="bold">{title(use)}</text>' if use else "")
            + "</g>",
        ]
    opening = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 680 720" font-family="sans-serif" font-size="15">'
    return "\n".join([opening, *shapes, "</svg>\n"])
