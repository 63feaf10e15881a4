"""Cameras: Pi modules, USB webcams, streams, and pictures or videos that stand in for one."""

from hardware.cameras.feed import CameraFeed
from hardware.cameras.sources import FIRST_ATTACHED, check_source, find_cameras, public_name

__all__ = ["FIRST_ATTACHED", "CameraFeed", "check_source", "find_cameras", "public_name"]
