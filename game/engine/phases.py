"""The phases of a game, and which of them may follow which."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Generic, TypeVar

from game.engine.controls import Controls


class Phase(StrEnum):
    """Which part of the game is going on. It is in one at a time."""

    TITLE = "title"
    PLAYING = "playing"
    PAUSED = "paused"
    DYING = "dying"
    OVER = "over"


@dataclass(kw_only=True)
class BaseWorld:
    """The facts that the engine needs of any game's world."""

    seed: int
    phase: Phase
    phase_ticks: int = 0
    score: int = 0
    held: Controls = field(default_factory=Controls)  # last tick


World = TypeVar("World", bound=BaseWorld)

TRANSITIONS = {
    Phase.TITLE: [Phase.PLAYING],
    Phase.PLAYING: [Phase.PAUSED, Phase.DYING],
    Phase.PAUSED: [Phase.PLAYING],
    Phase.DYING: [Phase.PLAYING, Phase.OVER],
    Phase.OVER: [Phase.TITLE],
}


def enter(world: BaseWorld, phase: Phase) -> bool:
    """Change phase if the table allows it, and say whether it did."""
    if phase not in TRANSITIONS[world.phase]:
        return False
    world.phase = phase
    world.phase_ticks = 0
    return True


@dataclass(frozen=True)
class Rules(Generic[World]):
    """The functions to call during, entering and leaving each phase."""

    during: Mapping[Phase, Callable[[World, Controls], None]]
    entering: Mapping[Phase, Callable[[World], None]]
    leaving: Mapping[Phase, Callable[[World], None]]


def run_phase(
    rules: Rules[World], world: World, controls: Controls
) -> None:
    """Play one tick. If the phase changes, run leaving and entering."""
    phase = world.phase
    world.phase_ticks += 1
    if phase in rules.during:
        rules.during[phase](world, controls)
    if world.phase == phase:
        answer_buttons(world, controls)
    if world.phase != phase:
        if phase in rules.leaving:
            rules.leaving[phase](world)
        if world.phase in rules.entering:
            rules.entering[world.phase](world)
    world.held = controls


MOURNING_TICKS = 45  # fire is ignored this long, to show the score


def answer_buttons(world: BaseWorld, controls: Controls) -> None:
    """Start, pause or play again on a new press of fire or pause."""
    fire = controls.fire and not world.held.fire
    pause = controls.pause and not world.held.pause
    match world.phase:
        case Phase.TITLE if fire:
            enter(world, Phase.PLAYING)
        case Phase.PAUSED if pause or fire:
            enter(world, Phase.PLAYING)
        case Phase.OVER if fire and world.phase_ticks > MOURNING_TICKS:
            enter(world, Phase.TITLE)
        case _ if pause:
            enter(world, Phase.PAUSED)
