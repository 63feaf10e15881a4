"""The loop, and the wiring of cameras, keys and server to it."""
