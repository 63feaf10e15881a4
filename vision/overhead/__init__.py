"""Watches a whole table from above. Until it is told to read, it keeps only pictures too coarse to show a pip."""

from vision.overhead.past import Origin
from vision.overhead.watcher import OpenDie, Order, TableSighting, TableWatcher

__all__ = ["OpenDie", "Order", "Origin", "TableSighting", "TableWatcher"]
