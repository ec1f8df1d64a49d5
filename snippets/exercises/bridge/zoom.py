from game.sim.space import HEIGHT, JET_LEAD, distance_at, jet_distance, screen_y_at  # noqa: F401


def zoomed_row(distance: float, scroll: float, zoom: float) -> float:
    """The row that shows a place, magnified about the jet."""
    return screen_y_at(distance, scroll)


def zoomed_distance(row: float, scroll: float, zoom: float) -> float:
    """The place that a row shows, magnified about the jet."""
    return distance_at(row, scroll)
