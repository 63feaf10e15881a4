"""Watches a whole table from above. Until it is told to read, it keeps only pictures too coarse to show a pip."""

from vision.overhead.past import Origin
from vision.overhead.watcher import OpenDie, TableSighting, TableWatcher, WatchOrder

__all__ = ["OpenDie", "Origin", "TableSighting", "TableWatcher", "WatchOrder"]
