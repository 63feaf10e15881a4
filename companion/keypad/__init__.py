"""What each key means: a snapshot and a key in, actions out."""
