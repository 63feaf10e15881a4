"""Cuts a die out of a frame, upright and at one size, for the face network."""

import math

import cv2
import numpy as np

from vision.finder import Spot
from vision.frames import Array, Frame, View

SIDE = 40
DIE = 25
"""A crop's side, and the die's edge within it. The margin shows side faces, which give a leaning die away."""

FLAGS = ("leaning", "glare", "dirty", "blur")
"""What the face network can find wrong with a die."""
SHAPE = 10
"""How many numbers it gives for a die's shape, in edges: dx, dy, log size, the cosine and sine of four times its turn,
the x and y of the far face from the near one, two for foreshortening, and the log of the far face's likely error."""


def placing(spot: Spot, mirrored: bool = False) -> Array:
    """The 2 by 3 matrix that takes a crop's pixels to the frame's."""
    cos, sin = spot.size / DIE * math.cos(spot.angle), spot.size / DIE * math.sin(spot.angle)
    a, c = (-cos, -sin) if mirrored else (cos, sin)
    middle = (SIDE - 1) / 2
    return np.array([[a, -sin, spot.x - middle * (a - sin)], [c, cos, spot.y - middle * (c + cos)]])


def cut(frame: Frame, place: Array) -> Frame:
    # Sampling finely and then averaging keeps a big die's noise and grain from folding into false detail.
    fine = min(math.ceil(math.hypot(place[0, 0], place[1, 0]) / 1.4), 6)
    matrix = place / [fine, fine, 1]
    matrix[:, 2] -= (matrix[:, 0] + matrix[:, 1]) * (fine - 1) / 2
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    crop = cv2.warpAffine(frame, matrix, (SIDE * fine, SIDE * fine), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(crop if fine == 1 else cv2.resize(crop, (SIDE, SIDE), interpolation=cv2.INTER_AREA))


def standardise(crop: Frame, view: View) -> Array:
    """Gives every crop the same contrast. Two more channels say where it is burnt out, and the view."""
    mean, spread = cv2.meanStdDev(crop[7:-7, 7:-7])
    gain = 1 / (float(spread.mean()) + 4)
    planes = cv2.split(crop.astype(np.float32))
    burnt = np.maximum(np.minimum(np.minimum(planes[0], planes[1]), planes[2]) - 215, 0) / 20
    colours = [np.minimum((plane - float(level)) * gain, 6) for plane, level in zip(planes, mean.flat, strict=True)]
    return cv2.merge([*colours, burnt, np.full_like(burnt, view == "below")])
