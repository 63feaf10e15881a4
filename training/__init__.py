"""Makes the reader's three networks from the simulator's pictures. Run `python -m training --help`."""
