from game.sim.jet import CRUISE, FULL_THROTTLE, SLOWEST
from snippets.scene import Plot, Series, Trace
from snippets.scenes.fuel import burn_at
from snippets.scenes.kit.flight import EmptyRiver

LEAST_EXTRA = 0.1  # of the price of a pixel at cruise
CRUISING, HURRYING, CRAWLING = 60, 190, 320  # ticks of the scene's run


class Proving(EmptyRiver):
    description = "The jet cruises, then goes to full throttle, then slows right down."
    seed = 7
    keys = "80, 130 faster, 130 slower"
    poster_tick = HURRYING
    shown = ["fuel", "forward speed"]

    def plots(self, trace: Trace) -> list[Plot]:
        speeds = [SLOWEST + (FULL_THROTTLE - SLOWEST) * step / 31 for step in range(32)]
        prices = Series("fuel", [1000 * price_at(speed) for speed in speeds])
        goal = {"goal at full throttle": 1000 * price_at(CRUISE) * (1 + LEAST_EXTRA)}
        return [Plot("Fuel for 1,000 pixels", speeds, [prices], goal, "forward speed", "speed")]


def price_at(speed: float) -> float:
    """The fuel for one pixel of river."""
    return burn_at(speed) / speed
