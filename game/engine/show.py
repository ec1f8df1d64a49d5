"""The show: a game's sparks, shakes and sounds. No rule reads it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from game.engine.canvas import Canvas
from game.engine.colour import Colour
from game.engine.effects import Effects, settle
from game.engine.particles import Emitter, Particle, age, emit
from game.engine.rng import Stream
from game.engine.synth import Sound


@dataclass
class BaseShow:
    """The particles, effects and sounds that every game's show has."""

    rng: Stream
    effects: Effects
    ticks: int = 0
    particles: list[Particle] = field(default_factory=list)
    sounds: list[Sound] = field(default_factory=list)  # to start now


Show = TypeVar("Show", bound=BaseShow)


def wind_on(show: BaseShow) -> None:
    """Move the particles and effects on by a tick."""
    show.ticks += 1
    age(show.particles)
    settle(show.effects, show.rng)


def burst(
    show: BaseShow,
    layers: Iterable[Emitter],
    x: float,
    y: float,
    scale: float = 1,
) -> None:
    """Add particles at (x, y) from each of these emitters."""
    for layer in layers:
        if layer.look != "glow" or "flash" not in show.effects.off:
            emit(show.particles, show.rng, layer, x, y, scale)


@contextmanager
def jolted(
    canvas: Canvas, show: BaseShow, size: tuple[int, int], light: Colour
) -> Iterator[None]:
    """Shake whatever is drawn inside `with`, then add any flash."""
    with canvas.moved(*show.effects.offset):
        yield
    if show.effects.flash:
        canvas.rect(0, 0, *size, light, show.effects.flash)
