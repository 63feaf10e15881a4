"""Python runs this as it starts, which is how the fake webcam gets into a capture process."""

import cv2

from tests.hardware.fakes.webcam import Webcam

cv2.VideoCapture = Webcam
