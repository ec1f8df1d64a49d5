"""The home page: the whole game, on the run that its demonstration takes apart."""

from game.engine.controls import Controls
from game.sim.pilot import gap
from snippets.scenes.kit.flight import Flight, Game

SPURT = range(195, 215)  # the ticks of full throttle
RANGE = 330  # pixels: any further, and a thing would be shot as soon as it is seen


class Title(Flight):
    description = (
        "Upriver. An amber jet flies up a winding river, past red ships and helicopters, "
        "fuel depots and bridges."
    )
    seed = 13
    ticks = 720
    poster_tick = 150

    def pilot(self, state: Game) -> Controls:
        """Shoots late, and opens the throttle once so that each line of `throttle` has a value."""
        world, keys = state.world, super().pilot(state)
        near = any(0 < gap(world, thing) < RANGE for thing in world.things if thing.kind != "depot")
        return keys._replace(fire=keys.fire and near, faster=world.phase_ticks in SPURT)
