"""The `engine` chapter: what three games share."""
