"""Each adapter plays one kind of game for the runtime."""
