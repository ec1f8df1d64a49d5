"""What the build tells the page in data attributes. The page's types are written from these."""

import json
from collections.abc import Sequence
from html import escape
from typing import TypedDict, Unpack

from snippets.core.instruments import Knob, Setting
from snippets.core.kind import Game


class Setup(TypedDict):
    """What a <live-game> is told about its scene."""

    kind: str
    knobs: Sequence[Knob]
    playable: bool
    key_help: str
    audible: bool
    bare: bool
    goes_round: bool  # does it start by itself, and again at its end?
    gradual: bool  # do its instruments wait for the text?
    still: bool  # is it one picture, with no run to play?
    pointer: str
    recordable: bool
    piloted: bool
    seed: int
    start: int
    upcoming: list[str]  # the next page's scenes
    path: str  # of the one file that it plays, if any
    media: dict[str, str]  # that come with it, in Base64 by name


class Suggestion(TypedDict):
    """A constant's new value, or else a symbol's source and what replaces it."""

    reference: str  # of the editor
    constant: str
    old: str
    new: str


class Showing(TypedDict):
    tick: int
    calls: dict[str, int]  # the one to show values for, by function


class Limits(TypedDict):
    min: str
    max: str
    step: str
    value: str


class StepEnd(TypedDict):
    title: str
    text: str  # of the course's file at its end


class Words(TypedDict, total=False):
    """The attributes that hold plain text."""

    reference: str
    path: str
    lines: str
    home: str  # the page that an editor's work is stored under
    part: str  # the recipe or the exercise that an editor belongs to
    state: str
    name: str
    scene: str
    variant: str
    figure: str
    judge: str
    search_exclude: str


class Data(Words, total=False):
    """All the attributes: those that hold plain text, and those that hold JSON."""

    setup: Setup
    starter: bool  # does an editor open on other text than the source?
    bar: bool  # has it a sharing bar of its own, for the game beside it?
    edit: list[Suggestion]
    editors: list[str]  # an exercise's, and those of the steps that it needs
    take: dict[str, str]
    set: dict[str, Setting]
    seek: Showing
    inspect: list[str]  # the path to a row of the tree
    names: list[str]  # of instruments
    opening: bool  # does the game open with them?
    limits: Limits
    right: int
    step: int
    stages: list[str]  # the course's file before a step, and after it
    files: dict[str, str]
    games: dict[str, Sequence[Game]]  # by kind
    starters: dict[str, str]  # by kind
    steps: list[StepEnd]
    examples: dict[str, str]  # whole programs to start from, by title


def attributes(**data: Unpack[Data]) -> dict[str, str]:
    values = {k: v if isinstance(v, str) else json.dumps(v, default=vars) for k, v in data.items()}
    return {f"data-{name.replace('_', '-')}": value for name, value in values.items()}


def tag(element: str, inside: str = "", /, **data: Unpack[Data]) -> str:
    written = "".join(f' {name}="{escape(value)}"' for name, value in attributes(**data).items())
    return f"<{element}{written}>{inside}</{element}>"
