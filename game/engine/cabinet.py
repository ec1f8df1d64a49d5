"""What a host (the page, or the desktop window) needs to run a game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from game.engine.canvas import Canvas
from game.engine.controls import Controls
from game.engine.effects import Effects, hold_still
from game.engine.phases import Phase, World
from game.engine.rng import Stream, stream
from game.engine.show import Show, wind_on
from game.engine.synth import Sound


@dataclass(frozen=True)
class Cabinet(Generic[World, Show]):
    """One game: its name, its size and the functions that run it."""

    name: str
    size: tuple[int, int]
    new_world: Callable[[int, int, bool], World]  # seed, start, title
    step: Callable[[World, Controls], None]
    pilot: Callable[[World], Controls]
    summary: Callable[[World], str]
    new_show: Callable[[Stream, Effects], Show]
    animate: Callable[[Show, World], None]  # reacts to its events
    draw: Callable[[Canvas, World, Show, float], None]
    sounds: tuple[Sound, ...] = ()  # for a host to make ahead of need


@dataclass
class Sitting(Generic[World, Show]):
    """A game being played: its world, and its sparks and sounds."""

    world: World
    show: Show


def sit_down(
    cabinet: Cabinet[World, Show],
    seed: int,
    start: int = 0,
    title: bool = False,
    off: frozenset[str] = frozenset(),
) -> Sitting[World, Show]:
    """Start a game, without the effects that are named in `off`."""
    show = cabinet.new_show(stream(seed, "effects"), Effects(off))
    return Sitting(cabinet.new_world(seed, start, title), show)


def update(
    cabinet: Cabinet[World, Show],
    sitting: Sitting[World, Show],
    controls: Controls,
) -> None:
    """Play one tick: run the rules, then add sparks and sounds."""
    cabinet.step(sitting.world, controls)
    sitting.show.sounds = []
    # The tick that begins a pause was played, so show its events.
    paused = sitting.world.phase == Phase.PAUSED
    if paused and sitting.world.phase_ticks > 0:
        hold_still(sitting.show.effects)
    else:
        wind_on(sitting.show)
        cabinet.animate(sitting.show, sitting.world)


def draw(
    cabinet: Cabinet[World, Show],
    sitting: Sitting[World, Show],
    canvas: Canvas,
    blend: float,
) -> None:
    """One picture, `blend` of the way from the last tick to this."""
    blend = 1 if sitting.world.phase == Phase.PAUSED else blend
    with canvas.clipped(0, 0, *cabinet.size):
        cabinet.draw(canvas, sitting.world, sitting.show, blend)
