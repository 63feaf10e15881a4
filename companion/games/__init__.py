"""The games, as pure functions. `common` has the interface and what they share; `registry` is the one list."""
