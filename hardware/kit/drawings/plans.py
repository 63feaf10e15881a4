"""Each box from above with its plate off: where things stand, and which way the cables run."""

import math

from hardware.kit.drawings.sheet import BOARD, CARD, FAINT, GLASS, INK, LIGHT, VIEW, WHITE, WOOD, Sheet
from hardware.kit.scad import Figures, Point

POWER, USB, WIRE = "#111827", "#7c3aed", "#dc2626"
FLOOR = "#f8efdf"
LEADS = (
    (POWER, "The power lead comes up through the hole in the floor."),
    (USB, "So does the number pad's lead."),
)


def table_plan(table: Figures) -> str:
    (width, depth, tall), (long, short, _) = table["inside"], table["mirror_size"]
    x, y = width / 2, depth / 2
    sheet = Sheet("table", "The glass table from above, with its cables", (-x - 70, x + 70), (-y - 80, y + 75))
    _box(sheet, table)
    sheet.box((-long / 2, long / 2), (-short / 2, short / 2), GLASS)
    _windows(sheet, table)
    for across, length, _, along, turn in table["lamps"]:
        sheet.line([_out(out, turn + 90, (across, along)) for out in (-length / 2, length / 2)], LIGHT, 14)
    for bearing, start, end in table["ribs"]:
        sheet.line([_out(start, bearing), _out(end, bearing)], "#a16207", 4)
    _pi(sheet, table)
    board, hole = table["board_place"], table["cable_place"]
    sheet.box((board[0] - 23, board[0] + 23), (board[1] - 17, board[1] + 17), WHITE)
    sheet.box((-15, 15), (-table["hanger_size"][1] / 2, table["hanger_size"][1] / 2), "#4682b4")
    sheet.ring((0, 0), 5, INK)

    # Beside the first short rib, and down it between the mirror and the strip.
    down = _out(152, table["ribs"][1][0] + 2)
    ribbon = [(0, 10), (0, 22), _out(45, table["ribs"][1][0] + 6), down, (down[0] + 8, 90), _on_pi(table, 50, 50)]
    sheet.line(ribbon, VIEW, 5)
    sheet.ring(down, 5, WHITE, VIEW)
    run = sum(map(math.dist, ribbon, ribbon[1:])) + tall
    # Round the outside of the mirror, from strip to strip.
    strips = sorted(
        ((lamp[0], lamp[3]) for lamp in table["lamps"]), key=lambda at: math.atan2(at[0], -at[1]) % math.tau
    )
    chain = [(board[0] - 23, board[1] - 5), *strips[3:], *strips[:3]]
    sheet.line(chain, WIRE, 2)
    sheet.line([(board[0] + 23, board[1] + 12), _on_pi(table, 3.5, 30)], WIRE, 2)
    sheet.line([(hole[0], hole[1] - 10), _on_pi(table, 66, 92), _on_pi(table, 66, 11), _on_pi(table, 56, 11)], POWER, 4)
    sheet.line([(hole[0], hole[1] + 10), _on_pi(table, 28, 87)], USB, 4)

    (far, _), (near, side) = table["holes"][:2]
    sheet.width((-long / 2, -short / 2), (long / 2, -short / 2), -y - 26)
    sheet.height((long / 2, -short / 2), (long / 2, short / 2), long / 2 + 8)
    sheet.width((-far, 0), (0, 0), y + 46)
    sheet.width((-near, side), (0, side), y + 24)
    sheet.height((-near, 0), (-near, -side), -x - 26)
    sheet.part("Breadboard", (board[0], board[1]), (board[0] + 5, y + 60), "Breadboard")
    sheet.part("Raspberry Pi 5", _on_pi(table, 20, 30), (x - 90, y + 30), "Pi, under its cover")
    sheet.part("Mirror", (-40, -66), (-55, -y + 22))
    sheet.part("Ribs", _out(250, table["ribs"][4][0]), (x - 22, -y - 26))
    sheet.part("LED strip", _out(210, table["ribs"][3][0]), (-x + 45, -y - 26), "Strips")
    sheet.part("Hanger", (8, -30), (34, -42))
    return sheet.svg(
        (VIEW, f"The camera's ribbon runs along the top of a rib, and down it at the ring: about {run:.0f} mm in all."),
        (WIRE, "Twin wire joins the six strips, plus to plus and minus to minus. Keep it off the mirror."),
        *LEADS,
    )


