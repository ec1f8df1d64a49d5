from game.sim.river import banks_at
from game.sim.state import Node


def straight_lane(
    nodes: list[Node],
    near: float,
    far: float,
) -> tuple[float, float]:
    """The least and most x that are water all the way, near to far."""
    return banks_at(nodes, near)
