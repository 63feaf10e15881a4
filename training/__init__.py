"""Makes the reader's two networks from the simulator's pictures. Run `python -m training --help`."""
