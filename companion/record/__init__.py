"""Game records: the shape of their lines, the match that they add up to, and reading them from files."""
