"""The game: rules, the table, its store and its views."""
