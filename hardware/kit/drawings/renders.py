"""The pictures that OpenSCAD renders: each build taken apart, with its parts numbered, and the glass table in use."""

import json
import math
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops

from hardware.kit.drawings.pictures import Callout, labelled, refresh
from hardware.kit.parts import number
from hardware.kit.scad import Point, exported, openscad

SIDE = 3000
FIELD = math.radians(22.5)  # OpenSCAD's angle of view, which sets the scale of a flat projection too.


class Render(NamedTuple):
    """The camera looks at a point `middle` mm up, and the picture spans `span` mm."""

    model: str
    part: str
    title: str
    middle: float
    span: float
    tilt: float = 62
    turn: float = 20

    def pixel(self, x: float, y: float, z: float) -> Point:
        tilt, turn = math.radians(self.tilt), math.radians(self.turn)
        right, away = x * math.cos(turn) + y * math.sin(turn), y * math.cos(turn) - x * math.sin(turn)
        up = away * math.cos(tilt) + (z - self.middle) * math.sin(tilt)
        return SIDE * (0.5 + right / self.span), SIDE * (0.5 - up / self.span)


RENDERS = {
    "table": Render("table", "assembly", "The glass table, with two walls taken away", 80, 1400, 66, 160),
    "table-exploded": Render("table", "exploded", "The glass table, taken apart", 380, 1700),
    "pod-exploded": Render("pod", "exploded", "The pod, taken apart", 190, 900),
    "keypad-exploded": Render("keypad", "exploded", "The keypad, taken apart", -30, 640, 38, 8),
    "mount-exploded": Render("overhead", "exploded", "The camera's mount, upside down", 20, 360, 62, 60),
}


def render(path: Path, view: Render, sizes: Sequence[str]) -> None:
    solids, said = exported(view.model, view.part, "csg", sizes)
    tags = [json.loads(tag) for tag in re.findall(r"tag = (.*)", said)]
    labels = [Callout(view.pixel(*at), name, number(view.model, name)) for name, at in tags]
    named = [label[1:] for label in labels]
    refresh(path, repr((view, solids, tags, named)), lambda: _draw(view, sizes, labels))


def _draw(view: Render, sizes: Sequence[str], labels: list[Callout]) -> Image.Image:
    camera = f"--camera=0,0,{view.middle},{view.tilt},0,{view.turn},{view.span / 2 / math.tan(FIELD / 2)}"
    options = [*sizes, camera, "--projection=o", f"--imgsize={SIDE},{SIDE}", "--colorscheme=Nature"]
    with tempfile.TemporaryDirectory() as folder:
        openscad(view.model, view.part, Path(folder) / "whole.png", options)
        whole = Image.open(Path(folder) / "whole.png").convert("RGB")
    drawn = ImageChops.difference(whole, Image.new("RGB", whole.size, whole.getpixel((0, 0)))).convert("L")
    whole.paste("white", mask=drawn.point(lambda level: 0 if level else 255))
    left, top, right, bottom = drawn.getbbox() or (0, 0, SIDE, SIDE)
    moved = [label._replace(at=(label.at[0] - left, label.at[1] - top)) for label in labels]
    return labelled(whole.crop((left, top, right, bottom)), view.title, moved)
