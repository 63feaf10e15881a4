"""Cameras: Pi modules, USB webcams, and pictures or videos that stand in for one."""

from hardware.cameras.feed import CameraFeed
from hardware.cameras.sources import check_source, find_cameras

__all__ = ["CameraFeed", "check_source", "find_cameras"]
