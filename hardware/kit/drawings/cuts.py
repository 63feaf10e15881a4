"""Each box cut down its middle, to show the path of the light. Heights are from the top of its floor."""

from hardware.kit.drawings.sheet import BOARD, CARD, FAINT, GLASS, INK, LIGHT, VIEW, WHITE, WOOD, Sheet, cup
from hardware.kit.scad import Figures

FITTING = "#4682b4"


def table_cut(table: Figures) -> str:
    (width, _, tall), lens, (mirror, _, thick) = table["inside"], table["lens_z"], table["mirror_size"]
    half, hole, radius = width / 2, table["holes"][0][0], table["window_radius"]
    sheet = Sheet("table", "The glass table, cut along its length", (-half - 75, half + 75), (-102, tall + 125))
    # The ray turns inside the mirror's glass, at this height.
    turn = (lens + tall - table["distance"]) / 2
    share = (lens - turn) / table["distance"]
    for side in (-1, 1):
        near, middle, far = (side * (hole + off) for off in (-radius, 0, radius))
        sheet.shape([(near, tall), (near * share, turn), (far * share, turn), (far, tall)], VIEW, 0.18, "none")
        sheet.shape([(0, lens), (near * share, turn), (far * share, turn)], VIEW, 0.18, "none")
        sheet.arrow([(middle, tall), (middle * (1 + share) / 2, (tall + turn) / 2)], VIEW)
        sheet.arrow([(middle, tall), (middle * share, turn), (0, lens)], VIEW)
    lamp = max(lamp[0] for lamp in table["lamps"])
    for x in (-lamp, lamp):
        sheet.box((x - 24, x + 24), (0, 3), LIGHT)
    sheet.box((-mirror / 2, mirror / 2), (0, thick), GLASS)
    sheet.box((-table["rib_sheet"] / 2, table["rib_sheet"] / 2), (thick + 1, lens - 15), WOOD)
    seat = lens + table["lens_rise"]
    sheet.box((-table["hanger_size"][0] / 2, table["hanger_size"][0] / 2), (seat, seat + 3), FITTING)
    _camera(sheet, lens, 1)
    top = _box(sheet, table, [-hole, hole], 40)
    sheet.width((-mirror / 2, 0), (mirror / 2, 0), -34)
    sheet.height((12, lens), (12, tall), 40)
    sheet.width((hole - radius, top), (hole + radius, top), top + table["cup_height"] + 12)
    sheet.part("Plate", (-90, top - 2), (-100, top + 22))
    sheet.part("Mask", (-55, tall), (-75, top + 48))
    sheet.part("Hanger", (-10, seat + 2), (-35, top + 74))
    sheet.part("Camera Module 3 Wide", (8, lens + 8), (25, top + 45), "Camera, looking down")
    sheet.part("Ribs", (0, 40), (-18, 22), "Rib")
    sheet.part("Mirror", (-100, 1.5), (-150, -34))
    sheet.part("LED strip", (lamp, 2), (lamp + 5, 32), "Strip")
    sheet.part("Rubber feet", (half - 12, -10), (half - 50, -34), "Feet")
    return sheet.svg(
        (VIEW, f"Light from the dice goes by way of the mirror, and travels {table['distance']} mm to the lens.")
    )


def pod_cut(pod: Figures) -> str:
    (width, _, tall), lens, radius = pod["inside"], pod["lens_z"], pod["window_radius"]
    half, cover, below = width / 2, pod["cover_height"], pod["lamps"][0][2]
    sheet = Sheet("pod", "The pod, cut from side to side", (-half - 135, half + 135), (-60, tall + 115))
    sheet.shape([(0, lens), (-radius, tall), (radius, tall)], VIEW, 0.18, "none")
    sheet.arrow([(0, tall), (0, lens + 2)], VIEW)
    for side in (-1, 1):
        sheet.box((side * half, side * (half - 3)), (tall - below - 4, tall - below + 4), LIGHT)
        sheet.arrow([(side * (half - 5), tall - below + 1), (side * 24, tall - 2)], "#ca8a04")
        edge = side * pod["cover_place"][2] / 2
        sheet.line([(side * pod["lens_hole"], cover), (edge, cover), (edge, 0)], CARD, 3)
    left, right = pod["pi"][0][0], pod["pi"][1][0]
    for x in (left + 3.5, right - 3.5):
        sheet.box((x - 2, x + 2), (0, 5), WHITE)
    sheet.box((left, right), (5, 6.6), BOARD)
    sheet.box((left + 10, right - 10), (6.6, 19), "#d1d5db")
    sheet.box((-15, 15), (0, pod["tower"] + 3), FITTING)
    _camera(sheet, lens, -1)
    top = _box(sheet, pod, [0], 52)
    sheet.height((4, lens), (4, tall), 60)
    sheet.height((half, tall - below), (half, tall), half + 22)
    sheet.width((-radius, top), (radius, top), top + pod["cup_height"] + 8)
    column = -half - 72
    sheet.part("Plate", (-70, top - 2), (-85, top + 45))
    sheet.part("Mask", (-85, tall), (-105, top + 22))
    sheet.part("USB LED strips", (1 - half, tall - below), (column + 14, tall - below + 22), "LED strip")
    sheet.part("Cover", (-70, cover), (column + 14, cover - 10))
    sheet.part("Raspberry Pi 5", (left + 6, 6), (column + 14, 8), "Pi")
    sheet.part("Camera Module 3 Wide", (9, lens - 9), (half + 22, 26), "Camera")
    sheet.part("Tower", (13, 2), (half + 22, 6))
    return sheet.svg(
        (VIEW, "The camera sees the bottom of each die through the window."),
        ("#ca8a04", "The light comes from the sides, so that the plate mirrors none of it into the window."),
    )


def _camera(sheet: Sheet, lens: float, back: int) -> None:
    """`back` is 1 if its board is above its lens, and -1 if below."""
    sheet.box((-12.5, 12.5), (lens + 9 * back, lens + 10 * back), BOARD)
    sheet.box((-5.5, 5.5), (lens + 3 * back, lens + 9 * back), FAINT)
    sheet.box((-3.5, 3.5), (lens, lens + 3 * back), INK)


def _box(sheet: Sheet, box: Figures, holes: list[float], aside: float) -> float:
    """Draws the shell with its cups and main sizes, and gives the height of the plate's top."""
    (width, _, tall), thick, radius = box["inside"], box["sheet"], box["window_radius"]
    outer, ground = width / 2 + thick, -thick - box["foot"]
    edge, top = outer + box["overhang"], tall + box["card"] + box["plate"]
    sheet.box((-outer, outer), (-thick, 0), WOOD)
    for side in (-1, 1):
        sheet.box((side * width / 2, side * outer), (0, tall), WOOD)
        sheet.box((side * (width / 2 - 22), side * (width / 2 - 2)), (ground, -thick), CARD)
    sheet.box((-edge, edge), (top - box["plate"], top), GLASS)
    ends = [-edge, *(hole + off for hole in holes for off in (-radius, radius)), edge]
    for start, end in zip(ends[::2], ends[1::2], strict=True):
        sheet.line([(start, tall), (end, tall)], CARD, 3)
    for hole in holes:
        cup(sheet, hole, top, box["die"], box["cup_height"])
    sheet.width((-width / 2, ground), (width / 2, ground), ground - 0.085 * width - 3)
    sheet.width((-edge, top), (edge, top), ground - 0.125 * width - 8)
    sheet.height((-outer, 0), (-outer, tall), -outer - 0.65 * aside)
    sheet.height((edge, top), (outer, ground), outer + aside * (1 if len(holes) > 1 else 2))
    return float(top)
