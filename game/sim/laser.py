"""A beam that leans as the jet steers, and cuts through enemies."""

from game.engine.controls import Controls
from game.engine.maths import clamp, lerp
from game.sim.collisions import touches
from game.sim.enemies import attacks
from game.sim.score import destroy
from game.sim.space import distance_at, jet_distance
from game.sim.state import Beam, Thing, World
from game.sim.weapons import NOSE

BEAM_SWING = 30  # its far end leans by this times the jet's vx
BEAM_RADIUS = 3


def sweep_laser(world: World, controls: Controls) -> None:
    """While the laser fires, destroy every attacker on its beam."""
    jet, world.beam = world.jet, None
    if not (controls.fire and jet.timers["laser"]):
        return
    near = jet.x, jet_distance(world.scroll) + NOSE
    far = jet.x + BEAM_SWING * jet.vx, distance_at(0, world.scroll)
    world.beam = beam = Beam(*near, *far)
    for thing in list(world.things):
        x, distance = nearest_on(beam, thing)
        if thing.kind == "bridge":  # it spans the river, so always hit
            distance = clamp(thing.distance, near[1], far[1])
        if attacks(thing) and touches(thing, x, distance, BEAM_RADIUS):
            destroy(world, thing)


def nearest_on(beam: Beam, thing: Thing) -> tuple[float, float]:
    """The point of the beam that is closest to the thing."""
    across = beam.far_x - beam.x
    along = beam.far_distance - beam.distance
    shadow = (thing.x - beam.x) * across
    shadow += (thing.distance - beam.distance) * along
    t = clamp(shadow / (across * across + along * along), 0, 1)
    x = lerp(beam.x, beam.far_x, t)
    return x, lerp(beam.distance, beam.far_distance, t)
