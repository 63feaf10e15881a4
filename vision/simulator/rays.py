"""Where rays meet a rounded die, in its own axes and in half edges. Vectors are arrays of three rows."""

import numpy as np

from vision.frames import Array
from vision.simulator.kinds import Kind


def hit(kind: Kind, eye: Array, ray: Array) -> tuple[Array, Array]:
    """Where each ray meets the die, and the surface's normal there."""
    ray = np.where(np.abs(ray) < 1e-5, np.float32(1e-5), ray)
    into_cube = ((-np.sign(ray) - eye) / ray).max(axis=0)
    nearest = -dot(eye, ray)
    miss = eye + nearest * ray
    into_ball = nearest - np.sqrt(np.maximum(kind.ball**2 - dot(miss, miss), 0))
    point = eye + np.maximum(into_cube, into_ball) * ray
    for _ in range(3):
        beyond = point - np.clip(point, kind.rounding - 1, 1 - kind.rounding)
        distance = np.sqrt(dot(beyond, beyond)) + 1e-6
        point = point + ray * np.clip(1.2 * (distance - kind.rounding), 0, 0.15)
    radius = np.sqrt(dot(point, point))
    on_ball = np.clip((radius - kind.ball) * 25 + 1, 0, 1)
    return point, unit(beyond / distance * (1 - on_ball) + point / radius * on_ball)


def dot(a: Array, b: Array) -> Array:
    product: Array = a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
    return product


def unit(vectors: Array) -> Array:
    unit: Array = vectors / (np.sqrt(dot(vectors, vectors)) + 1e-9)
    return unit
