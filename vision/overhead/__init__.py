"""Watches a whole table from above. Until it is told to read, it only keeps a few frames, in memory and unread."""

from vision.overhead.recollection import Glimpse, Recollection, Sight
from vision.overhead.watcher import TableSighting, TableWatcher, WatchOrder

__all__ = ["Glimpse", "Recollection", "Sight", "TableSighting", "TableWatcher", "WatchOrder"]
