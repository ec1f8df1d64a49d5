"""The `chains` chapter: three weapons that are all the bullet over again."""
