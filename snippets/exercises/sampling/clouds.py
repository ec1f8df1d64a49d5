from math import ceil, floor  # noqa: F401

from game.sim.space import HEIGHT

CLOUD_GAP = 180
CLOUD_SPEED = 1.5
MARGIN = 60


def cloud_rows(scroll: float) -> dict[int, float]:
    """The row of each cloud that is in sight, by its number."""
    offset = scroll * CLOUD_SPEED % CLOUD_GAP
    return {n: HEIGHT + offset - n * CLOUD_GAP for n in range(5)}
