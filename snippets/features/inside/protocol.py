"""The commands that look inside the tick that a game is paused on.

A reply of None says that the tick has yet to be reached, and that the page is to ask again.
"""

from typing import TypedDict

from snippets.core.command import Command, GameCommand
from snippets.core.edits.places import Place


class LineValue(TypedDict):
    first: int  # of the editor's lines that the statement fills
    line: int  # the last of them
    text: str  # short, to stand beside the line
    detail: str  # with names, more digits, and what the line read
    times: int  # that it ran in this call


class Calls(TypedDict):
    """The calls of one function on one tick."""

    function: str  # by which to pick a call
    first: int  # its lines in the editor
    heading: int  # the one on which its `def` ends
    last: int
    number: int  # of the call that is shown, from 1
    count: int
    caller: str
    cached: bool  # can it answer without running?


class Values(TypedDict):
    lines: list[LineValue]
    idle: list[int]  # the lines that did not run
    absent: list[int]  # those that the running code lacks, since an edit failed or a switch is on
    calls: list[Calls]


class Row(TypedDict):
    path: list[str]  # such as ["world", ".things", "[0]"]
    text: str
    was: str  # its text a tick ago
    changed: bool  # on this tick
    number: bool
    branch: bool


class Sight(TypedDict):
    tick: int
    editors: dict[str, Values]
    rows: list[Row]
    broken: bool  # is it the tick on which an edit failed, as that edit played it?


class Look(GameCommand[Sight | None]):
    editors: list[str]
    calls: dict[str, int]  # the reader's picks
    opened: list[list[str]] | None  # the branches of the tree, or None for no tree


class Drawing(TypedDict):
    """What one line has drawn at a point."""

    stack: list[Place]  # the line, and then its callers
    calls: dict[str, int]
    outlines: list[list[float]]  # x, y, x, y...
    layers: int  # how many lines have drawn there
    thing: list[str]  # the path to what it is a picture of, if that is wanted and is known


class PointAt(GameCommand[Drawing | None]):
    x: float
    y: float
    reach: float  # by which a line or a speck may be missed
    layer: int  # 0 for the frontmost
    editors: list[str]
    wants_thing: bool


class OutlineLine(GameCommand[list[list[float]] | None]):
    editor: str
    line: int


class Search(TypedDict):
    found: bool
    tick: int  # that was found, or else from which to go on
    calls: dict[str, int]  # the one in which the line ran


class FindChange(GameCommand[Search]):
    """Looks at as many ticks from `first` as there is time for. So do the next two."""

    path: list[str]
    first: int


class FindLine(GameCommand[Search]):
    editor: str
    line: int
    first: int


class ReadNumbers(GameCommand[list[float | None]]):
    path: list[str]
    first: int


class ShowFailure(Command[bool | None]):
    """Pause on the tick of the answer's `failure`, as the edit that failed played it."""
