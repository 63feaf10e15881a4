"""The two set-ups that need no box, from the side: the proof under glass, and a camera overhead."""

from hardware.kit.drawings.sheet import BOARD, CARD, FAINT, GLASS, INK, LIGHT, VIEW, WOOD, Sheet, cup, one_die
from hardware.kit.scad import Figures

BOOKS = ("#93c5fd", "#fca5a5", "#a7f3d0", "#fde68a", "#c4b5fd")
PHONE = (150, 9)


def proof_stand(proof: Figures) -> str:
    (at, _), reach, glass = proof["windows"][0], proof["half_view"][0], proof["distance"] + PHONE[1]
    sheet = Sheet("", "The ten-minute proof, from the side", (-330, 330), (-45, glass + 135))
    sheet.box((-300, 300), (-14, 0), WOOD)
    for side in (-1, 1):
        for book in range(6):
            near = side * (reach + 22 + 5 * (book % 2))
            sheet.box((near, near + side * 100), (book * glass / 6, (book + 1) * glass / 6), BOOKS[(book + side) % 5])
    sheet.shape([(0, PHONE[1]), (-reach, glass), (reach, glass)], VIEW, 0.18, "none")
    sheet.box((20 - PHONE[0], 20), (0, PHONE[1]), CARD)
    sheet.box((-5, 5), (PHONE[1], PHONE[1] + 3), INK)
    sheet.ring((proof["lamps"][0][0], PHONE[1] + 1), 3, LIGHT)
    top = glass + proof["plate"]
    sheet.box((-reach - 90, reach + 90), (glass, top), GLASS)
    cup(sheet, at, top, proof["die"], proof["cup_height"])
    sheet.line([(0, PHONE[1]), (0, top + 30)], FAINT, dashed=True)
    sheet.width((0, top + 30), (at, top + proof["cup_height"]), top + proof["cup_height"] + 16)
    sheet.height((-reach - 127, PHONE[1]), (-reach - 90, glass), -reach - 150)
    sheet.label("A glass shelf, or clear acrylic", (-60, top - 2), (-90, top + 50))
    sheet.label("Your own cup and dice", (at + 37, top + 50), (at + 75, top + 70))
    sheet.label("Books", (reach + 100, 120), (reach + 140, 140))
    sheet.label("The phone, on its screen, with its rear camera up", (-60, 4), (-45, -32))
    return sheet.svg(
        (VIEW, "What the camera sees. The glass mirrors the torch straight back, so the cup stands to one side."),
    )


def overhead_stand(stand: Figures) -> str:
    lift, (long, short), reach = stand["lift"], stand["play_area"], stand["half_view"][1]
    post = short / 2 + 120
    sheet = Sheet("overhead", "The overhead camera, from the side", (-760, 760), (-130, lift + 130))
    sheet.box((-post - 30, post + 30), (-28, 0), WOOD)
    sheet.shape([(0, lift), (-reach, 0), (reach, 0)], VIEW, 0.18, "none")
    sheet.line([(post, -50), (post, lift + 70), (-32, lift + 70), (-32, lift + 18)], FAINT, 14)
    sheet.box((-45, 37), (lift + 10, lift + 18), "#4682b4")
    sheet.box((-8, 8), (lift, lift + 10), INK)
    sheet.box((post - 34, post - 12), (lift - 50, lift + 35), BOARD)
    sheet.line([(10, lift + 6), (50, lift + 6), (70, lift + 50), (post - 45, lift + 50), (post - 34, lift)], VIEW, 4)
    sheet.line([(post - 22, lift - 50), (post - 16, lift - 90), (post - 16, 10), (post + 70, 10)], INK, 3)
    for place in (-0.47, -0.42, -0.37, 0.37, 0.42, 0.47):
        one_die(sheet, (place * short, stand["die"] / 2), stand["die"], (0,))
    sheet.height((-10, lift), (-post, 0), -post - 70)
    sheet.width((-short / 2, 0), (short / 2, 0), -75)
    sheet.width((0, lift), (post, lift + 70), lift + 105)
    sheet.part("Camera mount", (-42, lift + 14), (-130, lift + 80))
    sheet.part("Camera Module 3", (-4, lift + 2), (-130, lift - 70))
    sheet.part("Long ribbon", (200, lift + 50), (150, lift - 60), "Ribbon")
    sheet.part("Raspberry Pi 5", (post - 22, lift - 10), (post + 90, lift - 10), "Pi, tied to the post")
    sheet.part("Desk arm", (post, 300), (post + 90, 300))
    return sheet.svg(
        (VIEW, f"The dice must lie within {short} mm across the tabletop, and {long} mm along it."),
        (INK, "The power lead and the number pad's lead run down the post."),
    )
