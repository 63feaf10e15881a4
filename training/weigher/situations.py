"""The pictures from which the weigher learns, each with the hints that somebody might give.

How often a thing happens here is how likely the reader will think it. To teach it a new case, add the case here.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import cv2
import numpy as np
from numpy.random import Generator

from vision.frames import Frame
from vision.simulator import flaws, lookalikes, paint, surfaces
from vision.simulator.capture import capture, rig_scene
from vision.simulator.paint import between, pick
from vision.simulator.portraits import portrait_scene
from vision.simulator.scenes import cup_scene, table_scene
from vision.simulator.tabletop import Camera, table_picture
from vision.simulator.truth import Mark, Scene

_LOGOS = (None,) * 10 + (1, 6)
_ACCIDENTS = {"": 0.6, "leaning": 0.16, "glare": 0.08, "empty": 0.08, "blot": 0.03, "moving": 0.03, "stacked": 0.02}
_HARD_KINDS = ("",) * 6 + ("translucent",) * 2 + ("black",)
_CAMERAS: tuple[Camera, ...] = ("overhead", "phone", "chair", "chair")


@dataclass(frozen=True)
class Situation:
    jpeg: bytes
    hints: dict[str, Any]
    marks: list[Mark]

    def frame(self) -> Frame:
        return np.asarray(cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), cv2.IMREAD_COLOR), np.uint8)


def situation(seed: int, number: int) -> Situation:
    rng = np.random.default_rng([seed, number, 3])
    logo = pick(rng, _LOGOS)
    scene = list(_SHARES)[rng.choice(len(_SHARES), p=list(_SHARES.values()))](rng, logo)
    count = len(scene.marks) or 5
    hints: dict[str, Any] = {
        "view": scene.view,
        "expect": pick(rng, (count,) * 5 + (None, None, count - 1 or None)),
        "logo": logo if rng.random() < 0.9 else None,
    }
    if scene.view == "below":
        whole_deck = scene.frame.shape[:2] != (480, 640)
        hints["circle"] = scene.circle if whole_deck or rng.random() < 0.6 else None
        hints["die_px"] = scene.die_px * between(rng, *pick(rng, ((0.92, 1.08), (0.92, 1.08), (0.7, 1.4))))
        if rng.random() < 0.08:
            hints["die_px"] = None
    elif rng.random() < 0.1:
        hints["die_px"] = scene.die_px * between(rng, 0.8, 1.25)
    frame = scene.frame if rng.random() < 0.93 else cv2.cvtColor(scene.frame, cv2.COLOR_BGR2GRAY)
    colour = pick(rng, (cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444, cv2.IMWRITE_JPEG_SAMPLING_FACTOR_420))
    settings = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(80, 99)), cv2.IMWRITE_JPEG_SAMPLING_FACTOR, colour]
    return Situation(cv2.imencode(".jpg", frame, settings)[1].tobytes(), hints, scene.marks)


def _cup(rng: Generator, logo: int | None) -> Scene:
    accident, rough = str(rng.choice(list(_ACCIDENTS), p=list(_ACCIDENTS.values()))), rng.random() < 0.25
    return rig_scene(rng, accident, logo, rough, pick(rng, _HARD_KINDS) if rough else "")


def _awkward_cup(rng: Generator, logo: int | None) -> Scene:
    """Nothing has gone wrong, but its dice are clear, or have a grain in which a pip can be lost."""
    return rig_scene(rng, "", logo, only=pick(rng, ("translucent", "translucent", "wooden")))


def _last_die(rng: Generator, _: int | None) -> Scene:
    """A dark die alone, whose one pip looks like the rivet of an empty cup."""
    scene = cup_scene(rng, (480, 640), rng.uniform(47, 94), 1, only="black")
    is_wanted = scene.shows_every_die and (scene.marks[0].shown == 1 or rng.random() < 0.2)
    return capture(rng, scene) if is_wanted else _last_die(rng, None)


def _black_cup(rng: Generator, logo: int | None) -> Scene:
    """Against its darkness the plate mirrors the camera faintly, lens, screws and all."""
    scene = rig_scene(rng, pick(rng, ("empty", "empty", "empty", "")), logo, only="black")
    assert scene.circle
    mirrored = np.zeros_like(scene.frame)
    for x, y in scene.circle[:2] + rng.normal(0, 0.6 * scene.die_px, (int(rng.integers(2, 14)), 2)):
        radius, shade = int(scene.die_px * between(rng, 0.04, 0.4)), rng.uniform(0.5, 1, 3) * between(rng, 3, 25)
        cv2.circle(mirrored, (int(x), int(y)), radius, shade.tolist(), pick(rng, (-1, -1, 2)), cv2.LINE_AA)
    return replace(
        scene, frame=scene.frame + np.minimum(paint.soften(mirrored, between(rng, 0.7, 4)), 255 - scene.frame)
    )


def _lost_cup(rng: Generator, logo: int | None) -> Scene:
    """Its dice are smeared or dazzled out of sight, and yet it is not empty."""
    scene = rig_scene(rng, "", logo, only=pick(rng, ("", "black")))
    if rng.random() < 0.5:
        length = between(rng, 1, 6)
        frame = flaws.smear(scene.frame, length * scene.die_px, rng.uniform(0, np.pi))
        frame = flaws.grain(rng, frame, rng.uniform(0, 2))
        return replace(scene, frame=frame, marks=[replace(mark, smear=length) for mark in scene.marks])
    for mark in scene.marks:
        flaws.dazzle(rng, scene.frame, mark.centre, mark.size * rng.uniform(0.55, 0.95))
    frame = paint.soften(scene.frame, between(rng, 0.5, 4))
    return replace(scene, frame=frame, marks=[replace(mark, glare=1) for mark in scene.marks])


def _snapshot(rng: Generator, logo: int | None) -> Scene:
    accident, dark = pick(rng, ("",) * 27 + ("leaning", "leaning", "glare", "blot", "moving")), rng.random() < 0.08
    count, odd = pick(rng, (0, 1, 1, 2, 2, 3, 3, 4, 5, 5, 6, 7)), rng.random() < 0.25
    scene = table_scene(rng, (360, 480), between(rng, 27, 70), count, accident, logo, dark, odd=odd)
    return capture(rng, scene, rng.random() < 0.2, accident, between(rng, 1, 2.6) if dark else 1)


def _under_a_lamp(rng: Generator, _: int | None) -> Scene:
    """Large dice, as in a tray, and a lamp's image that may lie on one of them or beside them."""
    scene = table_scene(rng, (400, 400), between(rng, 50, 110), int(rng.integers(2, 6)), dark=rng.random() < 0.4)
    return capture(rng, scene, rng.random() < 0.5, pick(rng, ("glare", "")), between(rng, 1, 2.2))


