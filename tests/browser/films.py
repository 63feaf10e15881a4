"""What Chromium's fake camera device sees: a short film of the simulator's frames, which it plays over and over."""

import cv2
import numpy as np

FRAMES = 4


class Film:
    """Chromium reads each frame from the file as it needs it, so writing over the file changes the scene."""

    def __init__(self, path):
        self.path = path
        self.flags = ("--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={path}")

    def begin(self, scene):
        """Before the camera is opened, since this sets the film's size."""
        self.path.write_bytes(b"")
        self.show(scene)

    def show(self, scene, shake=0):
        """`scene` gives frames. With `shake`, each is turned by up to that many degrees, and slid and scaled."""
        rng = np.random.default_rng(1)
        frames = [shaken(scene(), rng, shake) for _ in range(FRAMES + 4)][-FRAMES:]
        height, width = frames[0].shape[:2]
        with self.path.open("r+b") as file:
            film = (b"FRAME\n" + cv2.cvtColor(each, cv2.COLOR_BGR2YUV_I420).tobytes() for each in frames)
            file.write(f"YUV4MPEG2 W{width} H{height} F5:1 Ip A1:1 C420jpeg\n".encode() + b"".join(film))


def shaken(frame, rng, degrees):
    if not degrees:
        return frame
    height, width = frame.shape[:2]
    turn, across, down, nearer = rng.uniform(-degrees, degrees, 4)
    move = cv2.getRotationMatrix2D((width / 2, height / 2), turn, 1 + nearer / 100)
    move[:, 2] += 15 * across, 15 * down
    return cv2.warpAffine(frame, move, (width, height), borderMode=cv2.BORDER_REPLICATE)
