"""Two ways to say where: distance up the river, and screen row."""

WIDTH = 480
HEIGHT = 640


def distance_at(screen_y: float, scroll: float) -> float:
    """How far up the river a row of the screen is."""
    return scroll + (HEIGHT - screen_y)


def screen_y_at(distance: float, scroll: float) -> float:
    """The row of the screen that shows a place on the river."""
    return HEIGHT - (distance - scroll)


JET_LEAD = 88  # pixels from the bottom of the screen to the jet


def jet_distance(scroll: float) -> float:
    """How far up the river the jet is: just ahead of `scroll`."""
    return scroll + JET_LEAD
