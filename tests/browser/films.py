"""What Chromium's fake camera device sees: a short film of the simulator's frames, which it plays over and over."""

from random import Random

import cv2

from vision.simulator.trembling import trembled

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

    def show(self, scene, in_a_hand=False):
        """`scene` gives frames. The first few are left out, since a hand is still on its way in them."""
        frames, random = [scene() for _ in range(FRAMES + 4)][-FRAMES:], Random(1)
        frames = [trembled(frame, random) for frame in frames] if in_a_hand else frames
        height, width = frames[0].shape[:2]
        with self.path.open("r+b") as file:
            film = (b"FRAME\n" + cv2.cvtColor(each, cv2.COLOR_BGR2YUV_I420).tobytes() for each in frames)
            file.write(f"YUV4MPEG2 W{width} H{height} F5:1 Ip A1:1 C420jpeg\n".encode() + b"".join(film))
