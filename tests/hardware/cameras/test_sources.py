"""Naming cameras, finding webcams, and playing folders."""

import cv2
import numpy as np
import pytest

from hardware.cameras import sources
from hardware.cameras.driver import CameraError
from hardware.cameras.sources import open_driver, split_source, usb_paths


@pytest.mark.parametrize(
    ("source", "parts"),
    [
        ("pi", ("pi", "")),
        (" USB ", ("usb", "")),
        ("usb:/dev/v4l/by-path/pci-0:1:1.0-video-index0", ("usb", "/dev/v4l/by-path/pci-0:1:1.0-video-index0")),
        ("file: C:\\My frames", ("file", "C:\\My frames")),
    ],
)
def test_sources_are_read_as_people_type_them(source, parts):
    assert split_source(source) == parts


@pytest.mark.parametrize("source", ["", "webcam", "file", "file:", "pi:", "/dev/video0", "file:a\0b"])
def test_a_malformed_source_is_refused(source):
    with pytest.raises(ValueError, match="camera"):
        split_source(source)


def test_a_webcam_is_listed_once_and_the_pis_codecs_not_at_all(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "USB_PORTS", tmp_path)
    links = {"x-usb-0:1-video-index0": 0, "x-usbv2-0:1-video-index0": 0, "x-usb-0:1-video-index1": 1}
    for name, number in (links | {"platform-bcm2835-codec-video-index0": 10}).items():
        (tmp_path / name).symlink_to(f"video{number}")
    assert usb_paths() == [tmp_path / "x-usb-0:1-video-index0"]


def test_a_folder_plays_in_counting_order_past_whatever_else_is_in_it(tmp_path):
    for number, name in ((1, "1.png"), (2, "2.PNG"), (10, "10.png")):
        (tmp_path / name).write_bytes(cv2.imencode(".png", np.full((4, 4), number, np.uint8))[1].tobytes())
    for junk in ("._1.png", "3.png", "Thumbs.db"):
        (tmp_path / junk).write_text("not a picture")
    (tmp_path / "4.png").touch()
    camera = open_driver(f"file:{tmp_path}", {}, 10)
    assert [camera.read()[0, 0].tolist() for _ in range(4)] == [[n] * 3 for n in (1, 2, 10, 1)]


@pytest.mark.parametrize("name", ["notes.jpg", "notes.mp4"])
def test_a_file_that_is_no_picture_is_named(tmp_path, name):
    (tmp_path / name).write_text("not a picture")
    with pytest.raises(CameraError, match=f"{name} holds no picture"):
        open_driver(f"file:{tmp_path / name}", {}, 10).read()
