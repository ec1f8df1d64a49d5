"""Draws each kind of particle as its life runs out."""

from math import cos, sin

from game.engine.canvas import Canvas
from game.engine.colour import Colour
from game.engine.particles import Particle


def draw_particles(
    canvas: Canvas, pool: list[Particle], blend: float
) -> None:
    """Draw every particle, then a bright heart on top of each flame."""
    lag = 1 - blend
    placed = [(p, p.x - p.vx * lag, p.y - p.vy * lag) for p in pool]
    for speck, x, y in placed:
        draw_particle(canvas, speck, x, y)
    for speck, x, y in placed:
        if speck.emitter.look == "flame" and speck.life > 0.25:
            heart = flame_radius(speck) * (speck.life - 0.25)
            hotter = colour_at(speck, min(1, speck.life + 0.25))
            canvas.circle(x, y - 1, heart, hotter, 0.85)


def colour_at(speck: Particle, life: float) -> Colour:
    """The particle's colour: its emitter's next one, as it ages."""
    colours = speck.emitter.colours
    return colours[int((1 - life) * len(colours)) % len(colours)]


def flame_radius(speck: Particle) -> float:
    """A flame's size: it grows quickly, then shrinks slowly."""
    life = speck.life
    return speck.size * min(0.6 + 5 * (1 - life), 1.5 * life)


def draw_particle(
    canvas: Canvas, speck: Particle, x: float, y: float
) -> None:
    life, size = speck.life, speck.size
    colour = colour_at(speck, life)
    match speck.emitter.look:
        case "flame":
            canvas.circle(x, y, flame_radius(speck), colour)
        case "puff":
            swollen = size * (2.2 - 1.5 * life)
            canvas.circle(x, y, swollen, colour, min(0.5, 0.7 * life))
        case "streak":
            streak = x, y, x - 3 * speck.vx, y - 3 * speck.vy
            canvas.line(streak, colour, size, min(1, 2 * life))
        case "shard":
            spin = 5 * size * life
            a, b = size * cos(spin), size * sin(spin)
            shard = x + a, y + b, x - b, y + a / 2, x - a, y - b
            canvas.polygon(shard, colour, min(1, 3 * life))
        case "ring":
            radius = size * (1.1 - life * life * life)
            canvas.circle(x, y, radius, colour, 0.5 * life, 5 * life)
        case "glow":
            canvas.glow(x, y, size, colour, life)
        case "disc":
            canvas.circle(x, y, size * min(1, 3 * life), colour)
        case _:  # an ember
            canvas.circle(x, y, size * life, colour, min(0.9, 2 * life))
