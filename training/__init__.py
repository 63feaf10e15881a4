"""Makes the reader's networks from the simulator's pictures. Run `python -m training --help`."""
