"""Frames in, readings out. Knows no game."""

from vision.frames import Frame

__all__ = ["Frame"]
