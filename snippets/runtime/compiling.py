"""Turns text into code, but not the same text twice: each edit imports the whole game again."""

import dataclasses
from functools import lru_cache
from types import CodeType
from typing import Any

from snippets.runtime.guard import guarded

# The code for each unedited file, by its path, and for each dataclass, by its methods' text.
known: dict[str, CodeType] = {}

compiled_edit = lru_cache(maxsize=128)(guarded)


def compiled(text: str, path: str, edited: bool) -> CodeType:
    if edited:
        return compiled_edit(text, path, True)
    if path not in known:
        known[path] = guarded(text, path, False)
    return known[path]


def remember_dataclasses() -> None:
    """`dataclasses` writes a class's methods as text for `exec`, which is most of an import."""

    def execute(text: str, *scopes: dict[str, Any]) -> None:
        if text not in known:
            known[text] = compile(text, "<string>", "exec", dont_inherit=True)
        exec(known[text], *scopes)

    vars(dataclasses)["exec"] = execute
