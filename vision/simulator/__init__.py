"""Seeded pictures of dice: stand-in rigs and tables for the demo and tests, and random scenes to train and measure."""

from vision.simulator.stage import Cup, Stage
from vision.simulator.tabletop import Tabletop, table_picture

__all__ = ["Cup", "Stage", "Tabletop", "table_picture"]
