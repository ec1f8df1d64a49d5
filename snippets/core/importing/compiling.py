"""Turns text into code, but not the same text twice: each edit imports the whole game again."""

import dataclasses
from functools import lru_cache
from types import CodeType
from typing import Any

from snippets.core.importing.guard import guarded

# The code for each unedited file and for each dataclass's methods, by its path and its text.
known: dict[tuple[str, str], CodeType] = {}

compiled_edit = lru_cache(maxsize=128)(guarded)


def compiled(text: str, path: str, edited: bool) -> CodeType:
    if edited:
        return compiled_edit(text, path, True)
    if (path, text) not in known:
        known[path, text] = guarded(text, path, False)
    return known[path, text]


def remember_dataclasses() -> None:
    """Has `dataclasses` reuse its methods' code, whose compiling is most of the game's import."""

    def execute(text: str, *scopes: dict[str, Any]) -> None:
        exec(compiled(text, "<string>", False), *scopes)

    vars(dataclasses)["exec"] = execute
