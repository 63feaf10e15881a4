"""The training pictures: rendered once, and kept as JPEG so that they fit in memory."""

import cmath
import math
import pickle
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import cv2
import numpy as np
from numpy.random import Generator

from vision.frames import Array, Frame, View
from vision.pictures.scaling import shrink
from vision.reader.vantage import Vantage
from vision.simulator import lookalikes, paint, surfaces
from vision.simulator.capture import capture
from vision.simulator.paint import between, pick
from vision.simulator.portraits import portrait_scene
from vision.simulator.scenes import cup_scene, table_scene
from vision.simulator.truth import Mark, Scene

Subject = Literal["photos", "portraits", "windows", "huddles"]

_LOGOS = (None,) * 4 + (1, 6)
_LEVELS = np.linspace(0, 1, 256)
_ACCIDENTS = {"": 0.64, "leaning": 0.19, "stacked": 0.03, "glare": 0.06, "blot": 0.03, "moving": 0.05}
_HARD_KINDS = ("",) * 9 + ("translucent",) * 4 + ("black", "black", "wooden")
"""The dice that are hardest to read get more than their share of the cups."""
_WINDOW_ACCIDENTS = {"": 0.52, "leaning": 0.33, "stacked": 0.02, "glare": 0.08, "blot": 0.03, "moving": 0.02}


@dataclass(frozen=True)
class Photo:
    """A square picture. One that is cut from a glass table's frame has an `axis`, the middle of that frame."""

    jpeg: bytes
    side: int
    marks: list[Mark]
    view: View
    die_px: float
    square: bool
    axis: complex | None

    def frame(self, scale: float = 1) -> Frame:
        # The decoder halves a picture for less than nothing.
        mode, scale = (cv2.IMREAD_REDUCED_COLOR_2, 2 * scale) if scale <= 0.55 else (cv2.IMREAD_COLOR, scale)
        return shrink(np.asarray(cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), mode), np.uint8), scale)

    def holds(self, point: Array, margin: float = 0) -> bool:
        return bool(margin <= min(point) and max(point) < self.side - margin)


def said_vantage(rng: Generator, photo: Photo) -> tuple[Vantage, bool]:
    """What the reader may be told of a photo, and whether that is true.

    People give pictures from below without saying so, cut windows out of their frames, and mount cameras askew.
    """
    chance = rng.random()
    if chance < 0.1:
        return Vantage("above"), True
    if photo.axis is None or chance < 0.27:
        return Vantage(photo.view), True
    middle = complex(photo.side, photo.side) / 2
    if chance < 0.3:
        return Vantage("below", middle + cmath.rect(abs(photo.axis - middle), rng.uniform(0, math.tau))), False
    return Vantage("below", photo.axis + complex(*rng.normal(0, 0.6 * photo.die_px, 2))), True


def is_legible(mark: Mark) -> bool:
    """A die that nobody could make out would only teach the networks to see dice in any smudge."""
    return mark.smear < 0.3 and mark.glare < 0.7 and (mark.contrast > 13 or mark.glare + mark.cover > 0.05)


def recolour(rng: Generator, frame: Array) -> Frame:
    """Now and then swaps the colours about, takes them away or bends the tones, which makes a used picture new."""
    chance = rng.random()
    if rng.random() < 0.3:
        frame = cv2.LUT(frame, (255.9 * _LEVELS ** between(rng, 0.65, 1.35)).astype(np.uint8))
    if chance > 0.88:  # As a phone makes its pictures more vivid.
        vivid = rng.uniform(1.1, 1.6)
        frame = cv2.transform(frame, vivid * np.eye(3) + (1 - vivid) * np.array([0.11, 0.59, 0.3]))
    elif chance < 0.12:
        frame = cv2.cvtColor(cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)
    elif chance < 0.4:
        planes = cv2.split(frame)
        frame = cv2.merge([planes[n] for n in rng.permutation(3)])
    return frame


def _accident(rng: Generator, chances: dict[str, float]) -> str:
    return str(rng.choice(list(chances), p=list(chances.values())))


def take_photo(seed: int, number: int) -> Photo:
    rng = np.random.default_rng([seed, number])
    accident = _accident(rng, _ACCIDENTS)
    logo = pick(rng, _LOGOS)
    if rng.random() < 0.34:
        slanted, rough = rng.random(2) < 0.5
        return _cup(rng, slanted, rough, accident, logo)
    accident = accident if accident != "stacked" and rng.random() < 0.3 else ""
    die_px, count = between(rng, 17, 50), pick(rng, (0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9))
    side = int(die_px * rng.uniform(5.5, 7.5))
    if rng.random() < 0.06:  # A close-up, whose sharp pips must not pass for small dice.
        die_px, count, side = between(rng, 60, 110), min(count, 3), 280
    scene = table_scene(rng, (side, side), die_px, count, accident, logo, dark := rng.random() < 0.1)
    return _kept(rng, capture(rng, scene, rng.random() < 0.55, accident, between(rng, 1, 2.6) if dark else 1), None)


