"""What is asked of any kind of thing that the reader adds to the river."""

from game.sim.enemies import KINDS
from game.sim.launch import new_world
from game.sim.space import jet_distance
from game.sim.state import Thing
from snippets.exercise import Failure


def need_kind(name: str) -> None:
    if name not in KINDS:
        raise Failure(f'`KINDS` should have an entry called `"{name}"`. It has {", ".join(KINDS)}.')


def judge_harm(name: str) -> None:
    world = new_world(1)
    world.things.append(thing := Thing(name, world.jet.x, jet_distance(world.scroll)))
    KINDS[name].touch(world, thing)
    if world.cause_of_death != name:
        raise Failure(f"Touching a {name} should bring the jet down, but yours does no harm.")
