"""Invented pictures for the face of a die: beasts, heads, stars, letters and crests."""

import math
import string

import cv2
import numpy as np
from numpy.random import Generator

from vision.frames import Array, Frame
from vision.simulator import paint
from vision.simulator.paint import between, heading, pick

SIDE = 96
_MIDDLE = np.full(2, SIDE / 2)


def random_emblem(rng: Generator) -> Array:
    """How much ink lies on each point of a square face, from 0 to 1."""
    while True:
        ink = np.zeros((SIDE, SIDE), np.uint8)
        pick(rng, (_beast, _beast, _beast, _head, _head, _star, _letters, _crest, _crest, _blot))(rng, ink)
        if ink.mean() > 14:
            ink = _framed(rng, ink) if rng.random() < 0.12 else ink
            return _fitted(rng, ink, rng.uniform(0.48, 0.84)).astype(np.float32) / 255


def lettering(rng: Generator, ring: bool) -> Array:
    """A casino's name, in a ring round the one or in lines down the middle of a face."""
    ink, height = np.zeros((SIDE, SIDE), np.uint8), rng.uniform(8, 15)
    if ring:
        radius = rng.uniform(21, 36)
        turns = np.arange(0, rng.uniform(0.7, 1) * math.tau, 0.9 * height / radius)
        places = [(_MIDDLE + radius * heading(turn), -90 - math.degrees(turn)) for turn in turns]
        if rng.random() < 0.5:
            paint.stroke(ink, paint.oval(_MIDDLE, radius + pick(rng, (-0.7, 0.7)) * height), 255, 2, closed=True)
    else:
        letters, lines = int(rng.integers(2, 7)), pick(rng, ((0,), (0,), (-0.6, 0.6)))
        steps = 0.85 * (np.arange(letters) - (letters - 1) / 2)
        places = [(_MIDDLE + height * np.array([line, step]), -90) for line in lines for step in steps]
    weight = int(rng.integers(2, 6))
    for at, turn in places:
        letter = np.zeros((32, 32), np.uint8)
        cv2.putText(letter, pick(rng, string.ascii_uppercase + string.digits), (6, 27), 0, 1, (255,), weight)
        place = cv2.getRotationMatrix2D((16, 16), turn, height / 22)
        place[:, 2] += at - 16
        np.maximum(ink, cv2.warpAffine(letter, place, (SIDE, SIDE)), out=ink)
    return ink.astype(np.float32) / 255


def _fitted(rng: Generator, ink: Frame, share: float) -> Array:
    left, top, width, height = cv2.boundingRect(ink)
    middle = (left + width / 2, top + height / 2)
    turn = pick(rng, (0, 0, 0, 45)) + 90 * int(rng.integers(4))
    place = cv2.getRotationMatrix2D(middle, turn, SIDE * share / max(width, height))
    place[:, 2] += _MIDDLE - middle + rng.normal(0, 1.2, 2)
    return cv2.warpAffine(ink, place, (SIDE, SIDE))


def _beast(rng: Generator, ink: Frame) -> None:
    """A body with a head, and beaks, tails and legs."""
    way, length = rng.uniform(0, math.tau), rng.uniform(15, 28)
    paint.fill(ink, paint.oval(_MIDDLE, length, rng.uniform(0.4, 0.8), way), 255)
    head = _MIDDLE + length * heading(way + rng.normal(0, 0.4))
    paint.fill(ink, paint.oval(head, rng.uniform(7, 13)), 255)
    for root in (head, _MIDDLE - 0.6 * length * heading(way), *[_MIDDLE] * int(rng.integers(4))):
        out = rng.uniform(0, math.tau)
        tip, across = root + heading(out) * rng.uniform(18, 36), heading(out + math.pi / 2) * rng.uniform(2, 9)
        paint.fill(ink, np.array([root - across, tip, root + across]), 255)
    if rng.random() < 0.6:
        paint.fill(ink, paint.oval(head, rng.uniform(2, 4)), 0)


