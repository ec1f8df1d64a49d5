"""Particles: specks of fire, smoke or spray that fly and fade."""

from dataclasses import dataclass
from math import cos, sin, tau

from game.engine.colour import Colour
from game.engine.rng import Stream, between

Range = tuple[float, float]


@dataclass(frozen=True)
class Emitter:
    """A recipe for a burst. Each particle picks from its ranges."""

    look: str  # see sparks.py
    colours: tuple[Colour, ...]  # from its birth to its end
    count: int
    size: Range
    decay: Range  # share of its life that it loses each tick
    speed: Range = (0, 0)
    angle: Range = (0, tau)  # 0 is to the right, tau / 4 is down
    drag: float = 0.95  # share of its speed that it keeps
    gravity: float = 0.0


@dataclass(slots=True)
class Particle:
    """One speck. Its `life` runs down from 1, and at 0 it is gone."""

    emitter: Emitter
    x: float
    y: float
    vx: float
    vy: float
    size: float
    decay: float
    life: float = 1.0


POOL_SIZE = 400  # when the pool is full, new particles are dropped


def emit(
    pool: list[Particle],
    rng: Stream,
    emitter: Emitter,
    x: float,
    y: float,
    scale: float = 1,
) -> None:
    """Add one burst of particles at (x, y), if the pool has room."""
    for _ in range(min(emitter.count, POOL_SIZE - len(pool))):
        angle = between(rng, *emitter.angle)
        speed = between(rng, *emitter.speed) * scale
        vx, vy = speed * cos(angle), speed * sin(angle)
        size = between(rng, *emitter.size) * scale
        decay = between(rng, *emitter.decay)
        pool.append(Particle(emitter, x, y, vx, vy, size, decay))


def age(pool: list[Particle]) -> None:
    """Move every particle on by a tick, and drop those with no life."""
    for speck in pool:
        emitter = speck.emitter
        speck.vx *= emitter.drag
        speck.vy = speck.vy * emitter.drag + emitter.gravity
        speck.x += speck.vx
        speck.y += speck.vy
        speck.life -= speck.decay
    pool[:] = [speck for speck in pool if speck.life > 0]
