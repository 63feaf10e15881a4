"""Kinds of dice: shape, colours and finish. Lengths other than `edge` are in half edges."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.random import Generator

from vision.frames import Array
from vision.simulator.paint import between, colour, pick

_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
_FACES = ([(0, 0)], _CORNERS[:2], [*_CORNERS[:2], (0, 0)], _CORNERS, [*_CORNERS, (0, 0)], [*_CORNERS, (-1, 0), (1, 0)])
PATTERNS = {len(pips): np.array(pips, np.float32) for pips in _FACES}
"""For each value, its pips on a grid from -1 to 1."""

_NORMALS = {1: (0, 0, -1), 6: (0, 0, 1), 2: (1, 0, 0), 5: (-1, 0, 0), 3: (0, 1, 0), 4: (0, -1, 0)}
AXES = {value: np.array([np.roll(normal, 1), np.roll(normal, 2), normal]) for value, normal in _NORMALS.items()}
"""For each face, two axes in it and the one out of it."""
PIP_VALUES = np.repeat(np.arange(1, 7), np.arange(1, 7))
"""For each of the 21 pips, the value of its face."""

COMMON = ("white", "white", "black", "coloured", "coloured", "wooden", "translucent", "asian")
ALL = (*COMMON, "white", "ivory", "ivory", "translucent", "marbled", "marbled", "marbled", "odd", "odd", "odd")

_STEPS = np.array([-1, -0.93, -0.8, -0.6, -0.33, 0, 0.33, 0.6, 0.8, 0.93, 1])
_GRID = np.stack(np.meshgrid(_STEPS, _STEPS, _STEPS), axis=-1).reshape(-1, 3)
_CUBE = _GRID[(np.abs(_GRID).max(axis=1) == 1) & (np.sort(np.abs(_GRID), axis=1)[:, 1] > 0.5)]


def pip_places(spread: float, level_two: bool, six: tuple[float, float] = (1, 1)) -> Array:
    """The 21 pips. Asian dice have a level two, whose pips lie side by side instead of corner to corner."""
    places = []
    for value, pattern in PATTERNS.items():
        stretch = six if value == 6 else (0, 0.85 * six[1]) if value == 2 and level_two else (1, 1)
        places.append(AXES[value][2] + (pattern * spread * stretch) @ AXES[value][:2])
    return np.concatenate(places).astype(np.float32)


@dataclass(frozen=True)
class Logo:
    """A picture in place of the pips of `value`. `emblem` is how much `ink` lies on each point of that face."""

    value: int
    emblem: Array
    ink: Array


@dataclass(frozen=True)
class Kind:
    edge: float
    rounding: float
    ball: float  # Many dice are a cube cut from a ball of this radius.
    body: Array
    vein: Array
    figure: str  # "", "grain", "marble", "swirl" or "speckle"
    level_two: bool
    pips: Array
    pip_colours: Array
    pip_radii: Array
    hollow: float
    gloss: float
    clarity: float
    wear: float
    rims: float = 0  # How brightly the edges catch the light.
    dimples: float = 0  # How brightly a face that has sunk round its pips does.
    metal: float = 0  # How much brighter a pip is on one side than on the other.
    rings: float = 0  # How dark a line runs round each pip.
    discs: Array | None = None  # For each face, the colour of a disc on which its pips lie.
    logo: Logo | None = None
    lettering: tuple[Logo, ...] = ()  # Printed between the pips, which stay.
    highlights: float = 0  # How brightly an uneven face mirrors patches of a lamp.

    @cached_property
    def skin(self) -> Array:
        """Points on the surface, enough to give its outline from any side."""
        core = np.clip(_CUBE, self.rounding - 1, 1 - self.rounding)
        points = core + self.rounding * (_CUBE - core) / np.linalg.norm(_CUBE - core, axis=1, keepdims=True)
        skin: Array = points * np.minimum(1, self.ball / np.linalg.norm(points, axis=1, keepdims=True))
        return skin


def random_kind(rng: Generator, name: str, edge: float) -> Kind:
    body, ink = _colours(rng, name)
    ball = pick(rng, (1.8, rng.uniform(1.48, 1.7), rng.uniform(1.34, 1.5)))
    rounding = between(rng, 0.04, 0.36 if ball > 1.7 else 0.2)
    spread = rng.uniform(0.39, 0.62 if ball > 1.48 else 0.52)
    six = (rng.uniform(0.72, 1), rng.uniform(1, 1.16)) if rng.random() < 0.45 else (1, 1)
    radii = np.full(21, min(rng.uniform(0.125, 0.25), 0.49 * spread * six[1]), np.float32)
    inks = np.tile(ink, (21, 1))
    if name == "asian":
        radii[0] = rng.uniform(0.27, 0.44)
        inks[(PIP_VALUES == 1) | ((PIP_VALUES == 4) & (rng.random() < 0.7))] = colour(
            rng, (-0.02, 0.02), (0.7, 1), (0.6, 0.95)
        )
    elif rng.random() < 0.15:
        radii[0] *= rng.uniform(1.1, 1.6)
    level_two = rng.random() < (0.75 if name == "asian" else 0.06)
    vein = body * rng.uniform(0.7, 0.95)
    if name == "marbled":
        vein = pick(rng, (body * 0.4, body * 0.6 + 90, 0.3 * body + 0.7 * colour(rng, saturation=(0.5, 1))))
    return Kind(
        edge=edge,
        rounding=rounding,
        ball=ball,
        body=body,
        vein=vein,
        figure={"wooden": "grain", "marbled": "marble"}.get(name, ""),
        level_two=level_two,
        pips=pip_places(spread, level_two, six),
        pip_colours=inks,
        pip_radii=radii,
        hollow=pick(rng, (0.05, rng.uniform(0.2, 0.6), rng.uniform(0.4, 0.9))),
        gloss=between(rng, 0.02, 0.3) if name == "wooden" else between(rng, 0.08, 2),
        clarity=rng.uniform(0.4, 1) if name == "translucent" else 0,
        wear=rng.uniform(0.2, 1) if rng.random() < (0.6 if name == "ivory" else 0.12) else 0,
    )


def plain(kind: Kind) -> Kind:
    """The same dice, new and matt."""
    return replace(kind, gloss=0.1, wear=0, ball=max(kind.ball, 1.55))


def random_set(rng: Generator, count: int, edge: float, names: tuple[str, ...], odd_sizes: bool = False) -> list[Kind]:
    """Dice that are all alike, or a mixed set."""
    kinds = [random_kind(rng, pick(rng, names), edge) for _ in range(1 if rng.random() < 0.55 else max(count, 1))]
    if odd_sizes:
        kinds = [replace(kind, edge=edge * rng.uniform(0.65, 1.2)) for kind in kinds]
    return [kinds[n % len(kinds)] for n in range(count)]


def _colours(rng: Generator, name: str) -> tuple[Array, Array]:
    white, black = colour(rng, (0.05, 0.2), (0, 0.1), (0.85, 1)), colour(rng, saturation=(0, 0.4), value=(0.05, 0.25))
    strong = colour(rng, pick(rng, ((0, 1), (0, 1), (-0.03, 0.03), (0.08, 0.17))), (0.65, 1), (0.4, 0.95))
    if name in ("white", "asian"):
        return white, black if rng.random() < 0.8 else colour(rng, saturation=(0.7, 1), value=(0.3, 0.6))
    if name == "black":
        return black, white
    if name == "ivory":
        ink = black if rng.random() < 0.8 else colour(rng, (-0.03, 0.03), (0.6, 0.9), (0.5, 0.9))
        return colour(rng, (0.08, 0.17), (0.1, 0.5), (0.7, 1)), ink
    if name == "wooden":
        return colour(rng, (0.06, 0.11), (0.35, 0.7), (0.55, 0.9)), black
    if name == "odd":
        red, gold = colour(rng, (-0.03, 0.03), (0.6, 1), (0.4, 0.9)), colour(rng, (0.07, 0.15), (0.4, 0.8), (0.65, 1))
        while True:
            anything = (colour(rng), colour(rng))
            neon = colour(rng, (0.12, 0.35), (0.7, 1), (0.85, 1))
            on_dark = ((black, red), (black + 20, 0.8 * red), (0.7 * strong, red), (black, strong))
            body, ink = pick(rng, (*on_dark, (red, gold), (strong, gold), anything, (red, black), (neon, black)))
            if np.abs(body - ink).max() > 55:
                return body, ink
            red, gold = colour(rng), colour(rng)
    if name == "marbled" and rng.random() < 0.3:
        return strong * 0.6, colour(rng, pick(rng, ((0.08, 0.16), (0.08, 0.16), (-0.03, 0.05))), (0.4, 0.9), (0.7, 1))
    pale = strong @ [0.11, 0.59, 0.3] > rng.uniform(140, 190)
    return strong, black if pale and name != "translucent" else white
