"""What is on disk: the game in progress, finished games, and pictures."""
