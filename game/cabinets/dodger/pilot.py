"""A driver that knows only what is on the screen."""

from game.cabinets.dodger.state import LANES, SIGHT, Row, World
from game.engine.controls import Controls


def pilot(world: World) -> Controls:
    """Tap left or right, towards the best lane through the next row."""
    row = next((row for row in world.rows if not row.passed), None)
    if row is None or row.distance > world.distance + SIGHT:
        return Controls()
    way, lane = best_way(world, row), world.car.lane
    return Controls(
        left=way < lane and not world.held.left,
        right=way > lane and not world.held.right,
    )


def best_way(world: World, row: Row) -> int:
    """The lane with the row's coins, or else the nearest open one."""
    for coin in world.coins:
        if coin.distance == row.distance:
            return coin.lane
    ways = [lane for lane in LANES if lane not in row.blocked]
    return min(ways, key=lambda lane: abs(lane - world.car.lane))
