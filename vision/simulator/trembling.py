"""A frame as a camera in a hand would take it a moment later."""

from random import Random

import cv2
import numpy as np

from vision.frames import Frame


def trembled(frame: Frame, random: Random) -> Frame:
    """It slips by up to 2% of its width, and each corner by 1% more, which turns, zooms and tilts it."""
    height, width = frame.shape[:2]
    corners = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    slip, *tips = np.array([[random.uniform(-0.01, 0.01) * width for _ in "xy"] for _ in range(5)], np.float32)
    move = cv2.getPerspectiveTransform(corners, corners + 2 * slip + tips)
    return np.asarray(cv2.warpPerspective(frame, move, (width, height), borderMode=cv2.BORDER_REPLICATE), np.uint8)