def pod_plan(pod: Figures) -> str:
    width, depth, _ = pod["inside"]
    x, y, hole = width / 2, depth / 2, pod["cable_place"]
    sheet = Sheet("pod", "The pod from above, with its cables", (-x - 125, x + 125), (-y - 52, y + 12))
    _box(sheet, pod)
    _windows(sheet, pod)
    for across, length, *_ in pod["lamps"]:
        sheet.line([(across, -length / 2), (across, length / 2)], LIGHT, 9)
    _pi(sheet, pod)
    sheet.box((-15, 15), (-27, 27), "#4682b4")
    sheet.box((-12.5, 12.5), (-14.5, 9.5), BOARD)
    sheet.ring((0, 0), 4, INK)
    ribbon = [(0, 9.5), (0, 36), (-24, 36), (-24, _on_pi(pod, 0, 50)[1]), _on_pi(pod, 50, 50)]
    sheet.line(ribbon, VIEW, 7)
    for (across, length, *_), port in zip(pod["lamps"], (9, 28), strict=True):
        plug = _on_pi(pod, port, 87)
        sheet.line([(across, length / 2), (plug[0], length / 2), plug], WIRE, 2)
    sheet.line([(hole[0], hole[1] + 3), _on_pi(pod, 56, 11)], POWER, 4)
    plug = _on_pi(pod, 32, 87)
    sheet.line([(hole[0], hole[1] + 12), (hole[0] + 12, y - 20), (plug[0], y - 20), plug], USB, 4)
    sheet.height((x, -pod["lamps"][0][1] / 2), (x, pod["lamps"][0][1] / 2), x + 14)
    sheet.part("USB LED strips", (1 - x, 50), (-x - 30, 60), "LED strip")
    sheet.part("Raspberry Pi 5", _on_pi(pod, 20, 50), (-x - 30, 10), "Pi")
    sheet.part("Camera Module 3 Wide", (-2, -12), (-8, -y + 11), "Camera")
    return sheet.svg(
        (
            VIEW,
            f"The camera's ribbon is folded twice, and runs about {sum(map(math.dist, ribbon, ribbon[1:])):.0f} mm.",
        ),
        (WIRE, "Each strip's own lead goes to a USB socket. Coil the spare under the cover."),
        *LEADS,
    )


def _out(distance: float, bearing: float, start: Point = (0, 0)) -> Point:
    turn = math.radians(bearing)
    return start[0] + distance * math.cos(turn), start[1] + distance * math.sin(turn)


def _on_pi(box: Figures, across: float, along: float) -> Point:
    """Measured from the corner between its header and its memory card."""
    (x, y), (right, up), *_ = box["pi"]
    turn = math.degrees(math.atan2(up - y, right - x))
    return _out(along, turn + 90, _out(across, turn, (x, y)))


def _pi(sheet: Sheet, box: Figures) -> None:
    sheet.shape(box["pi"], BOARD)
    for left, right, start, end, colour in (
        (1, 6, 7, 58, CARD),
        *((left, left + 15, 68, 87, "#d1d5db") for left in (2, 20, 38)),
        (50, 57, 7, 16, "#d1d5db"),
    ):
        corners = ((left, start), (right, start), (right, end), (left, end))
        sheet.shape([_on_pi(box, *corner) for corner in corners], colour)


def _windows(sheet: Sheet, box: Figures) -> None:
    for x, y in box["holes"]:
        sheet.ring((x, y), box["window_radius"], edge=FAINT, dashed=True)
    sheet.words((x + 0.62 * box["window_radius"], y), "Window", FAINT)


def _box(sheet: Sheet, box: Figures) -> None:
    (width, depth, _), thick, (across, along) = box["inside"], box["sheet"], box["cable_place"]
    x, y = width / 2 + thick, depth / 2 + thick
    sheet.box((-x, x), (-y, y), WOOD)
    sheet.box((thick - x, x - thick), (thick - y, y - thick), FLOOR)
    sheet.box((across - 10, across + 10), (along - 18, along + 18), WHITE)
    sheet.width((-x, -y), (x, -y), -y - 14 - 0.06 * width)
    sheet.height((x, -y), (x, y), x + 34)
    sheet.words((0, -y - 24 - 0.07 * width), "The front", FAINT)
