"""The commands behind Check a class. Neither runs any of a pupil's code."""

from typing import TypedDict

from snippets.core.command import Command, Texts
from snippets.features.share.protocol import Changes, Standalone


class ReadHandIn(Command[Changes | str]):
    """Gives what a link of either kind holds, whichever page made it, or else why it cannot."""

    fragment: str


class Likeness(TypedDict):
    """Which of our own files a pupil's is."""

    step: int  # at whose end we have it
    same_numbers: bool


class Description(TypedDict):
    game: Standalone | None  # unless it holds no pygame program
    ours: Likeness | None


class Describe(Command[Description]):
    """Picks out the main file and all that it imports, as `upriver check` does, with their data."""

    edits: Texts
