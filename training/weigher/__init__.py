"""Makes the weigher, which says what the other networks' answers are worth."""
