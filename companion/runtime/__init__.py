"""Connects cameras, pins and the server to a table."""
