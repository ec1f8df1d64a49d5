"""The commands that every page has: they edit the game, choose a run and move the playhead."""

from typing import TypedDict

from snippets.core.command import Command, GameCommand, Texts
from snippets.core.instruments import Setting
from snippets.core.messages import Bookmark, Memory, Problem, Saves


class Edit(Command[None]):
    """Put these edits in force, with every playhead left where it is."""

    typed: Texts  # the most recently changed comes last
    stopped: dict[str, Problem]  # those that are not to be run. A line of 0 is not known


class Remember(Command[None]):
    """Take over the last texts that worked."""

    good: dict[str, list[str]]


class Prepare(GameCommand[None]):
    """Says how things stand as the reader takes the controls, and so how a new play starts.

    With none, it starts as the scene's own run does, and nothing that it saves is kept.
    """

    seed: int
    date: int
    saves: Saves
    recorded: bool


class Play(GameCommand[None]):
    """Give the reader the controls of a new run."""


class TakeOver(GameCommand[None]):
    """Give the reader the controls from this tick on."""


class HandOver(GameCommand[None]):
    """Give the pilot the controls from this tick on."""


class Jump(GameCommand[None]):
    start: int
    seed: int


class Script(TypedDict):
    seed: int
    start: int
    keys: str  # such as "40 left fire, 12"


class ShowRun(GameCommand[None]):
    """Show one tick of a run that a check has flown."""

    run: Script
    tick: int


class ShowScenesRun(GameCommand[None]):
    """Show the scene's own run, and put the reader's by."""


class SwapRuns(GameCommand[None]):
    """Go from the reader's run to the scene's, or back again."""


class Recall(GameCommand[None]):
    memory: Memory


class Reopen(GameCommand[None]):
    """Put a game back as it was, standing still unless it was going round.

    With no bookmark, it is as its poster shows it.
    """

    bookmark: Bookmark | None


class Replay(GameCommand[None]):
    """Play the run from its start."""


class GoRound(GameCommand[None]):
    """Play the run over and over, until the reader chooses a tick or a run."""


class Rewind(GameCommand[None]):
    """Replay after a change. A tick that the reader has paused on stays, unless we `insist`."""

    insist: bool


class Resume(GameCommand[None]):
    """Go on from this tick, or from the start if the run is at its end."""


class Pause(GameCommand[None]):
    pinned: bool  # has the reader chosen this tick?


class Seek(GameCommand[None]):
    tick: int


class Scrub(GameCommand[None]):
    """Seeks a tick, or one near it if that is much quicker to show."""

    tick: int


class StepBy(GameCommand[None]):
    ticks: int


class SetSpeed(GameCommand[None]):
    speed: float


class SetSwitch(GameCommand[None]):
    switch: str
    beside: bool


class SetKnob(GameCommand[None]):
    knob: str
    value: Setting


class Drag(GameCommand[None]):
    handle: str
    x: float
    y: float
