"""The ways in which a move changes the course's file. Each knows how to undo itself.

A change names lines by how they start, and holds only the text that it took away. So a line of
the finished game is written once, in river.py.
"""

import re
from dataclasses import dataclass
from typing import Protocol

from snippets.source import SourceError


class Undoable(Protocol):
    def undone(self, text: str) -> str: ...


@dataclass(frozen=True)
class Added:
    """The statement that starts with `first`, and any others as far as `last`.

    It took the place of `was`. `under` is the start of a block to look in.
    """

    first: str
    last: str = ""
    was: str = ""
    under: str = ""

    def undone(self, text: str) -> str:
        lines = text.splitlines(keepends=True)
        scope = block(lines, only(lines, self.under)) if self.under else range(len(lines))
        first = only(lines, self.first, scope)
        last = only(lines, self.last, range(first, scope.stop)) if self.last else first
        start = first - 1 if lines[first - 1].startswith("@") else first
        lines[start : block(lines, last).stop] = [self.was]
        return "".join(lines)


@dataclass(frozen=True)
class Wrapped:
    """A line, such as an `if`, under which lines that were already there are indented."""

    first: str

    def undone(self, text: str) -> str:
        lines = text.splitlines(keepends=True)
        found = block(lines, only(lines, self.first))
        lines[found.start : found.stop] = [lines[i].removeprefix("    ") for i in found[1:]]
        return "".join(lines)


@dataclass(frozen=True)
class Changed:
    """Part of a line, which took the place of `was`."""

    now: str
    was: str

    def undone(self, text: str) -> str:
        if (count := text.count(self.now)) != 1:
            raise SourceError(f"“{self.now}” is there {count} times, and must be there once")
        return text.replace(self.now, self.was)


@dataclass(frozen=True)
class Removed:
    """Lines that were taken away from after the statement that starts with `after`."""

    was: str
    after: str

    def undone(self, text: str) -> str:
        lines = text.splitlines(keepends=True)
        lines.insert(block(lines, only(lines, self.after)).stop, self.was)
        return "".join(lines)


def only(lines: list[str], start: str, scope: range | None = None) -> int:
    """The index of the one line that starts so, indentation aside."""
    scope = range(len(lines)) if scope is None else scope
    found = [i for i in scope if lines[i].lstrip().startswith(start)]
    if len(found) != 1:
        raise SourceError(f"{len(found)} lines start with “{start}”, and exactly one must")
    return found[0]


def block(lines: list[str], first: int) -> range:
    """A statement's lines: its first, and those that hang from it."""
    if lines[first].count('"""') == 1:  # a docstring of several lines
        last = next(i for i in range(first + 1, len(lines)) if '"""' in lines[i])
        return range(first, last + 1)
    inner = re.compile(r" " * indent(lines[first]) + r"[ )\]]")  # a bracket ends a long statement
    stop = first + 1
    for i in range(first + 1, len(lines)):
        if inner.match(lines[i]):
            stop = i + 1
        elif lines[i].strip():
            break
    return range(first, stop)


def indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def spaced(text: str) -> str:
    """The text with two blank lines round each definition, and one between other paragraphs."""
    paragraphs = re.split(r"\n{2,}(?=\S)", text.strip())  # a class's fields stay with it
    defines = [bool(re.search(r"(?m)^(def|class) ", paragraph)) for paragraph in paragraphs]
    result = paragraphs[0]
    for i, paragraph in enumerate(paragraphs[1:], 1):
        result += ("\n\n\n" if defines[i - 1] or defines[i] else "\n\n") + paragraph
    return result + "\n" if result else ""
