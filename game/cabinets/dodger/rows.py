"""Lays rows of blocks ahead of the car, and coins through the gaps."""

from game.cabinets.dodger.driving import (
    LANE_CHANGE_SECONDS,
    ramp,
    speed_at,
)
from game.cabinets.dodger.state import (
    BLOCK_LENGTH,
    CAR_LENGTH,
    HEIGHT,
    LANES,
    SIGHT,
    Coin,
    Row,
    World,
)
from game.engine.clock import TICK_RATE
from game.engine.maths import lerp
from game.engine.rng import Stream, between, roll

REACTION_SECONDS = 0.32


def row_spacing(speed: float) -> float:
    """The least gap between rows that leaves time to cross the road."""
    crossing = (len(LANES) - 1) * LANE_CHANGE_SECONDS
    ticks = (REACTION_SECONDS + crossing) * TICK_RATE
    return CAR_LENGTH + BLOCK_LENGTH + ticks * speed


FIRST_ROW = 700
MOST_SLACK = 1.35  # times the least spacing


def lay_rows(world: World) -> None:
    """Keep a row beyond the top of the picture; drop those behind."""
    if not world.rows:
        lay_row(world, world.distance + FIRST_ROW)
    last = world.rows[-1].distance
    if last < world.distance + SIGHT + BLOCK_LENGTH:
        # The car will be going faster by the time that it gets there.
        arrival = world.ticks + 2 * SIGHT / world.speed
        least = row_spacing(speed_at(arrival))
        lay_row(world, last + least * between(world.rng, 1, MOST_SLACK))
    behind = world.distance + SIGHT - HEIGHT - BLOCK_LENGTH
    world.rows = [row for row in world.rows if row.distance > behind]
    world.coins = [c for c in world.coins if c.distance > behind]


FIRST_PAIR_CHANCE, LAST_PAIR_CHANCE = 0.3, 0.8
COIN_CHANCE = 0.55
COIN_OFFSETS = -44, 0, 44


def lay_row(world: World, distance: float) -> None:
    """Add a row of blocks, choosing its open lane first."""
    rng = world.rng
    way = any_of(rng, list(LANES))
    blocked = [lane for lane in LANES if lane != way]
    pair = lerp(FIRST_PAIR_CHANCE, LAST_PAIR_CHANCE, ramp(world.ticks))
    if roll(rng) >= pair:
        blocked = [any_of(rng, blocked)]
    world.rows.append(Row(distance, blocked))
    if roll(rng) < COIN_CHANCE:
        world.coins += [Coin(distance + by, way) for by in COIN_OFFSETS]


def any_of(rng: Stream, lanes: list[int]) -> int:
    return lanes[int(roll(rng) * len(lanes))]
