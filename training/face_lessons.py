"""Examples for the face network, and what it is marked on."""

import math
from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, pixel_shuffle

from training.album import Photo, is_legible, recolour, said_view
from training.fitting import Batch
from vision.crops import DIE, FLAGS, SHAPE, SIDE, cut, placing, standardise
from vision.finder import Spot, find, shrink
from vision.frames import Array, Frame
from vision.networks import Network
from vision.simulator.paint import between, heading, pick
from vision.simulator.truth import Mark

_STEPS = np.arange(SIDE // 2, dtype=np.float32) * 2 + 0.5
_UNSAID = -1


def find_decoys(rng: Generator, photos: list[Photo], finder: Network) -> list[tuple[Photo, list[Spot]]]:
    """The places that fool the finder, which are the ones that the face network will have to turn down."""
    decoys = []
    for photo in photos:
        scale = min(pick(rng, (between(rng, 11, 28), between(rng, 11, 28), between(rng, 28, 60))) / photo.die_px, 1.3)
        spots = [
            spot
            for spot in find(shrink(photo.frame(), scale), scale, photo.view, finder).spots
            if _is_no_die(spot, photo)
        ]
        if spots:
            decoys.append((photo, spots[:4]))
    return decoys


def batches(
    rng: Generator, photos: list[Photo], decoys: list[tuple[Photo, list[Spot]]], size: int = 96
) -> Iterator[Batch]:
    pool: list[tuple[Array, ...]] = []
    while True:
        while len(pool) < 20 * size:  # Decoding costs more than cutting, so each photo gives all its dice at once.
            if decoys and rng.random() < 0.33:
                photo, spots = pick(rng, decoys)
                frame = recolour(rng, photo.frame())
                pool += [_example(rng, frame, photo, _jolted(rng, spot, 0.5), None) for spot in spots]
            else:
                pool += _examples(rng, pick(rng, photos))
        pool = [pool[n] for n in rng.permutation(len(pool))]
        examples, pool = pool[:size], pool[size:]
        yield [np.stack(part) for part in zip(*examples, strict=True)]


def loss(verdict: Tensor, pips: Tensor, value: Tensor, flags: Tensor, shape: Tensor, heat: Tensor) -> dict[str, Tensor]:
    values, flagged, placed = verdict.flatten(1).split([7, len(FLAGS), SHAPE], dim=1)  # type: ignore[no-untyped-call]
    die = value > 0
    wrongly_flagged = binary_cross_entropy_with_logits(flagged, flags.clamp(min=0), reduction="none")
    error, doubt = (placed[:, :-1] - shape).abs(), placed[:, -1]
    misplaced = error @ torch.tensor([4, 4, 3, 0.3, 0.3, 2.5, 2.5, 5, 5])
    misjudged = error[:, 5:7].detach().mean(1) * (-doubt).exp() + doubt
    chance = pixel_shuffle(pips, 2)[:, 0]
    stray = (
        binary_cross_entropy_with_logits(chance, heat, reduction="none")
        - torch.special.entr(heat)
        - torch.special.entr(1 - heat)
    )
    return {
        "value": cross_entropy(values, value),
        "flags": (wrongly_flagged * (flags >= 0)).sum(1).mean(),
        "shape": 0.3 * (misplaced * die).mean(),
        "doubt": 0.03 * (misjudged * die).mean(),
        "pips": 0.06 * (stray.sum((1, 2)) * (0.2 + 0.8 * die)).mean(),
    }


def _examples(rng: Generator, photo: Photo) -> list[tuple[Array, ...]]:
    frame, examples = recolour(rng, photo.frame()), []
    for mark in photo.marks:
        spot = Spot(mark.centre[0], mark.centre[1], mark.size, mark.angle)
        if not mark.stacked and photo.holds(mark.centre, 0.3 * mark.size) and (is_legible(mark) or mark.smear >= 0.3):
            examples.append(_example(rng, frame, photo, _jolted(rng, spot, pick(rng, (0.6, 1, 1, 2))), mark))
        if rng.random() < 0.14 or mark.stacked:
            x, y = mark.centre + heading(rng.uniform(0, math.tau)) * mark.size * rng.uniform(0.4, 0.9)
            px, py = mark.pips[rng.integers(len(mark.pips))]
            beside, inside = (
                replace(spot, x=x, y=y),
                replace(spot, x=px, y=py, size=spot.size * between(rng, 0.25, 0.55)),
            )
            wrong = (
                spot
                if mark.stacked
                else pick(rng, (beside, beside, beside, inside, replace(beside, size=2.2 * spot.size)))
            )
            if _is_no_die(wrong := _jolted(rng, wrong, 1), photo):
                examples.append(_example(rng, frame, photo, wrong, None))
        if math.hypot(*mark.depth) > 0.4 * mark.size and rng.random() < 0.15:
            towards = mark.axes[np.abs(mark.axes @ mark.depth).argmax()]
            x, y = mark.centre + (mark.depth + towards * np.sign(towards @ mark.depth)) / 2
            if _is_no_die(side := _jolted(rng, replace(spot, x=x, y=y), 1), photo):
                examples.append(_example(rng, frame, photo, side, None))
    x, y = rng.random(2) * frame.shape[1::-1]
    if rng.random() < 0.4 and _is_no_die(
        anywhere := Spot(x, y, photo.die_px * between(rng, 0.6, 1.6), rng.random()), photo
    ):
        examples.append(_example(rng, frame, photo, anywhere, None))
    return examples


def _is_no_die(spot: Spot, photo: Photo) -> bool:
    return not any(
        math.dist((spot.x, spot.y), mark.centre) < (0.38 + (mark.lean > 0) * 0.4 + mark.smear) * mark.size
        and 0.6 < spot.size / mark.size < 1.7
        for mark in photo.marks
        if not mark.stacked
    )


def _jolted(rng: Generator, spot: Spot, force: float) -> Spot:
    """As far off as the finder may be."""
    dx, dy, grow, turn = (np.clip(rng.standard_normal(4), -2.2, 2.2) * force).tolist()
    angle = spot.angle + (rng.uniform(-0.8, 0.8) if rng.random() < 0.1 else 0.1 * turn)
    return Spot(
        spot.x + 0.045 * dx * spot.size, spot.y + 0.045 * dy * spot.size, spot.size * math.exp(0.075 * grow), angle
    )


def _example(rng: Generator, frame: Frame, photo: Photo, spot: Spot, mark: Mark | None) -> tuple[Array, ...]:
    if photo.view == "below":
        spot = replace(spot, angle=spot.angle + int(rng.integers(4)) * math.pi / 2)
    mirrored = rng.random() < 0.5
    place = placing(spot, mirrored)
    crop = standardise(cut(frame, place), said_view(rng, photo))
    if mark is None or not is_legible(mark):
        blurred = 1 if mark else _UNSAID if photo.marks and photo.marks[0].smear > 0.15 else 0
        flags, nothing = [_UNSAID, _UNSAID, _UNSAID, blurred], np.zeros((SIDE // 2, SIDE // 2), np.float32)
        return crop, np.array(0), np.array(flags, np.float32), np.zeros(SHAPE - 1, np.float32), nothing
    back = cv2.invertAffineTransform(place)
    dx, dy = (back[:, :2] @ mark.centre + back[:, 2] - (SIDE - 1) / 2) / DIE
    turn = 4 * (mark.angle - spot.angle) * (-1 if mirrored else 1)
    grow = mark.size / spot.size
    far, edges = back[:, :2] @ mark.depth / (DIE * grow), mark.axes @ back[:, :2].T / (DIE * grow)
    (xx, xy), (_, yy) = edges.T @ edges
    shape = np.array([dx, dy, math.log(grow), math.cos(turn), math.sin(turn), *far, (xx - yy) / 2, xy], np.float32)
    bells = np.exp(((mark.pips @ back[:, :2].T + back[:, 2]).astype(np.float32)[:, :, None] - _STEPS) ** 2 / -4.5)
    heat = np.minimum(bells[:, 1].T @ bells[:, 0], 1)
    flags = [
        # Under a tipped camera a flat die is foreshortened just as a leaning one is.
        (mark.lean > 0) if photo.square else _UNSAID,
        _beyond(mark.glare, 0.005, 0.045),
        _beyond(mark.cover, 0.01, 0.1),
        _beyond(mark.smear, 0.15, 0.29),
    ]
    return crop, np.array(mark.shown), np.array(flags, np.float32), shape, heat


def _beyond(amount: float, harmless: float, harmful: float) -> int:
    return 0 if amount <= harmless else 1 if amount >= harmful else _UNSAID
