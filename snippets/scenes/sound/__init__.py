"""The `sound` chapter: a sound as a list of numbers, and the game's sounds played together."""
