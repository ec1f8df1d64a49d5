"""An endless river, from a dozen nodes and a blend between them."""

from bisect import bisect
from operator import attrgetter

from game.engine.maths import clamp, lerp
from game.engine.rng import between, roll, stream
from game.sim.difficulty import river_width
from game.sim.space import HEIGHT, WIDTH
from game.sim.state import Node, River


def ease(t: float) -> float:
    """Bend t, from 0 to 1, into an S that starts and ends gently."""
    return t * t * (3 - 2 * t)


def banks_at(nodes: list[Node], distance: float) -> tuple[float, float]:
    """The x of the left bank and of the right bank."""
    below, above = nodes_around(nodes, distance)
    t = (distance - below.distance) / (above.distance - below.distance)
    share = ease(clamp(t, 0, 1))
    centre = lerp(below.centre, above.centre, share)
    half_width = lerp(below.half_width, above.half_width, share)
    return centre - half_width, centre + half_width


DISTANCE = attrgetter("distance")


def nodes_around(
    nodes: list[Node], distance: float
) -> tuple[Node, Node]:
    """The nodes on either side of a distance, or the nearest two."""
    above = bisect(nodes, distance, 1, len(nodes) - 1, key=DISTANCE)
    return nodes[above - 1], nodes[above]


# Every bend can be flown by a jet this quick. They are copies, so a
# change to the handling can be tried on the very same river.
FAIR_SIDEWAYS_SPEED = 3.255
FAIR_FORWARD_SPEED = 4.6
FAIR_LAG_TICKS = 5.75


def widest_shift(spacing: float) -> float:
    """How far the centre may move, if the jet is to keep up."""
    ticks = spacing / FAIR_FORWARD_SPEED
    lag = FAIR_LAG_TICKS / ticks
    return FAIR_SIDEWAYS_SPEED * ticks / (1.5 * (1 + 4 * lag * lag))


NEAREST_NODE = 60
FURTHEST_NODE = 120
TURN_CHANCE = 0.25
SHORE = 24  # pixels of land that always show


def next_node(river: River) -> Node:
    """Make a node a little further up, and a little to one side."""
    last = river.nodes[-1]
    spacing = between(river.rng, NEAREST_NODE, FURTHEST_NODE)
    half_width = river_width(last.distance + spacing) / 2
    shift = widest_shift(spacing) * between(river.rng, 0.6, 1)
    wish = last.centre + river.heading * shift
    edge = SHORE + half_width
    centre = clamp(wish, edge, WIDTH - edge)
    if roll(river.rng) < TURN_CHANCE or centre != wish:
        river.heading = -river.heading
    return Node(last.distance + spacing, centre, half_width)


MADE_AHEAD = 240  # pixels past the top of the screen
KEPT_BEHIND = 80  # pixels past the bottom


def flow(river: River, scroll: float) -> None:
    """Add nodes ahead of the screen, and drop those behind it."""
    nodes = river.nodes
    while nodes[-1].distance < scroll + HEIGHT + MADE_AHEAD:
        nodes.append(next_node(river))
    while len(nodes) > 3 and nodes[1].distance < scroll - KEPT_BEHIND:
        del nodes[0]


def new_river(seed: int, scroll: float) -> River:
    """The seed's river, built from its start up to the screen."""
    mouth = Node(-KEPT_BEHIND, WIDTH / 2, river_width(0) / 2)
    river = River([mouth], stream(seed, "river"))
    flow(river, scroll)
    return river
