"""What the fake cameras look at, and what is wrong with them: files in a folder, so that any process can see them."""

import json
import os
import signal
from pathlib import Path

import cv2
import numpy as np


def folder():
    return Path(os.environ["FAKE_WORLD"])


def fault(name):
    return (folder() / name).exists()


def setup():
    return json.loads((folder() / "setup.json").read_text())


def scene():
    return np.load(folder() / "scene.npy")


def expose(picture, size, blur=0.0, brightness=1.0):
    picture = cv2.resize(picture, tuple(size), interpolation=cv2.INTER_AREA)
    if blur > 0.3:
        picture = cv2.GaussianBlur(picture, (0, 0), min(blur, 6))
    return cv2.convertScaleAbs(picture, alpha=brightness)


def hang():
    """As inside the kernel: no thread of this process runs again."""
    os.kill(os.getpid(), signal.SIGSTOP)
