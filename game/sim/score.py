"""Destroying a thing, and scoring for it."""

from game.sim.enemies import KINDS
from game.sim.phases import report
from game.sim.state import Event, Thing, World
from game.sim.wrecks import leave_wreck

EXTRA_LIFE_POINTS = 10_000


def destroy(world: World, thing: Thing, link: int = 1) -> None:
    """Remove the thing, and score its points times `link`.

    `link` is its place in a chain of wrecks: 1 if the player hit it.
    """
    world.things.remove(thing)
    points = KINDS[thing.kind].points * link
    award(world, points)
    leave_wreck(world, thing, link)
    if thing.kind == "bridge":
        world.checkpoint = thing.distance
    where = thing.x, thing.distance
    world.events.append(Event("destroyed", *where, thing.kind, points))


def award(world: World, points: int) -> None:
    """Add to the score, with a life for every EXTRA_LIFE_POINTS."""
    before = world.score // EXTRA_LIFE_POINTS
    world.score += points
    if earned := world.score // EXTRA_LIFE_POINTS - before:
        world.lives += earned
        report(world, "extra life")
