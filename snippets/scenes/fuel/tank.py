"""A nearly empty tank, and three depots crossed at three speeds."""

from game.sim import fuel
from game.sim.state import World
from snippets.scene import Plot, Series, Trace, Watched
from snippets.scenes.kit.flight import Game
from snippets.scenes.kit.set_piece import Placed, SetPiece


class Tank(SetPiece):
    description = (
        "A jet that is low on fuel crosses three depots: at cruising speed, at full throttle "
        "and at its slowest. The gauge along the bottom rises at each."
    )
    seed = 7
    placed = [Placed("depot", 0, ahead) for ahead in (270, 760, 1130)]
    keys = "140, 125 faster, 195 slower"
    poster_tick = 100
    shown = ["fuel", "forward speed"]

    def arrange(self, world: World) -> None:
        super().arrange(world)
        world.jet.fuel = 20

    def watch(self, state: Game) -> Watched:
        return {"fuel": state.world.jet.fuel, **super().watch(state)}

    def plots(self, trace: Trace) -> list[Plot]:
        levels = {"warning": fuel.LOW_FUEL}
        return [Plot("Fuel", trace["tick"], [Series("fuel", trace["fuel"])], levels)]
