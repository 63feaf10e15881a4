"""Decides whether one die is sure, and which values it could be if it is not."""

from dataclasses import dataclass

from vision.frames import View
from vision.reader.crops import LOGO
from vision.reader.glare import glare_chance
from vision.reader.looks import Look
from vision.reading import PICTURED, Die, Problem

DOUBTS: dict[Problem, str] = {
    "blur": "blurred",
    "leaning": "leaning",
    "glare": "in glare",
    "dirty": "partly hidden",
    "unclear": "unclear",
}
"""The most telling first."""

_FLAGGED: dict[Problem, float] = {"blur": 0.45, "leaning": 0.25, "glare": 0.4, "dirty": 0.4}
A_COUNTED_DIE, A_PLAIN_DIE, A_FAINT_DIE = 0.8, 0.95, 0.995
"""How likely a thing must be to be a die. With no count, one that the finder saw only faintly may well be clutter."""
_RULED_OUT, _PLAINLY_A_PICTURE = 0.0005, 0.85
_ANY = (1, 2, 3, 4, 5, 6)


@dataclass(frozen=True)
class Setting:
    """What the rest of the picture says of a die. `needed` is how likely it must be to be a die at all.

    `belied` says that a picture on it may not stand for the value that was given.
    """

    leaning: float
    cut_off: bool
    odd_size: bool
    needed: float
    belied: bool


def die_of(look: Look, setting: Setting, view: View, corner: tuple[int, int]) -> tuple[Die, Problem]:
    """`corner` is where the picture that was looked at lies in its frame."""
    faults: dict[Problem, float] = {
        "blur": look.flag("blur"),
        "leaning": setting.leaning,
        "glare": glare_chance(look, view),
        "dirty": look.flag("dirty"),
    }
    fault = next((name for name, chance in faults.items() if chance > _FLAGGED[name]), None)
    is_die = look.is_die > setting.needed and not setting.odd_size
    faces = _ANY if fault or setting.cut_off else _possible_faces(look)
    shown = 1 if look.shown == LOGO else look.shown
    if setting.belied:
        faces = tuple({1, 6, *faces})
    unknown = look.shown == LOGO or setting.belied
    problem: Problem = fault or ("" if is_die and len(faces) == 1 else "unclear")
    doubt = PICTURED if unknown and is_die and not fault else DOUBTS.get(problem, "")

    def rolled(face: int) -> int:
        return 7 - face if view == "below" else face

    spot, value = look.spot, rolled(shown)
    pictured = look.pictured > _PLAINLY_A_PICTURE and is_die and not fault and not setting.cut_off
    confidence = 0 if unknown else look.confidence * (1 - max(faults.values()))
    could_be = (0,) * (not is_die) + tuple(sorted(map(rolled, faces)))
    x, y = spot.x + corner[0], spot.y + corner[1]
    return Die(x, y, spot.size, value, confidence, doubt, spot.angle, could_be, pictured), problem


def _possible_faces(look: Look) -> tuple[int, ...]:
    if look.is_die < A_COUNTED_DIE:
        return _ANY  # Its pips may be those of the dice round it, or of one die and a glint.
    if look.legible and look.shown != LOGO:
        return (look.shown,)
    faces = [face for face in range(1, LOGO + 1) if look.chances[face] > _RULED_OUT * look.is_die]
    # If no other face has a chance, the doubt is of a kind that the chances do not show.
    return _ANY if LOGO in faces or len(faces) < 2 else tuple(faces)