def take_window(seed: int, number: int) -> Photo:
    """A cup, most often on a glass table, and often with a leaning die. The two are the hardest to tell apart."""
    rng = np.random.default_rng([seed, number])
    accident = _accident(rng, _WINDOW_ACCIDENTS)
    return _cup(rng, rng.random() < 0.7, rng.random() < 0.35, accident, pick(rng, _LOGOS))


def take_portrait(seed: int, number: int) -> Photo:
    rng = np.random.default_rng([seed, number])
    scene = portrait_scene(rng, between(rng, 19, 56), nearest=pick(rng, (10, 10, 5)))
    scene = capture(rng, scene, rng.random() < 0.25)
    return Photo(_compressed(rng, scene.frame), len(scene.frame), scene.marks, "above", scene.die_px, False, None)


def take_huddle(seed: int, number: int) -> Photo:
    """Dice as a cup left them in a pub, among chips: most often from a chair, and often dim, black or in a sheen."""
    rng = np.random.default_rng([seed, number])
    die_px, dark, seated = between(rng, 21, 42), rng.random() < 0.25, rng.random() < 0.75
    shape, count = (int(die_px * rng.uniform(6.5, 8.5)),) * 2, pick(rng, (1, 2, 3, 4, 5, 5, 5, 6))
    sheen, odd = between(rng, 0.2, 2) * (rng.random() < (0.2 if seated else 0.6)), rng.random() < 0.15
    scene = table_scene(rng, shape, die_px, count, "", pick(rng, _LOGOS), dark, seated, odd, sheen)
    for at in rng.random((2, 2)) * shape:
        if scene.marks and all(math.dist(at, mark.centre) > 3.2 * die_px for mark in scene.marks):
            far = scene.marks[0].depth / scene.marks[0].size
            lookalikes.stacked_chips(rng, scene.frame, at, far, die_px * between(rng, 0.4, 1.1))
    return _kept(rng, capture(rng, scene, rng.random() < 0.5, "", between(rng, 1, 2.2) if dark else 1), None)


def take_cloth(seed: int, number: int) -> Photo:
    """A rough surface with no dice on it."""
    rng = np.random.default_rng([seed, number, 2])
    die_px = between(rng, 14, 30)
    frame = paint.soften(surfaces.rough(rng, (160, 160), die_px), between(rng, 0.2, 0.9))
    return Photo(_compressed(rng, frame), len(frame), [], "above", die_px, False, None)


def render_page(folder: Path, seed: int, name: Subject, page: int, length: int) -> Path:
    """Keeps a page that is there already, so that a run that was cut short can go on."""
    take = {"photos": take_photo, "portraits": take_portrait, "windows": take_window, "huddles": take_huddle}[name]
    file = folder / f"{name}-{seed}-{page}.pickle"
    if not file.exists():
        draft = file.with_suffix(".part")
        draft.write_bytes(pickle.dumps([take(seed, page * length + n) for n in range(length)]))
        draft.replace(file)
        print(f"rendered page {page + 1}", flush=True)
    return file


def load_album(pages: list[Path]) -> list[Photo]:
    return [photo for page in pages for photo in pickle.loads(page.read_bytes())]


def _cup(rng: Generator, slanted: bool, rough: bool, accident: str, logo: int | None) -> Photo:
    die_px, count = between(rng, 31, 54), pick(rng, (0, 1, 2, 3, 4, 5, 5, 5, 5, 6, 6, 6, 6))
    side = int(die_px * rng.uniform(5.2, 7))
    scene = cup_scene(rng, (side, side), die_px, count, slanted, rough, accident, pick(rng, _HARD_KINDS), logo)
    scene = capture(rng, scene, rng.random() < (0.8 if rough else 0.35), accident)
    return _kept(rng, scene, complex(*scene.axis) if slanted else None)


def _kept(rng: Generator, scene: Scene, axis: complex | None) -> Photo:
    for mark in scene.marks:
        mark.outline = _thinned(mark.outline)
    jpeg = _compressed(rng, scene.frame)
    return Photo(jpeg, len(scene.frame), scene.marks, scene.view, scene.die_px, scene.square, axis)


def _compressed(rng: Generator, frame: Frame) -> bytes:
    """Most keep their full colour, as a rig's larger dice would: it is all that tells a pip from a far pip's ghost."""
    colour = cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444 if rng.random() < 0.6 else cv2.IMWRITE_JPEG_SAMPLING_FACTOR_420
    quality = int(rng.integers(62, 98, 2).max())
    settings = [cv2.IMWRITE_JPEG_QUALITY, quality, cv2.IMWRITE_JPEG_SAMPLING_FACTOR, colour]
    return cv2.imencode(".jpg", frame, settings)[1].tobytes()


def _thinned(outline: Array) -> Array:
    return cv2.approxPolyDP(outline, 1.0, True).reshape(-1, 2)
