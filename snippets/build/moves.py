"""`@move`: shows what one move of the course changes in the reader's file, and where."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache
from typing import Literal

from snippets.build.highlight import highlighted, listing
from snippets.course.changes import indent
from snippets.course.stages import Move, moves
from snippets.source import SourceError

SECTION = re.compile(r"# --- (.+) ---")
CONTEXT = 2  # lines of code shown on each side of a change


@dataclass
class Line:
    kind: Literal["same", "ins", "del"]
    text: str
    html: str


def move_html(name: str, folded: bool = False) -> str:
    if name not in moves():
        raise SourceError(f"the course has no move {name}: see snippets/course/steps.py")
    places = hunks(moves()[name])
    html = "".join(listing("".join(map(row_html, rows)), place) for place, rows in places)
    if folded:
        summary = "<summary>Show our lines</summary>"
        return f"<details class='move' data-search-exclude=''>{summary}{html}</details>"
    return f"<div class='move'>{html}</div>"


def row_html(row: Line) -> str:
    """Writes a line with its indentation, from which it hangs if it is too long."""
    name, kind = ("span", " class='same'") if row.kind == "same" else (row.kind, "")
    return f"<{name}{kind} style='--indent:{indent(row.text)}ch'>{row.html}\n</{name}>"


def hunks(move: Move) -> Iterator[tuple[str, list[Line]]]:
    """Each place that a move changes, in words, with the changed lines among their neighbours."""
    rows = rows_of(move)
    groups: list[list[int]] = []
    for i, row in enumerate(rows):
        if row.kind == "same" or not row.text:
            continue
        if groups and belong_together(rows, groups[-1], i):
            groups[-1].append(i)
        else:
            groups.append([i])
    for group in groups:
        first, last = group[0], group[-1]
        above = neighbours(rows[:first][::-1], inside=is_inside(rows, first))[::-1]
        below = neighbours(rows[last + 1 :], inside=is_inside(rows, first))
        yield place_of(rows, first), above + rows[first : last + 1] + below


@cache
def rows_of(move: Move) -> list[Line]:
    """The whole file, with the lines that go and the lines that come."""
    old, new = (text.splitlines() for text in move)
    old_html, new_html = (highlighted(text, "river.py").splitlines() for text in move)
    matcher = SequenceMatcher(None, keys(old), keys(new), autojunk=False)
    rows = []
    for tag, i, j, k, m in matcher.get_opcodes():
        if tag != "equal":
            rows += [Line("del", old[n], old_html[n]) for n in range(i, j)]
        kind: Literal["same", "ins"] = "same" if tag == "equal" else "ins"
        rows += [Line(kind, new[n], new_html[n]) for n in range(k, m)]
    return rows


def keys(lines: list[str]) -> list[tuple[str, str]]:
    """Each line with the statement that it belongs to, so that none pairs with a look-alike."""
    found, owner = [], ""
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if line[:1].strip():
            owner = following if line.startswith("@") else re.split(r"[(=]", line)[0]
        found.append((line, owner if line else ""))
    return found


def belong_together(rows: list[Line], group: list[int], i: int) -> bool:
    if (section := SECTION.match(rows[i].text)) and section[1] != "The loop":
        return False  # each new section has a listing of its own
    kept = sum(row.kind == "same" and bool(row.text) for row in rows[group[-1] : i])
    if kept == 0 and not is_inside(rows, group[0]):
        return True
    return kept <= 2 * CONTEXT and place_of(rows, group[0]) == place_of(rows, i)


def is_inside(rows: list[Line], i: int) -> bool:
    """Says whether a line is indented, or is either half of a change to a function's first line."""
    signatures = sum(row.text.startswith("def ") for row in rows[max(i - 1, 0) : i + 2])
    return rows[i].text.startswith(" ") or signatures == 2


def neighbours(rows: list[Line], inside: bool) -> list[Line]:
    """The first few unchanged lines. Within a function, they stop where it does."""
    found: list[Line] = []
    for row in rows:
        enough = sum(bool(each.text) for each in found) == (CONTEXT if inside else 1)
        if enough or (row.text and row.kind != "same") or (inside and not row.text):
            break
        if row.text or row.kind != "del":
            found.append(row)
    while found and not found[-1].text:
        found.pop()
    return found


def place_of(rows: list[Line], i: int) -> str:
    above = [row.text for row in reversed(rows[: i + 1])]
    if is_inside(rows, i):
        owner = next(text for text in above if text[:1].strip())
        found = re.match(r"(?:def|class) (\w+)", owner)
        return f"In {found[1]}" if found else "In the while loop"
    if SECTION.match(rows[i].text):
        return "A new section, above the loop"
    if found := next(filter(None, map(SECTION.match, above)), None):
        return f"In the section “{found[1]}”"
    return "Near the top of the file"
