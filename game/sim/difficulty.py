"""How the river gets harder, and the limit to each change."""

WIDEST = 400  # pixels
NARROWING_DISTANCE = 6500


def river_width(distance: float) -> float:
    """The river's width, which narrows faster and faster to a limit."""
    t = min(1, distance / NARROWING_DISTANCE)
    return WIDEST * (0.94 - 0.60 * t * t)


LEVEL_DISTANCE = 900


def level_at(scroll: float) -> float:
    """How hard the game is here: it rises by 1 each LEVEL_DISTANCE."""
    return scroll / LEVEL_DISTANCE


MOST_HELICOPTERS = 0.6  # share of the enemies on the river
MOST_EXTRA_SPEED = 1.0  # pixels per tick
MOST_CROWDING = 40  # pixels taken off each gap


def helicopter_share(level: float) -> float:
    """The share of patrolling enemies that are helicopters."""
    return min(0.28 + 0.05 * level, MOST_HELICOPTERS)


def enemy_speed(level: float, roll: float) -> float:
    """A new enemy's pixels per tick. `roll` is random, 0 to 1."""
    return 1 + min(0.5 * level, MOST_EXTRA_SPEED) + 0.8 * roll


def spawn_gap(level: float, roll: float) -> float:
    """Pixels of river between one thing and the next."""
    return 120 + 120 * roll - min(10 * level, MOST_CROWDING)