def _close_up(rng: Generator, logo: int | None) -> Scene:
    accident, dark, side = pick(rng, ("", "", "leaning")), rng.random() < 0.25, int(between(rng, 80, 260))
    scene = table_scene(rng, (side, side), side / between(rng, 1.5, 4), 1, accident, logo, dark, odd=rng.random() < 0.4)
    if not scene.shows_every_die:
        return _close_up(rng, logo)
    return capture(rng, scene, rng.random() < 0.2, "", between(rng, 1, 2.6) if dark else 1)


def _portrait(rng: Generator, _: int | None) -> Scene:
    return capture(rng, portrait_scene(rng, between(rng, 26, 70)), rng.random() < 0.15)


def _everyday(rng: Generator, _: int | None) -> Scene:
    """Near the lens, and large in the picture, so that the closer searches take pips for small dice."""
    count = pick(rng, (2, 2, 3, 4, 5, 6))
    scene = portrait_scene(rng, between(rng, 45, 100), count, max(count, 3) * 0.7 + between(rng, 2.1, 4), nearest=5)
    return capture(rng, scene, rng.random() < 0.4)


def _one_die(rng: Generator, _: int | None) -> Scene:
    return capture(rng, portrait_scene(rng, between(rng, 40, 150), 1, between(rng, 1.45, 4)), rng.random() < 0.4)


