"""Setting the cameras up: windows, focus, exposure, die size and a test roll."""
