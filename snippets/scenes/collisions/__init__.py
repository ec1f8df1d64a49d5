"""The `collisions` chapter: shapes that touch, bullets that skip, and banks that hold."""

from snippets.scenes.collisions.gallery import TARGETS, Gallery

__all__ = ["TARGETS", "Gallery"]  # for the exercise
