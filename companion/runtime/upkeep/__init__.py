"""What the table's own page does: its settings, checks and keys, a download of its data, and a restore."""
