"""Every fact about a game in progress, as plain data."""

from collections import Counter
from dataclasses import dataclass, field

from game.engine.phases import BaseWorld
from game.engine.rng import Stream


@dataclass
class Node:
    """The river's centre and width at one distance along it."""

    distance: float
    centre: float
    half_width: float


@dataclass
class River:
    """The nodes near the screen, and what is needed to make more."""

    nodes: list[Node]
    rng: Stream
    heading: int = 1  # the way it is wandering: -1 left, 1 right


@dataclass
class Jet:
    """The player's aircraft. `vx` is its sideways speed."""

    x: float
    fuel: float
    vx: float = 0.0
    last_x: float = 0.0  # a tick ago, for drawing between ticks
    # Ticks left on each named timer; 0 for one that is not running.
    timers: Counter[str] = field(default_factory=Counter)


@dataclass
class Thing:
    """An enemy, a depot, a pickup or a bridge."""

    kind: str
    x: float
    distance: float
    vx: float = 0.0
    age_ticks: int = 0
    last_x: float = 0.0


@dataclass
class Bullet:
    """A shot from the jet's gun, on its way up the river."""

    x: float
    distance: float
    last_distance: float


@dataclass
class Beam:
    """The laser: a line from the jet to the top of the screen."""

    x: float
    distance: float
    far_x: float
    far_distance: float


@dataclass
class Wreck:
    """A diving aircraft, or the blast of a depot."""

    kind: str
    x: float
    distance: float
    link: int  # its place in a chain: 1 if the player shot it
    vx: float = 0.0
    climb: float = 0.0  # pixels per tick, up the river
    gravity: float = 0.0
    radius: float = 0.0
    ticks_left: int = 0


@dataclass
class Spawner:
    """Remembers where the next thing goes, and which kinds are due."""

    rng: Stream
    next_distance: float
    last_depot: float
    next_bridge: float
    mood_seed: int
    dealt: int = 0
    credit: dict[str, float] = field(default_factory=dict)


@dataclass
class Event:
    """Something that happened on this tick, for the view to show."""

    name: str
    x: float
    distance: float
    detail: str = ""
    points: int = 0


@dataclass
class World(BaseWorld):
    """The whole game at one moment. The rules change only this."""

    start: int
    river: River
    spawner: Spawner
    jet: Jet
    scroll: float  # distance of the bottom of the screen
    last_scroll: float
    speed: float
    checkpoint: float
    lives: int
    cause_of_death: str = ""
    things: list[Thing] = field(default_factory=list)
    bullets: list[Bullet] = field(default_factory=list)
    wrecks: list[Wreck] = field(default_factory=list)
    beam: Beam | None = None
    events: list[Event] = field(default_factory=list)
