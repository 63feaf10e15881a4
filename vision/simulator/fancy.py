"""Dice that are out of the ordinary: casino dice, discs, swirls and pictures."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from vision.frames import Array
from vision.simulator.emblems import lettering, random_emblem
from vision.simulator.kinds import PIP_VALUES, Kind, Logo, pip_places
from vision.simulator.paint import between, colour, pick


def with_logo(rng: Generator, kinds: list[Kind], value: int) -> list[Kind]:
    """The same dice, all with one picture in place of the pips of this value."""
    emblem, red = random_emblem(rng), colour(rng, (-0.03, 0.03), (0.7, 1), (0.5, 0.9))
    changed = []
    for kind in kinds:
        ink = red if kind.body.min() > 170 and red[2] > 190 else kind.pip_colours[-1]
        radii = np.where(value == PIP_VALUES, np.float32(-9), kind.pip_radii)
        changed.append(replace(kind, logo=Logo(value, emblem, ink), pip_radii=radii, discs=None, lettering=()))
    return changed


def fancy(rng: Generator, kind: Kind) -> Kind:
    weights = {casino: 2, with_discs: 3, _swirled: 3, _pebble: 2, _speckled: 1, sunken: 5}
    return pick(rng, [change for change, weight in weights.items() for _ in range(weight)])(rng, kind)


def misleading(rng: Generator, kind: Kind) -> Kind:
    """Dice with marks that are not pips, or pips that are not like the usual ones."""
    return pick(rng, (_lettered, _lettered, _large_one, _polished, _polished, _polished, _two_toned))(rng, kind)


def _lettered(rng: Generator, kind: Kind) -> Kind:
    kind = casino(rng, kind) if rng.random() < 0.8 else kind
    if kind.clarity:
        kind = replace(kind, body=colour(rng, pick(rng, ((-0.03, 0.03), (0, 1))), (0.8, 1), (0.2, 0.85)))
    ink = kind.body + rng.uniform(0.4, 1) * (pick(rng, (kind.pip_colours[-1], np.array([90, 200, 240]))) - kind.body)
    faces = [value for value in (1, 2, 4, 6) if rng.random() < (0.3 if value == 4 else 0.75)]
    marks = [Logo(value, lettering(rng, value == 1 and rng.random() < 0.8), ink.astype(np.float32)) for value in faces]
    return replace(kind, lettering=tuple(marks))


def _large_one(rng: Generator, kind: Kind) -> Kind:
    radii = kind.pip_radii.copy()
    radii[0] = rng.uniform(0.3, 0.5)
    return replace(kind, pip_radii=radii, metal=pick(rng, (0, 0.4 * rng.random())))


def _polished(rng: Generator, kind: Kind) -> Kind:
    kind = pick(rng, (kind, sunken(rng, kind), _swirled(rng, kind)))
    return replace(kind, highlights=between(rng, 0.05, 0.7), gloss=between(rng, 0.5, 2))


def _two_toned(rng: Generator, kind: Kind) -> Kind:
    """Dark and swirled, with pips that differ from it more in hue than in brightness."""
    hue, kind = pick(rng, (0, 0, 0.15, rng.random())), _swirled(rng, kind)
    body = colour(rng, (hue + 0.25, hue + 0.75), (0.2, 1), (0.15, 0.65))
    ink = colour(rng, (hue - 0.03, hue + 0.03), (0.65, 1), (0.45, 0.9))
    return replace(kind, body=body, vein=body * rng.uniform(0.15, 0.8), pip_colours=np.tile(ink, (21, 1)))


def _pipped(kind: Kind, spread: float, radius: float, ink: Array) -> Kind:
    radii = np.full(21, min(radius, 0.495 * spread), np.float32)
    pips, inks = pip_places(spread, False), np.tile(ink, (21, 1))
    return replace(kind, level_two=False, pips=pips, pip_radii=radii, pip_colours=inks)


def casino(rng: Generator, kind: Kind) -> Kind:
    """Sharp and clear, with large flush pips. Against the dark, little shows but pips and edges."""
    body = colour(rng, pick(rng, ((-0.03, 0.03), (0, 1))), pick(rng, ((0.7, 1), (0, 0.3))), (0.06, 0.6))
    kind = _pipped(kind, rng.uniform(0.5, 0.66), rng.uniform(0.2, 0.32), np.full(3, 255, np.float32))
    kind = replace(kind, body=body, figure="", rounding=between(rng, 0.02, 0.1), ball=1.8, hollow=0.02, wear=0)
    return replace(
        kind, clarity=pick(rng, (0, 1, 1, 1)) * rng.uniform(0.5, 1), rims=pick(rng, (0, 1, 2)) * rng.random()
    )


def with_discs(rng: Generator, kind: Kind) -> Kind:
    body = colour(rng, (0.05, 0.2), (0, 0.3), (0.75, 1)) if rng.random() < 0.8 else kind.body
    discs = np.array([colour(rng, saturation=(0.3, 1), value=(0.2, 0.85)) for _ in range(6)])
    discs += (
        (body - discs) * rng.uniform(0, 0.75, (6, 1)) * (rng.random((6, 1)) < 0.4)
    )  # To a grey camera some are pale.
    ink, spread = body if body.min() > 130 else 0 * body + 240, rng.uniform(0.27, 0.42)
    kind = _pipped(kind, spread, rng.uniform(0.12, 0.21), ink)
    kind = replace(kind, pips=pip_places(spread, False, (rng.uniform(0.65, 1), rng.uniform(1, 1.3))))
    kind = replace(kind, rings=pick(rng, (0, rng.uniform(0.1, 0.5))), metal=pick(rng, (0, 0, 0.5 * rng.random())))
    return replace(kind, body=body, figure="", clarity=0, ball=max(kind.ball, rng.uniform(1.38, 1.5)), discs=discs)


def _swirled(rng: Generator, kind: Kind) -> Kind:
    """Two plastics poured together, often with gold pips."""
    gold, white = colour(rng, (0.08, 0.15), (0.35, 0.8), (0.75, 1)), colour(rng, saturation=(0, 0.1), value=(0.85, 1))
    body, vein = (colour(rng, saturation=(0.5, 1), value=(0.15, 0.85)) for _ in range(2))
    vein, ink = pick(rng, (vein, vein, 0.5 * body + 80, 0.35 * body)), pick(rng, (gold, white, white))
    if rng.random() < 0.25:
        body, ink = white, pick(rng, (0.8 * gold, colour(rng, saturation=(0.7, 1), value=(0.1, 0.9))))
    kind = _pipped(kind, rng.uniform(0.42, 0.54), rng.uniform(0.15, 0.26), ink)
    kind = replace(kind, metal=pick(rng, (0, 0.5 * rng.random())), dimples=pick(rng, (0, 0, between(rng, 0.05, 0.5))))
    return replace(kind, body=body, vein=vein, figure=pick(rng, ("swirl", "swirl", "marble")), clarity=0)


def _pebble(rng: Generator, kind: Kind) -> Kind:
    """Nearly a ball, with small pips close together."""
    kind = _pipped(kind, rng.uniform(0.32, 0.45), rng.uniform(0.1, 0.19), kind.pip_colours[-1])
    return replace(kind, ball=rng.uniform(1.18, 1.42), metal=pick(rng, (0, rng.uniform(0.2, 0.8))))


def sunken(rng: Generator, kind: Kind) -> Kind:
    """Cheap and glossy, so that a lamp draws arcs round the pips and along the edges."""
    return replace(kind, dimples=between(rng, 0.1, 0.9), gloss=between(rng, 0.3, 1.5), rims=0.2 * rng.random() ** 2)


def _speckled(rng: Generator, kind: Kind) -> Kind:
    return replace(kind, figure="speckle", vein=0.5 * kind.body + 0.5 * colour(rng), rims=0.4 * rng.random())
