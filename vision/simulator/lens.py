"""A pinhole camera.

The world is in millimetres. The plate or table is the plane z = 0 and the lens has a negative z, whether it looks up
or down: so dice seen from below lie beyond the plane, and dice seen from above lie before it.
"""

from dataclasses import dataclass, field, replace

import cv2
import numpy as np

from vision.frames import Array


def rotation(x: float = 0, y: float = 0, z: float = 0) -> Array:
    """The turn about the axis (x, y, z), by as many radians as that axis is long."""
    return cv2.Rodrigues(np.array([x, y, z], np.float64))[0]


@dataclass(frozen=True)
class Lens:
    position: Array
    turn: Array
    focal: float
    centre: Array
    squeeze: Array = field(default_factory=lambda: np.eye(2))

    @classmethod
    def aimed(cls, position: Array, turn: Array, px_per_mm: float, origin_at: Array) -> "Lens":
        """A lens that shows the world's origin at a given pixel and scale, as a cut from a larger picture would."""
        x, y, depth = turn @ -position
        return cls(position, turn, px_per_mm * depth, origin_at - px_per_mm * np.array([x, y]))

    def distorted(self, barrel: float) -> "Lens":
        """Squeezes the picture round the world's origin towards the lens's axis, as a wide lens does near its edge."""
        origin = self.project(np.zeros(3))
        slant = (origin - self.centre) / self.focal
        squeeze = np.eye(2) - barrel * np.outer(slant, slant) / (1 + slant @ slant)
        return replace(self, squeeze=squeeze, centre=origin - self.focal * slant @ squeeze)

    def stretched(self, ratio: float) -> "Lens":
        """Makes the picture this many times as wide for its height, round the world's origin."""
        origin, stretch = self.project(np.zeros(3)), np.diag([ratio**0.5, ratio**-0.5])
        return replace(self, squeeze=self.squeeze @ stretch, centre=origin + (self.centre - origin) @ stretch)

    def cut(self, left: int, top: int) -> "Lens":
        return replace(self, centre=self.centre - [left, top])

    def project(self, points: Array) -> Array:
        seen = (points - self.position) @ self.turn.T
        pixels: Array = seen[..., :2] @ (self.focal * self.squeeze) / np.maximum(seen[..., 2:], 1) + self.centre
        return pixels

    def ray_matrix(self) -> Array:
        """Takes a pixel (x, y, 1) to the direction of its ray in the world."""
        to_pixel = np.vstack([np.column_stack([self.focal * self.squeeze, self.centre]), [0, 0, 1]])
        matrix: Array = self.turn.T @ np.linalg.inv(to_pixel)
        return matrix
