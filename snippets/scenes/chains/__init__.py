"""The `chains` chapter: three weapons that are all the bullet over again."""

from snippets.scenes.chains.laser import Laser

__all__ = ["Laser"]  # for the exercise
