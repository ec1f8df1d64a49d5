"""Whether some edits could keep state outside the game's own, and where they could keep it."""

import re
from functools import lru_cache
from typing import Any

from snippets.runtime.saving import Scope
from snippets.source import Files

STRING = r'''""".*?"""|\'\'\'.*?\'\'\'|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*\''''
NUMBER = r"-?\b\d[\d_]*(?:x[\da-fA-F_]+|\.[\d_]*)?(?:e-?\d+)?|\bTrue\b|\bFalse\b"
TOKENS = re.compile(rf"({STRING})| *#[^\n]*|({NUMBER})", re.DOTALL)


def edited_python(files: Files, original: Files) -> list[str]:
    return [p for p, text in files.items() if text != original.get(p) and p.endswith(".py")]


def only_numbers_differ(files: Files, original: Files) -> bool:
    """Or comments, or blank lines. The released game keeps nothing outside its state."""
    paths = edited_python(files, original)
    return all(outline(files[path]) == outline(original.get(path, "")) for path in paths)


@lru_cache(maxsize=32)
def outline(text: str) -> list[str]:
    bare = TOKENS.sub(lambda token: token[1] or ("0" if token[2] else ""), text)
    return [line for line in bare.split("\n") if line.strip()]


def scope_of(prefix: str, files: Files, original: Files) -> Scope:
    def remembers(function: Any) -> bool:
        """A cached function that uses a name which is new to its file, such as `random`."""
        code = getattr(function, "__code__", None)
        if code is None or code.co_filename not in paths:
            return False
        return not set(code.co_names) <= words(original.get(code.co_filename, ""))

    paths = edited_python(files, original)
    modules = {path.removesuffix(".py").rpartition("/")[2] for path in paths}
    names = modules.union(*(words(files[path]) for path in paths))
    if "default_factory" in names:  # a dataclass keeps those in its `__init__`
        names.add("__init__")
    return Scope(prefix, names, remembers)


@lru_cache(maxsize=32)
def words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))
