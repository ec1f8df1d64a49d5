"""Upriver, opening on things that the scene has placed. The spawner takes over beyond them."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from game.engine.controls import Controls
from game.sim.enemies import KINDS
from game.sim.space import jet_distance
from game.sim.spawning import HEAD_START, new_spawner
from game.sim.state import Thing, World
from snippets.scenes.kit.flight import Flight, Game

MOST_TRACKS = 400


class Placed(NamedTuple):
    """A thing, and where it starts in relation to the jet."""

    kind: str
    across: float
    ahead: float
    vx: float = 0.0


class Track(NamedTuple):
    """A circle left on the water, where something has been."""

    x: float
    distance: float
    radius: float
    stride: float = 0.0  # how far up the river it came on that tick


@dataclass
class Tracked(Game):
    tracks: deque[Track] = field(default_factory=lambda: deque(maxlen=MOST_TRACKS))


def tracks(state: Game) -> deque[Track]:
    return cast(Tracked, state).tracks


class SetPiece(Flight):
    cabinet_name = ""
    placed: Sequence[Placed] = ()
    length = 1500  # pixels of river that the spawner leaves alone

    def begin(self, seed: int, start: int) -> Game:
        game = super().begin(seed, start)
        self.arrange(game.world)
        return Tracked(game.world, game.show)

    def arrange(self, world: World) -> None:
        """Set the piece up: at the start, and for each new life that begins there."""
        world.spawner = new_spawner(world.seed, world.scroll + self.length - HEAD_START)
        for kind, across, ahead, vx in self.placed:
            x, distance = world.jet.x + across, jet_distance(world.scroll) + ahead
            if kind in KINDS:  # it may be one that the reader has yet to add
                world.things.append(Thing(kind, x, distance, vx, last_x=x))

    def update(self, state: Game, controls: Controls) -> None:
        world, jet = state.world, state.world.jet
        super().update(state, controls)
        if world.jet is not jet:
            tracks(state).clear()
            self.new_life(world)

    def new_life(self, world: World) -> None:
        if world.checkpoint == world.start:
            self.arrange(world)
