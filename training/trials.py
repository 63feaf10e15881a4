"""The simulated sets on which a reader is measured. No network is trained on their seeds."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from vision.frames import Frame
from vision.simulator.capture import capture, rig_scene
from vision.simulator.scenes import table_scene
from vision.simulator.tabletop import Camera, table_picture


class Trial(NamedTuple):
    frame: Frame
    hints: dict[str, Any]
    values: list[int]


Maker = Callable[[int, int], Trial]


def cup(seed: int, number: int, accident: str = "", counted: bool = True) -> Trial:
    scene = rig_scene(np.random.default_rng([seed, number]), accident)
    expect = (len(scene.marks) or 5) if counted else None
    hints = {"view": "below", "expect": expect, "circle": scene.circle, "die_px": scene.die_px}
    return Trial(scene.frame, hints, scene.values)


def table(seed: int, number: int) -> Trial:
    """Thirty dice on any cloth, from overhead and by phone in turn. Every third has a logo."""
    hands, logo = np.random.default_rng([seed, number]).integers(1, 7, (6, 5)).tolist(), 1 if number % 3 == 2 else None
    camera: Camera = "phone" if number % 2 else "overhead"
    scene = table_picture(hands, seed * 10**6 + number, camera=camera, logo=logo, rough=True)
    return Trial(scene.frame, {"expect": 30, "logo": logo}, scene.values)


def chair(seed: int, number: int) -> Trial:
    """A whole table, some way into a game, as a player photographs it without standing up."""
    rng = np.random.default_rng([seed, number, 9])
    hands = [rng.integers(1, 7, rng.integers(1, 6)).tolist() for _ in range(rng.integers(3, 7))]
    scene = table_picture(hands, seed * 10**6 + number + 500_000, camera="chair", rough=True)
    return Trial(scene.frame, {"expect": len(scene.values)}, scene.values)


def snapshot(seed: int, number: int, counted: bool = True, seated: bool = False) -> Trial:
    """Made to mislead: clear, swirled or cut-off dice, on loud cloths among plugs and tiny playing cards."""
    rng = np.random.default_rng([seed, number])
    scene = capture(rng, table_scene(rng, (360, 480), 45, int(rng.integers(1, 6)), seated=seated))
    return Trial(scene.frame, {"expect": len(scene.marks) if counted else None}, scene.values)


def one_too_many(kinds: tuple[Maker, ...], seed: int, number: int) -> Trial:
    """The count is one too low, as when a lost die lies on the table."""
    frame, hints, values = kinds[number % len(kinds)](seed, number)
    return Trial(frame, hints | {"expect": len(values) - 1}, values)


SETS: dict[str, tuple[int, Maker]] = {
    "snapshots": (1500, snapshot),
    "snapshots-uncounted": (1500, partial(snapshot, counted=False)),
    "seated": (1500, partial(snapshot, seated=True)),
    "surplus": (1500, partial(one_too_many, (snapshot, cup))),
    "chair": (600, chair),
    "surplus-tables": (900, partial(one_too_many, (table, table, chair))),
    "cups-uncounted": (1500, partial(cup, counted=False)),
    **{accident: (1500, partial(cup, accident=accident)) for accident in ("empty", "leaning", "glare", "moving")},
    "tables": (3000, table),
    "cups": (100_000, cup),
}
"""Each one's usual number of pictures, and how to make one."""
