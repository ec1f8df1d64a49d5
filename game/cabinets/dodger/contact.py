"""What the car hits, just misses and picks up, and what that pays."""

from game.cabinets.dodger.state import (
    BLOCK_LENGTH,
    BLOCK_WIDTH,
    CAR_LENGTH,
    CAR_WIDTH,
    Car,
    Coin,
    Row,
    World,
    lane_x,
)
from game.engine.clock import TICK_RATE
from game.engine.phases import Phase, enter

REACH = (CAR_LENGTH + BLOCK_LENGTH) / 2  # any nearer, and they touch
NEAR_MISS_SECONDS = 0.16


def in_line(car: Car, row: Row) -> bool:
    """Would the car hit this row if it went straight on?"""
    reach = (CAR_WIDTH + BLOCK_WIDTH) / 2
    return any(abs(car.x - lane_x(n)) < reach for n in row.blocked)


def meet_rows(world: World) -> None:
    """Test the car against each row it has reached but not passed."""
    whisker = NEAR_MISS_SECONDS * TICK_RATE * world.speed
    for row in world.rows:
        if row.passed:
            continue
        ahead = row.distance - world.distance
        if ahead < REACH + whisker and in_line(world.car, row):
            row.close = True
            if ahead < REACH and enter(world, Phase.DYING):
                world.events.append("crash")
                return
        if ahead <= -REACH:
            pass_row(world, row)


ROW_POINTS = 10
NEAR_MISS_POINTS = 40  # times the streak
BEST_STREAK = 5


def pass_row(world: World, row: Row) -> None:
    row.passed = True
    world.rows_passed += 1
    world.streak = world.streak + 1 if row.close else 0
    world.score += ROW_POINTS + near_miss_points(world.streak)
    if row.close:
        world.events.append("near miss")


def near_miss_points(streak: int) -> int:
    return NEAR_MISS_POINTS * min(streak, BEST_STREAK)


COIN_POINTS = 25
COIN_RADIUS = 12


def take_coins(world: World) -> None:
    for coin in [c for c in world.coins if touching(world, c)]:
        world.coins.remove(coin)
        world.coins_taken += 1
        world.score += COIN_POINTS
        world.events.append("coin")


def touching(world: World, coin: Coin) -> bool:
    across = abs(world.car.x - lane_x(coin.lane)) - CAR_WIDTH / 2
    along = abs(world.distance - coin.distance) - CAR_LENGTH / 2
    return max(across, along) < COIN_RADIUS
