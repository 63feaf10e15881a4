"""The keypad's grammar. Each exchange is a generator that yields what the screen should show, and is sent keys."""
