"""The `death` chapter: one crash as an event, as a flag and as a phase."""

from snippets.scenes.death.inquest import Inquest
from snippets.scenes.death.machine import Machine

__all__ = ["Inquest", "Machine"]  # for the exercise
