"""What the view knows as it draws one picture."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.show import BaseShow
from game.sim.state import World


@dataclass
class Caption:
    words: str
    x: float
    distance: float
    born_tick: int


@dataclass
class Show(BaseShow):
    """What the view remembers between pictures, such as sparks.

    A particle's y is minus its distance up the river, so that y
    grows downwards, as it does on the screen.
    """

    captions: list[Caption] = field(default_factory=list)
    clear_radius: float = 700  # speed lines stay outside this


class Frame(NamedTuple):
    """Everything that a layer needs in order to draw itself."""

    world: World
    show: Show
    blend: float  # how far from the last tick towards this one
    scroll: float  # the camera, at that instant
    ticks: float  # the time, for whatever sways or glints
