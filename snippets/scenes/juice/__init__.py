"""The `juice` chapter: effects that change how the game feels, and nothing that happens in it."""
