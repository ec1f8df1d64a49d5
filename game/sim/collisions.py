"""What has run into what."""

from game.engine.maths import clamp
from game.sim.enemies import KINDS
from game.sim.jet import JET_RADIUS
from game.sim.phases import crash, report
from game.sim.river import banks_at
from game.sim.score import destroy
from game.sim.space import jet_distance
from game.sim.state import Bullet, Thing, World


def touches(
    thing: Thing, x: float, distance: float, radius: float
) -> bool:
    """Does a circle at (x, distance) overlap the thing?"""
    kind = KINDS[thing.kind]
    along = max(0, abs(distance - thing.distance) - kind.half_length)
    across = max(0, abs(x - thing.x) - kind.half_width)
    reach = kind.radius + radius
    return across * across + along * along < reach * reach


def hit_banks(world: World) -> None:
    """Push the jet back off the land, and crash it unless shielded."""
    jet = world.jet
    distance = jet_distance(world.scroll)
    left, right = banks_at(world.river.nodes, distance)
    safe_x = clamp(jet.x, left + JET_RADIUS, right - JET_RADIUS)
    if safe_x != jet.x:
        jet.x, jet.vx = safe_x, 0.0
        if jet.timers["shield"]:
            report(world, "scrape")
        else:
            crash(world, "bank")


def hit_things(world: World) -> None:
    """For each thing that the jet touches, run its kind's `touch`."""
    distance = jet_distance(world.scroll)
    for thing in list(world.things):
        if touches(thing, world.jet.x, distance, JET_RADIUS):
            KINDS[thing.kind].touch(world, thing)


BULLET_RADIUS = 4


def hits(bullet: Bullet, thing: Thing) -> bool:
    """Did the bullet touch the thing anywhere along its last move?"""
    path = bullet.last_distance, bullet.distance
    nearest = clamp(thing.distance, *path)
    return touches(thing, bullet.x, nearest, BULLET_RADIUS)


def land_bullets(world: World) -> None:
    """Let each bullet destroy the first thing it hits, and vanish."""
    for bullet in list(world.bullets):
        struck = [
            thing
            for thing in world.things
            if hits(bullet, thing) and KINDS[thing.kind].points
        ]
        if struck:
            world.bullets.remove(bullet)
            destroy(world, min(struck, key=lambda t: t.distance))
