"""Seeded pictures of dice: a stand-in rig for the demo and the tests, and random scenes for training and measuring."""

from vision.simulator.stage import Cup, Stage

__all__ = ["Cup", "Stage"]
