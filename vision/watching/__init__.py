"""Pictures over time: stillness, movement and throws."""
