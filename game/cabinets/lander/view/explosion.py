"""What is shown after a crash, as a queue of tasks."""

from game.cabinets.lander.rules.ground import ground_y
from game.cabinets.lander.rules.state import World
from game.cabinets.lander.view import emitters, sounds
from game.cabinets.lander.view.frame import Job, Piece, Show
from game.engine.effects import flash, freeze, shake
from game.engine.rng import between
from game.engine.show import burst
from game.engine.tasks import wait


def explosion() -> list[Job]:
    """The tasks that show a crash, in the order in which they run."""
    return [
        strike,
        *wait(12),
        snap_legs,
        *wait(18),
        burst_tank,
        *wait(24),
        smoulder,
        *wait(12),
        give_verdict,
    ]


def strike(show: Show, world: World) -> None:
    burst(show, [emitters.SPARKS], world.craft.x, world.craft.y + 14)
    show.sounds.append(sounds.CLANG)
    shake(show.effects, 5)
    freeze(show.effects, 5)


def snap_legs(show: Show, world: World) -> None:
    throw(show, world, "left leg", -1.1, -1.2)
    throw(show, world, "right leg", 1.1, -1.2)
    burst(show, emitters.DUST_CLOUD * 5, world.craft.x, world.craft.y)
    show.sounds.append(sounds.SNAP)


def burst_tank(show: Show, world: World) -> None:
    throw(show, world, "cabin", 0, -3)
    throw(show, world, "tank", 0, -0.8)
    blast = emitters.FIRE, emitters.SCRAPS, emitters.SHOCK
    burst(show, [*blast, emitters.GLARE], world.craft.x, world.craft.y)
    show.sounds.append(sounds.BOOM)
    shake(show.effects, 14)
    flash(show.effects, 0.3)


def smoulder(show: Show, world: World) -> None:
    show.scorched = True
    burst(show, [emitters.SMOKE], world.craft.x, world.craft.y + 10)


def give_verdict(show: Show, world: World) -> None:
    show.notice = [f"YOU {world.cause_of_death.upper()}"]
    show.sounds.append(sounds.KNELL)


def throw(
    show: Show, world: World, part: str, vx: float, vy: float
) -> None:
    craft = world.craft
    vx += between(show.rng, -0.5, 0.5)
    piece = Piece(part, craft.x, craft.y, vx, vy, craft.tilt, vx / 7)
    show.pieces.append(piece)


def tumble(show: Show, world: World) -> None:
    """Each piece falls, spins, and bounces until it lies still."""
    for piece in show.pieces:
        piece.vy += 0.055
        piece.x += piece.vx
        piece.y += piece.vy
        piece.tilt += piece.spin
        floor = ground_y(world.ground, piece.x) - 5
        if piece.y > floor:
            piece.y, piece.vy = floor, -0.3 * abs(piece.vy)
            piece.vx, piece.spin = piece.vx / 2, piece.spin / 2
