"""The Pi's 40-pin header, drawn with what the pin map puts on each pin, and the keypad's plug."""

from hardware.pins import PinMap

# By place, from 1: a GPIO's number, or a supply.
HEADER: tuple[int | str, ...] = (
    *("3.3 V", "5 V", 2, "5 V", 3, "Ground", 4, 14, "Ground", 15, 17, 18, 27, "Ground", 22, 23, "3.3 V", 24),
    *(10, "Ground", 9, 25, 11, 8, "Ground", 7, 0, 1, 5, "Ground", 6, 12, 13, "Ground", 19, 16, 26, 20, "Ground", 21),
)
COLOURS = {"3.3 V": "#b45309", "5 V": "#b91c1c", "Ground": "#111827", "key": "#1d4ed8", "output": "#047857"}
FREE = "#6b7280"
ROW = 30
# The keypad's plug, from its wire 1. Ground has the last two.
PLUG = ("1", "2", "3", "4", "5", "6", "plus", "minus", "ok", "undo", "spot_on", "liar1", "Ground", "Ground")
PLUG_GROUNDS = (20, 25)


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
        '<rect width="680" height="1060" fill="white"/>',
        *_connector(30, len(HEADER), "The header, from above", "SD card at this end, edge of the board on the right"),
        '<text x="340" y="702" text-anchor="middle">USB sockets at this end. Never put 5 V on a GPIO pin</text>',
    ]
    for index, pin in enumerate(HEADER):
        if isinstance(pin, str):
            shapes += _pin(30, index, COLOURS[pin], pin)
        elif use := uses.get(pin):
            shapes += _pin(30, index, COLOURS["key" if use in pins.keys else "output"], f"GPIO {pin}", title(use))
        else:
            shapes += _pin(30, index, FREE, f"GPIO {pin}")
    opening = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 680 1060" font-family="sans-serif" font-size="15">'
    return "\n".join([opening, *shapes, *_plug(pins, 770), "</svg>\n"])


def _plug(pins: PinMap, top: int) -> list[str]:
    hint = "Wire 1 has the coloured stripe. Each wire goes to the header pin beside it"
    shapes, grounds = _connector(top, len(PLUG), "The keypad's plug", hint), iter(PLUG_GROUNDS)
    for index, name in enumerate(PLUG):
        if name == "Ground":
            shapes += _pin(top, index, COLOURS[name], f"Pin {next(grounds)}", name)
        elif name in pins.keys:
            shapes += _pin(top, index, COLOURS["key"], f"Pin {place(pins.keys[name])}", title(name))
        else:
            shapes += _pin(top, index, FREE, "Not wired")
    return shapes


def _connector(top: int, ways: int, heading: str, hint: str) -> list[str]:
    return [
        f'<text x="340" y="{top}" text-anchor="middle" font-size="18" font-weight="bold">{heading}</text>',
        f'<text x="340" y="{top + 24}" text-anchor="middle">{hint}</text>',
        f'<rect x="304" y="{top + 40}" width="72" height="{ways // 2 * ROW + 6}" rx="6" fill="#e5e7eb"/>',
    ]


def _pin(top: int, index: int, colour: str, name: str, use: str = "") -> list[str]:
    side, y = (1 if index % 2 else -1), top + 58 + index // 2 * ROW
    x, anchor = 340 + 17 * side, "start" if index % 2 else "end"
    return [
        f'<rect x="{x - 13}" y="{y - 13}" width="26" height="26" rx="{13 if index else 2}" fill="{colour}"/>',
        f'<text x="{x}" y="{y + 5}" text-anchor="middle" fill="white" font-size="13">{index + 1}</text>',
        f'<g text-anchor="{anchor}" fill="{colour}"><text x="{x + 28 * side}" y="{y + 5}">{name}</text>'
        + (f'<text x="{x + 104 * side}" y="{y + 5}" font-weight="bold">{use}</text>' if use else "")
        + "</g>",
    ]
