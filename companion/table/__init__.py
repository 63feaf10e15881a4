"""The table: the one writer. Keys, cameras and HTTP put commands on its queue; see docs/architecture.md."""
