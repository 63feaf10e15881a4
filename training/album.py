"""The training pictures: rendered once, and kept as JPEG so that they fit in memory."""

import pickle
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from vision.frames import Array, Frame, View
from vision.simulator import flaws
from vision.simulator.capture import capture
from vision.simulator.paint import between, pick
from vision.simulator.scenes import cup_scene, table_scene
from vision.simulator.truth import Mark

PAGE = 1000
_ACCIDENTS = {"": 0.64, "leaning": 0.19, "stacked": 0.03, "glare": 0.06, "blot": 0.03, "moving": 0.05}


@dataclass(frozen=True)
class Photo:
    jpeg: bytes
    marks: list[Mark]
    view: View
    die_px: float
    square: bool

    def frame(self) -> Frame:
        return np.asarray(cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), cv2.IMREAD_COLOR), np.uint8)

    def holds(self, point: Array, margin: float = 0) -> bool:
        return bool(margin <= min(point) and max(point) < self.side - margin)

    @cached_property
    def side(self) -> int:
        return len(self.frame())


def said_view(rng: Generator, photo: Photo) -> View:
    """People also give pictures from below without saying so."""
    return photo.view if rng.random() < 0.85 else "above"


def is_legible(mark: Mark) -> bool:
    """A die that nobody could make out would only teach the networks to see dice in any smudge."""
    return mark.smear < 0.3 and mark.glare < 0.7 and (mark.contrast > 10 or mark.glare + mark.cover > 0.05)


def recolour(rng: Generator, frame: Array) -> Frame:
    """Now and then swaps the colours about or takes them away, which makes a used picture new."""
    chance = rng.random()
    if chance < 0.04:
        frame = cv2.cvtColor(cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    elif chance < 0.3:
        planes = cv2.split(frame)
        frame = cv2.merge([planes[n] for n in rng.permutation(3)])
    return frame


def take_photo(seed: int, number: int) -> Photo:
    rng = np.random.default_rng([seed, number])
    accident = str(rng.choice(list(_ACCIDENTS), p=list(_ACCIDENTS.values())))
    if rng.random() < 0.47:
        die_px, count = between(rng, 30, 52), pick(rng, (0, 1, 3, 4, 5, 5, 5, 5, 6, 6, 6, 6))
        shape = (int(die_px * rng.uniform(5.2, 7)),) * 2
        scene = cup_scene(rng, (shape[0], shape[1]), die_px, count, rng.random() < 0.42, rng.random() < 0.6, accident)
    else:
        accident = accident if accident != "stacked" and rng.random() < 0.3 else ""
        die_px, count = between(rng, 19, 52), pick(rng, (0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9))
        side = int(die_px * rng.uniform(5.5, 7.5))
        if rng.random() < 0.06:  # A close-up, whose sharp pips must not pass for small dice.
            die_px, count, side = between(rng, 60, 110), min(count, 3), 280
        scene = table_scene(rng, (side, side), die_px, count, accident)
    scene = capture(rng, scene, rng.random() < 0.72, accident)
    for mark in scene.marks:
        mark.outline = _thinned(mark.outline)
    jpeg = flaws.compress(scene.frame, int(rng.integers(62, 97))).tobytes()
    return Photo(jpeg, scene.marks, scene.view, scene.die_px, scene.square)


def load_album(folder: Path, seed: int, pages: int) -> list[Photo]:
    """Renders the pages that the folder lacks, so that a run that was cut short can go on."""
    folder.mkdir(parents=True, exist_ok=True)
    photos: list[Photo] = []
    for page in range(pages):
        file = folder / f"photos-{seed}-{page}.pickle"
        if not file.exists():
            draft = file.with_suffix(".part")
            draft.write_bytes(pickle.dumps([take_photo(seed, page * PAGE + n) for n in range(PAGE)]))
            draft.replace(file)
            print(f"rendered page {page + 1} of {pages}", flush=True)
        photos += pickle.loads(file.read_bytes())
    return photos


def _thinned(outline: Array) -> Array:
    return cv2.approxPolyDP(outline, 1.0, True).reshape(-1, 2)