def _head(rng: Generator, ink: Frame) -> None:
    """A skull, a mask or a cat: round like a large pip, but with eyes."""
    paint.fill(ink, paint.oval(_MIDDLE, 28, rng.uniform(0.8, 1.1)), 255)
    jaw, eye = rng.uniform([10, 30], [20, 42]), rng.uniform([9, -8], [14, 4])
    eye_radius, squash, horn = rng.uniform(5, 9), rng.uniform(0.6, 1), rng.uniform([20, -44], [44, -25])
    has_jaw, has_horns, has_bones = rng.random(3) < (0.7, 0.25, 0.25)
    for side in np.array([[1, 1], [-1, 1]]):
        if has_jaw:
            paint.fill(ink, _MIDDLE + np.array([[0, 0], [jaw[0], 0], jaw, [0, jaw[1]]]) * side, 255)
        if has_horns:
            paint.fill(ink, _MIDDLE + np.array([[5, -20], horn, [24, 0]]) * side, 255)
        if has_bones:
            paint.stroke(ink, _MIDDLE + np.array([[-38, -30], [38, 38]]) * side, 255, 7)
    for side in np.array([[1, 1], [-1, 1]]):
        paint.fill(ink, paint.oval(_MIDDLE + eye * side, eye_radius, squash, 0.4 * side[0]), 0)
    paint.fill(ink, _MIDDLE + np.array([[0, 7], [4, 15], [-4, 15]]) * rng.uniform(0, 1.3), 0)
    for x in (-7, 0, 7) * int(rng.integers(2)):
        paint.stroke(ink, _MIDDLE + np.array([[x, 26], [x, 44]]), 0, 2)


def _star(rng: Generator, ink: Frame) -> None:
    """Or a flower, a cross or a wheel."""
    points = pick(rng, (3, 4, 5, 5, 5, 6, 7, 8))
    ways = np.array([heading(n * math.pi / points) for n in range(2 * points)])
    style, width = rng.random(), rng.uniform(4, 16)
    if style < 0.55:
        paint.fill(ink, _MIDDLE + ways * np.tile([42, rng.uniform(11, 23)], points)[:, None], 255)
    for way in ways[::2] if style >= 0.55 else ():
        if style < 0.8:
            paint.fill(ink, paint.oval(_MIDDLE + 21 * way, 22, 1.9 / points, math.atan2(way[1], way[0])), 255)
        else:
            paint.stroke(ink, np.array([_MIDDLE, _MIDDLE + 38 * way]), 255, width)
    if rng.random() < 0.2:
        paint.fill(ink, paint.oval(_MIDDLE, rng.uniform(4, 9)), 0)


def _letters(rng: Generator, ink: Frame) -> None:
    count = pick(rng, (1, 1, 2, 3, 4))
    rows = 1 if count < 3 else pick(rng, (1, 2))
    for row in range(rows):
        text = "".join(pick(rng, string.ascii_uppercase.replace("O", "") + "&?$#") for _ in range(count))
        weight, at = int(rng.integers(2, 4 + 6 // count)), (8, 70 if rows == 1 else 42 + 34 * row)
        cv2.putText(ink, text, at, int(rng.integers(5)), 2.6 / count**0.75, (255,), weight, cv2.LINE_AA)


def _crest(rng: Generator, ink: Frame) -> None:
    """Lines and shapes that are mostly the same on the left and the right."""
    width = between(rng, 2, 8)
    for _ in range(rng.integers(3, 9)):
        corners, style = _MIDDLE + rng.uniform(-42, 42, (3, 2)) * [[0.3], [1], [1]], rng.random()
        if style < 0.45:
            paint.stroke(ink, corners[: rng.integers(2, 4)], 255, width)
        elif style < 0.7:
            paint.stroke(ink, paint.oval(corners[0], rng.uniform(8, 28))[: rng.integers(20, 49)], 255, width)
        else:
            paint.fill(ink, corners, 255)
    for y in range(0, SIDE, int(rng.integers(7, 14))) if rng.random() < 0.3 else ():
        paint.stroke(ink, np.array([[0, y], [SIDE, y + 20]]), 0, 2)
    if rng.random() < 0.75:
        np.maximum(ink, ink[:, ::-1], out=ink)


def _blot(rng: Generator, ink: Frame) -> None:
    """A ragged shape with holes, as a fine drawing looks from afar."""
    reach = paint.mask_of(ink.shape, [paint.oval(_MIDDLE, 36, rng.uniform(0.6, 1))], 6)
    ink[reach + 0.5 * paint.clouds(rng, ink.shape, between(rng, 6, 20)) * np.sqrt(reach) > 0.85] = 255


def _framed(rng: Generator, ink: Frame) -> Frame:
    """In a ring, or cut out of a disc or a shield."""
    small = _fitted(rng, ink, rng.uniform(0.6, 0.72))
    outline, framed = paint.oval(_MIDDLE, 44)[:: pick(rng, (1, 1, 8, 12))], np.zeros_like(ink)
    if rng.random() < 0.5:
        paint.stroke(framed, outline, 255, rng.uniform(2, 6), closed=True)
    else:
        paint.fill(framed, outline, 255)
    return np.asarray(cv2.absdiff(framed, small), np.uint8)
