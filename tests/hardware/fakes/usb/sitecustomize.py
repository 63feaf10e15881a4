"""Python runs this as it starts, which is how the fake webcam gets into a capture process."""

import cv2

from hardware.cameras import sources
from tests.hardware.fakes import world
from tests.hardware.fakes.webcam import Webcam

cv2.VideoCapture = Webcam
sources.USB_PORTS = world.folder()
