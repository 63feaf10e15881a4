"""Both games as pure functions: a state and an action in, a state out. `referee.apply` is the way in."""
