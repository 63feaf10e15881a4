"""A snapshot in, a typed view out. docs/api.md describes each field."""