def _from_a_chair(rng: Generator, logo: int | None) -> Scene:
    return capture(
        rng, table_scene(rng, (360, 480), between(rng, 28, 48), int(rng.integers(1, 9)), "", logo, seated=True)
    )


def _in_a_pub(rng: Generator, logo: int | None) -> Scene:
    """A huddle of dice from a chair, in poor light, or black on black so that only their pips show."""
    count, dark = int(rng.integers(2, 9)), rng.random() < 0.4
    return capture(rng, table_scene(rng, (300, 400), between(rng, 28, 48), count, "", logo, dark, True), not dark)


def _in_a_sheen(rng: Generator, _: int | None) -> Scene:
    """The tops mirror a lamp, so that only the hollows of the pips show."""
    count, dark = int(rng.integers(2, 7)), rng.random() < 0.5
    return capture(
        rng, table_scene(rng, (300, 400), between(rng, 30, 55), count, dark=dark, sheen=between(rng, 0.3, 2))
    )


def _crowd(rng: Generator, logo: int | None) -> Scene:
    scene = table_scene(
        rng, (600, 800), between(rng, 34, 56), int(rng.integers(9, 28)), "", logo, odd=rng.random() < 0.6
    )
    return capture(rng, scene)


def _table(rng: Generator, logo: int | None) -> Scene:
    hands = [rng.integers(1, 7, rng.integers(2, 6)).tolist() for _ in range(rng.integers(2, 7))]
    down, rough = [0] * (rng.random() < 0.2), rng.random() < 0.7
    return table_picture(hands, int(rng.integers(1 << 40, 1 << 41)), down, (), pick(rng, _CAMERAS), logo, rough)


def _games_table(rng: Generator, logo: int | None) -> Scene:
    """With more chips and cards about, some of them as small as they look at the far end, and often dim."""
    scene = _table(rng, logo)
    for at in rng.random((14, 2)) * scene.frame.shape[1::-1]:
        if all(np.hypot(*(at - mark.centre)) > 5 * scene.die_px for mark in scene.marks):
            nearest = min(scene.marks, key=lambda mark: np.hypot(*(at - mark.centre)))
            if rng.random() < 0.7:
                far = nearest.depth / nearest.size
                lookalikes.stacked_chips(rng, scene.frame, at, far, nearest.size * between(rng, 0.7, 1.2))
            else:
                lookalikes.lookalike(rng, scene.frame, at, rng.uniform(0, np.pi), nearest.size * between(rng, 0.5, 1))
    frame = flaws.expose(rng, paint.soften(scene.frame, 0.5), pick(rng, (1, between(rng, 0.35, 1))), 0.4)
    return replace(scene, frame=flaws.grain(rng, frame, between(rng, 1.5, 4)))


def _cloth(rng: Generator, _: int | None) -> Scene:
    die_px = between(rng, 16, 40)
    cloth = surfaces.rough(rng, (240, 240), die_px)
    if rng.random() < 0.3:
        cloth = flaws.grain(rng, np.full_like(cloth, rng.integers(20, 240, 3)), rng.uniform(0, 2))
    return Scene(paint.soften(cloth, between(rng, 0.2, 0.9)), [], "above", die_px)


_SHARES: dict[Callable[[Generator, int | None], Scene], float] = {
    _cup: 0.35,
    _awkward_cup: 0.06,
    _last_die: 0.006,
    _black_cup: 0.01,
    _lost_cup: 0.014,
    _snapshot: 0.1,
    _in_a_sheen: 0.02,
    _under_a_lamp: 0.03,
    _close_up: 0.05,
    _portrait: 0.09,
    _everyday: 0.07,
    _one_die: 0.05,
    _from_a_chair: 0.05,
    _in_a_pub: 0.02,
    _crowd: 0.015,
    _table: 0.03,
    _games_table: 0.025,
    _cloth: 0.01,
}
