"""Every fact about a game of Lander. Down the screen is +y."""

from dataclasses import dataclass, field

from game.engine.phases import BaseWorld

WIDTH, HEIGHT = 480, 640


@dataclass
class Craft:
    x: float
    y: float
    vx: float = 0.0
    vy: float = 0.0
    tilt: float = 0.0  # radians clockwise from upright
    burning: bool = False
    parked_ticks: int = 0  # since it landed; 0 until it does


@dataclass(frozen=True)
class Pad:
    left: float
    right: float
    y: float
    worth: int  # what a landing's points are multiplied by

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2


@dataclass(frozen=True)
class Ground:
    posts: tuple[float, ...]  # its y, evenly spaced across the field
    pads: tuple[Pad, ...]


@dataclass(frozen=True)
class Award:
    """What one landing earns."""

    pad: int
    softness: int
    fuel: int


@dataclass
class World(BaseWorld):
    start: int  # the site that the game begins at
    ground: Ground
    craft: Craft
    last_pose: tuple[float, float, float]  # x, y and tilt a tick ago
    fuel: int  # ticks of thrust
    lives: int
    landings: int = 0
    award: Award = Award(0, 0, 0)  # for the latest landing
    cause_of_death: str = ""
    events: list[str] = field(default_factory=list)  # on this tick

    @property
    def site(self) -> int:
        return self.start + self.landings
