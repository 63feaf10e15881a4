"""The baseline for the reader: the blob counter of most tutorials."""

import cv2

from vision.area import Area
from vision.frames import Circle, Frame


def count_blobs(frame: Frame, die_px: float, circle: Circle | None = None) -> list[int]:
    """The faces seen, sorted: round blobs of a pip's size, joined into a die where they lie close."""
    settings = cv2.SimpleBlobDetector_Params()  # type: ignore[attr-defined]
    settings.minArea, settings.maxArea = 0.01 * die_px**2, 0.16 * die_px**2
    settings.filterByColor, settings.filterByCircularity, settings.minCircularity = False, True, 0.7
    grey = cv2.cvtColor(Area.of(frame, circle).picture, cv2.COLOR_BGR2GRAY)
    blobs = cv2.SimpleBlobDetector.create(settings).detect(cv2.medianBlur(grey, 3))
    dice: list[list[complex]] = []
    for pip in (complex(*blob.pt) for blob in blobs):
        near = [die for die in dice if any(abs(pip - other) < 0.62 * die_px for other in die)]
        dice = [die for die in dice if die not in near] + [[pip, *(other for die in near for other in die)]]
    return sorted(len(die) for die in dice if len(die) <= 6)
