"""Falling wrecks and blasts, which can destroy other enemies."""

from game.sim.collisions import touches
from game.sim.enemies import is_craft
from game.sim.score import destroy
from game.sim.space import distance_at
from game.sim.state import Event, World, Wreck


def drop_wrecks(world: World) -> None:
    """Move each wreck, and remove it once it hits or times out."""
    for wreck in list(world.wrecks):
        wreck.climb -= wreck.gravity
        wreck.x += wreck.vx
        wreck.distance += wreck.climb
        wreck.ticks_left -= 1
        if strikes(world, wreck) or wreck.ticks_left <= 0:
            world.wrecks.remove(wreck)
            news = Event("spent", wreck.x, wreck.distance, wreck.kind)
            world.events.append(news)


def strikes(world: World, wreck: Wreck) -> bool:
    """Destroy the first enemy that the wreck touches, if any."""
    top = distance_at(0, world.scroll)
    for thing in world.things:
        near = touches(thing, wreck.x, wreck.distance, wreck.radius)
        if near and is_craft(thing) and thing.distance < top:
            destroy(world, thing, wreck.link + 1)
            return True
    return False
