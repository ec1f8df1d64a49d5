"""Turns the rules' events into dust, sounds and jolts."""

from dataclasses import dataclass

from game.cabinets.dodger import emitters, sounds
from game.cabinets.dodger.state import CAR_LENGTH, SIGHT, World
from game.engine.effects import flash, freeze, shake, slow_motion
from game.engine.maths import clamp, lerp
from game.engine.phases import Phase
from game.engine.rng import between
from game.engine.show import BaseShow, burst

NOSE, TAIL = SIGHT - CAR_LENGTH / 2, SIGHT + CAR_LENGTH / 2
CHEER_TICKS = 36


@dataclass
class Show(BaseShow):
    lean: float = 0.0  # radians
    cheer_ticks: int = 0  # until a near miss's notice goes


def animate(show: Show, world: World) -> None:
    """Add this tick's dust, sounds and shakes to the show."""
    if world.distance == 0:
        show.particles, show.cheer_ticks = [], 0  # a cut to a new road
    show.cheer_ticks = max(0, show.cheer_ticks - 1)
    if world.phase in (Phase.DYING, Phase.OVER):
        smoulder(show, world)
    else:
        cruise(show, world)
    for event in world.events:
        react(show, world, event)
    if world.phase == Phase.TITLE:
        show.sounds = []


LEAN = 0.03  # radians for each pixel per tick of sideways speed


def cruise(show: Show, world: World) -> None:
    car = world.car
    tilt = clamp(LEAN * (car.x - car.last_x), -0.5, 0.5)
    show.lean = lerp(show.lean, tilt, 0.4)
    wheel = car.x + (14 if show.ticks % 2 else -14)
    burst(show, [emitters.DUST], wheel, TAIL)
    if show.ticks % sounds.MOTOR_TICKS == 0:
        show.sounds.append(sounds.motor(world.speed))


def smoulder(show: Show, world: World) -> None:
    """The wreck slews round, and smokes."""
    show.lean = lerp(show.lean, 0.6 if show.lean >= 0 else -0.6, 0.1)
    if show.ticks % 5 == 0:
        burst(show, [emitters.FUMES], world.car.x, SIGHT - 16)
    if world.phase == Phase.OVER and world.phase_ticks == 0:
        show.sounds.append(sounds.GAME_OVER)


def react(show: Show, world: World, event: str) -> None:
    x = world.car.x
    match event:
        case "swerve":
            burst(show, [emitters.SKID], x, TAIL)
            show.sounds.append(sounds.SWERVE)
        case "coin":
            burst(show, [emitters.GLINT], x, NOSE)
            show.sounds.append(sounds.COIN)
        case "near miss":
            streaks(show, x)
            show.cheer_ticks = CHEER_TICKS
            show.sounds += sounds.WHOOSH, sounds.cheer(world.streak)
        case "crash":
            burst(show, emitters.CRASH, x, NOSE)
            show.cheer_ticks = 0
            show.sounds += sounds.CRASH, sounds.CLANG
            shake(show.effects, 14)
            flash(show.effects, 0.3)
            freeze(show.effects, 6)
            slow_motion(show.effects, 0.5, 12)


def streaks(show: Show, x: float) -> None:
    """Air tears past both sides of the car."""
    shake(show.effects, 2.5)
    if "speed lines" not in show.effects.off:
        for side in (-1, 1) * 7:
            aside = side * between(show.rng, 22, 56)
            y = NOSE - between(show.rng, 0, 170)
            burst(show, [emitters.STREAK], x + aside, y)
