"""Tells whether a file is only one of ours: the end of a step, in this release or an older one."""

import re
from itertools import count

from snippets.core.numbers import only_numbers_differ, without_comments
from snippets.course.protocol import Likeness
from snippets.features.share import bases

DOCSTRING = re.compile(r'^ *""".*?"""$', re.DOTALL | re.MULTILINE)
GAP = re.compile(r"(?<=\S) +")


def released_name(step: int) -> str:
    """Says under which name the released texts hold our file at the end of a step."""
    return f"course/{step}/river.py"


def likeness(text: str) -> Likeness | None:
    theirs = bare(text)
    alike = [(step, ours) for step, ours in our_files() if only_numbers_differ(ours, theirs)]
    found = [Likeness(step=step, same_numbers=ours == theirs) for step, ours in alike]
    return max(found, key=lambda each: each["same_numbers"], default=None)


def our_files() -> list[tuple[int, str]]:
    found: list[tuple[int, str]] = []
    for step in count(1):
        if not (texts := bases.texts_at(released_name(step))):
            break
        found += [(step, bare(text)) for text in texts]
    return found


def bare(text: str) -> str:
    """Leaves out comments, docstrings, blank lines, and all spacing but the indentation."""
    code = DOCSTRING.sub("", without_comments(text.expandtabs(4)))
    return "\n".join(GAP.sub("", line) for line in code.split("\n") if line)
