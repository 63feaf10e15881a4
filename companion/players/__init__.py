"""Odds, and computer players. A player is given the public game and its own dice, and nothing else."""
