"""Draws wiring.svg and header.svg from the pin map: python -m hardware.kit.wiring FOLDER [--config FILE]"""

import tomllib
from pathlib import Path

import click
import schemdraw
from schemdraw import elements

from hardware.kit.header import draw_header, place, title
from hardware.pins import SEATS, PinMap

ROW = 1.25
RIGHT = 17.0


def draw_wiring(pins: PinMap) -> str:
    schemdraw.use("svg")
    drawing = schemdraw.Drawing(show=False, unit=2, fontsize=12, lw=1.5, bgcolor="white", margin=0.6)
    _keys(drawing, pins)
    if pins.light is not None:
        _light(drawing, pins.light, -4.2)
    if pins.buzzer is not None:
        _buzzer(drawing, pins.buzzer, -9.2)
    if pins.lamps:
        (_decoder if pins.lamp_decoder else _lamps)(drawing, pins.lamps, -12.4)
    if pins.keys:
        _long_lead(drawing, *next(iter(pins.keys.items())), -len(pins.keys) * ROW - 1.5)
    opening, _, shapes = drawing.get_imagedata("svg").decode().partition(">")
    # schemdraw's own background is a style that only browsers heed, and black lines vanish on a dark page.
    return f'{opening}><rect x="-9999" y="-9999" width="19998" height="19998" fill="white"/>{shapes}\n'


def _heading(drawing: schemdraw.Drawing, x: float, y: float, words: str) -> None:
    drawing.add(elements.Label().right().at((x - 3.4, y)).label(words, halign="left", fontsize=15, color="#1d4ed8"))


def _pin(drawing: schemdraw.Drawing, x: float, y: float, gpio: int) -> None:
    drawing.add(elements.Dot(open=True).right().at((x, y)).label(f"GPIO {gpio}, pin {place(gpio)}", "left", ofst=0.2))


def _keys(drawing: schemdraw.Drawing, pins: PinMap) -> None:
    _heading(drawing, 0, 1.4, "Keys: each to ground. Seats 2 to 6 are optional")
    for row, (name, gpio) in enumerate(pins.keys.items()):
        _pin(drawing, 0, -row * ROW, gpio)
        drawing.add(elements.Button().right(3))
        drawing.add(elements.Dot().label(title(name), "right", ofst=0.3))
        drawing.add(elements.Line().down(ROW if row < len(pins.keys) - 1 else 0.4))
    drawing.add(elements.Ground())


def _long_lead(drawing: schemdraw.Drawing, name: str, gpio: int, y: float) -> None:
    _heading(drawing, 0, y, "Add to each key on a lead over a metre long")
    _pin(drawing, 0, y - 4.2, gpio)
    drawing.add(elements.Line().right(0.8))
    joint = drawing.add(elements.Dot())
    drawing.add(elements.Resistor().up().label("10 kΩ"))
    drawing.add(elements.Vdd().label("3.3 V, pin 1", ofst=0.25))
    drawing.add(elements.Resistor().right(2.5).at(joint.center).label("1 kΩ"))
    drawing.add(elements.Button().right(3).label(title(name)))
    drawing.add(elements.Ground())


def _light(drawing: schemdraw.Drawing, gpio: int, y: float) -> None:
    _heading(drawing, RIGHT - 4, 1.4, "Light")
    _pin(drawing, RIGHT - 4, y, gpio)
    drawing.add(elements.Resistor().right(2.5).label("220 Ω"))
    gate = drawing.add(elements.Dot())
    drawing.add(elements.Resistor().down().label("10 kΩ"))
    drawing.add(elements.Ground())
    drawing.add(elements.Line().right(1).at(gate.center))
    switch = drawing.add(elements.NFet().right().reverse().anchor("gate"))
    drawing.add(elements.Label().right().at((RIGHT + 1.3, y)).label("AO3400A (drain up)", halign="left"))
    drawing.add(elements.Line().down(1.25).at(switch.source))
    drawing.add(elements.Ground())
    strips = "5 V strips of white\n2835 LEDs, in parallel:\n18 LEDs, about 360 mA"
    drawing.add(elements.LED().up(2.5).reverse().at(switch.drain).label(strips, "bottom"))
    drawing.add(elements.Vdd().label("5 V, pin 2", ofst=0.25))


def _buzzer(drawing: schemdraw.Drawing, gpio: int, y: float) -> None:
    _heading(drawing, RIGHT - 4, y + 1.3, "Buzzer")
    _pin(drawing, RIGHT - 4, y, gpio)
    drawing.add(elements.Resistor().right(2.5).label("470 Ω"))
    drawing.add(elements.Crystal().right(3).label("Passive piezo", ofst=0.25))
    drawing.add(elements.Ground())


def _lamp(drawing: schemdraw.Drawing, seat: int, last: bool, row: float) -> None:
    drawing.add(elements.Resistor().right().label("470 Ω"))
    drawing.add(elements.LED().right())
    drawing.add(elements.Dot().label(f"Seat {seat}", "right", ofst=0.3))
    drawing.add(elements.Line().down(0.4 if last else row))
    if last:
        drawing.add(elements.Ground())


def _lamps(drawing: schemdraw.Drawing, gpios: tuple[int, ...], y: float) -> None:
    _heading(drawing, RIGHT - 4, y + 0.9, "Turn lamps (optional): red LEDs, about 3 mA each")
    for seat, gpio in enumerate(gpios, 1):
        _pin(drawing, RIGHT - 4, y - seat * 1.6, gpio)
        _lamp(drawing, seat, seat == len(gpios), 1.6)


def _decoder(drawing: schemdraw.Drawing, gpios: tuple[int, ...], y: float) -> None:
    _heading(drawing, RIGHT - 4, y + 0.9, "Turn lamps (optional): a 74HC238, with its legs' numbers")
    left, right, row = RIGHT - 3, RIGHT, 1.6
    corners = [(left, y), (right, y), (right, y - SEATS * row), (left, y - SEATS * row)]
    for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
        drawing.add(elements.Line().endpoints(start, end))
    inputs = [(f"A{bit} ({bit + 1})", f"GPIO {gpio}, pin {place(gpio)}") for bit, gpio in enumerate(gpios)]
    for n, (leg, wire) in enumerate([*inputs, ("(6, 16)", "3.3 V, pin 17"), ("(4, 5, 8)", "Ground, pin 39")]):
        drawing.add(elements.Line().left(1).at((left, y - (n + 1) * row)))
        drawing.add(elements.Dot(open=True).right().label(wire, "left", ofst=0.2))
        drawing.add(elements.Label().right().at((left + 0.15, y - (n + 1) * row)).label(leg, halign="left"))
    for seat in range(1, SEATS + 1):
        level = y - (seat - 0.5) * row
        drawing.add(elements.Label().right().at((right - 0.15, level)).label(f"Y{seat} ({15 - seat})", halign="right"))
        drawing.add(elements.Line().right(0.3).at((right, level)))
        _lamp(drawing, seat, seat == SEATS, row)


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--config", type=click.Path(dir_okay=False, path_type=Path), help="Draw this settings file's [pins].")
def main(folder: Path, config: Path | None) -> None:
    """Writes wiring.svg and header.svg."""
    try:
        overrides = tomllib.loads(config.read_text("utf-8-sig")).get("pins", {}) if config else {}
        pins = PinMap().with_overrides(dict(overrides))
    except (OSError, TypeError, ValueError) as error:
        raise click.BadParameter(str(error), param_hint="--config") from error
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "wiring.svg").write_text(draw_wiring(pins), "utf-8")
    (folder / "header.svg").write_text(draw_header(pins), "utf-8")


if __name__ == "__main__":
    main()
