"""Listens in on the game's calls, for a scene to show what left no trace in the world."""

from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType


@contextmanager
def patched(name: str, stand_in: object, *modules: ModuleType) -> Iterator[None]:
    """Within this, each module finds the stand-in under that name."""
    before = [(module, getattr(module, name)) for module in modules]
    for module in modules:
        setattr(module, name, stand_in)
    try:
        yield
    finally:
        for module, original in before:
            setattr(module, name, original)
