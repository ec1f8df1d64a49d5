"""Ending a life, and telling the view what happened to the jet."""

from game.engine.phases import Phase, enter
from game.sim.space import jet_distance
from game.sim.state import Event, World


def crash(world: World, cause: str) -> None:
    """Take a life and start dying, unless the jet is already down."""
    if enter(world, Phase.DYING):
        world.lives -= 1
        world.cause_of_death = cause
        report(world, "crash", cause)


def report(world: World, name: str, detail: str = "") -> None:
    """Tell the view that something has happened to the jet."""
    distance = jet_distance(world.scroll)
    world.events.append(Event(name, world.jet.x, distance, detail))
