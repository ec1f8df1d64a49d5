"""Turns text into code, but not the same text twice: each edit imports the whole game again."""

from functools import lru_cache
from types import CodeType

from snippets.runtime.guard import guarded

# The code for each unedited file, by its path and its text.
known: dict[tuple[str, str], CodeType] = {}

compiled_edit = lru_cache(maxsize=128)(guarded)


def compiled(text: str, path: str, edited: bool) -> CodeType:
    if edited:
        return compiled_edit(text, path, True)
    if (path, text) not in known:
        known[path, text] = guarded(text, path, False)
    return known[path, text]
