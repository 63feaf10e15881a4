"""What the phone should see in the ten-minute proof, from the simulator."""

from pathlib import Path

import numpy as np
from PIL import Image

from hardware.kit.drawings.pictures import Callout, labelled, refresh
from hardware.kit.scad import Figures
from vision.frames import Frame
from vision.simulator import cups, flaws, kinds, paint
from vision.simulator.layout import Piece, scatter
from vision.simulator.lens import Lens, rotation
from vision.simulator.light import random_light

TOPS = (1, 2, 3, 3, 6)
PICTURED = 1  # The seed.


def proof_frame(proof: Figures, seed: int, names: tuple[str, ...] = ("white",), with_cup: bool = True) -> Frame:
    """A cup with TOPS under the room's ceiling, lit by the torch, with the torch's own image beside it."""
    rng, width, (across, down) = np.random.default_rng(seed), proof["picture_width"], proof["half_view"]
    frame, scale = cups.room(rng, (round(width * down / across), width)), proof["die_px"] / proof["die"]
    middle = np.array(frame.shape[1::-1]) / 2
    lens = Lens.aimed(np.array([0, 0, -proof["dice_distance"]]), rotation(), scale, middle)
    cup, at = cups.random_cup(rng, 38, dark=True), np.array(proof["windows"][0], float)
    dice = kinds.random_set(rng, len(TOPS), proof["die"], names)
    thrown = [Piece(kind, 7 - top, "below", 0, 0, 0) for kind, top in zip(dice, TOPS, strict=True)]
    pieces = [piece.carried(0, at) for piece in scatter(rng, thrown, cup.radius)]
    if with_cup:
        cups.draw_cup(rng, frame, cup, at, pieces, lens, random_light(rng, 1, 65, 70))
    flaws.dazzle(rng, frame, lens.project(np.array([proof["lamps"][0][0] / 2, 0, 0])), 6 * scale)
    return flaws.grain(rng, paint.soften(frame, 0.8), 1.5)


def draw_view(path: Path, proof: Figures) -> None:
    refresh(path, repr((proof, TOPS, PICTURED)), lambda: _draw(proof))


def _draw(proof: Figures) -> Image.Image:
    picture = Image.fromarray(proof_frame(proof, PICTURED)[..., ::-1])
    x, y, scale = picture.width / 2, picture.height / 2, proof["die_px"] / proof["die"]
    cup = x + proof["windows"][0][0] * scale
    labels = [
        Callout((x / 3, y / 3), "Your ceiling, out of focus"),
        Callout((x, y), "The torch's image,\nwell clear of the cup"),
        Callout((cup + 12 * scale, y - 38 * scale), "The whole rim of the cup"),
        Callout((cup + 28 * scale, y - 9 * scale), "Every die, with sharp pips.\nThese are the bottom faces"),
    ]
    title = f"What the camera should see (simulated). On top, these dice show {', '.join(map(str, TOPS))}"
    return labelled(picture, title, labels)
