"""A short flight for each recipe, in which it shows at once."""

from game.sim.state import World
from snippets.scenes.kit.piloted import Piloted
from snippets.scenes.kit.set_piece import Placed, SetPiece


class Sample(SetPiece):
    ghosted = False  # a recipe adds something, and there is nothing to compare that with


class Hunted(Sample):
    description = "The jet swerves, then fires. Once there are hunters, one follows it about."
    placed = Placed("hunter", 100, 530), Placed("ship", -130, 420, 0.3)
    keys = "5, 25 left slower, 45 slower, 30 right slower, 85 slower, 50 fire"
    poster_tick = 60
    goes_round = True


class Salvage(Sample):
    description = "The jet sinks two ships, and flies over the places where they were."
    placed = Placed("ship", 0, 270), Placed("ship", 0, 470)
    keys = "50 fire, 160"
    poster_tick = 60
    shown = ("score",)


class Voyage(Piloted):
    description = "The pilot flies up to the first bridge, and on into the second stage."
    ghosted = False
    start = 1750
    ticks = 300


class LastOfTheLaser(Sample):
    description = "The jet fires its laser until that runs out, and the gun takes over."
    audible = True
    keys = "150 fire"
    poster_tick = 30

    def arrange(self, world: World) -> None:
        super().arrange(world)
        world.jet.timers["laser"] = 60


class DoubleTap(Sample):
    description = "The player taps the brake twice, with a ship dead ahead."
    placed = (Placed("ship", 0, 260),)
    keys = "35, 5 slower, 5, 5 slower, 110"
    poster_tick = 60
    shown = "fuel", "lives"


class Border(Voyage):
    start = 1830
    ticks = 220
    poster_tick = 100


class Finish(Sample):
    description = "The jet shoots down the third bridge."
    start = 6700
    placed = (Placed("bridge", 0, 412),)
    keys = "30, 10 fire"
    ticks = 150
    poster_tick = 30
    shown = ("phase",)
