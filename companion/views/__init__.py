"""A snapshot in, a typed view out. docs/api.md has the fields that other programs may rely on."""
