from game.engine.controls import Controls
from game.sim.jet import steer
from game.sim.state import Jet
from snippets.exercise import Attempt, Failure
from snippets.exercises.feel.scene import LETS_GO

TOP_SPEED, TOLERANCE = 3.255, 0.1
LEAST_SLIDE = 45  # pixels; the real jet slides 17
LEAST_WIND_UP = 20  # ticks to nine tenths of its top speed; the real jet takes 14


def check(attempt: Attempt) -> str:
    for side in Controls(right=True), Controls(left=True):
        speeds = moves(jet := Jet(x=0, fuel=0), side, 600)
        coasting = moves(jet, Controls(), 600)
        top, slide = speeds[-1], sum(coasting)
        if abs(top - TOP_SPEED) > TOLERANCE:
            than = "faster" if top > TOP_SPEED else "slower"
            raise Failure(
                f"Holding a key should top out at {TOP_SPEED} pixels a tick. "
                f"Your jet tops out at {top:.2f}, which is {than} than before.",
                LETS_GO,
            )
        if abs(coasting[-1]) > 0.05:
            raise Failure(
                "Even ice has some friction, but ten seconds after the key is let go your jet "
                f"still moves {coasting[-1]:.2f} pixels a tick: it never comes to rest.",
                LETS_GO + 30,
            )
        if slide < LEAST_SLIDE:
            raise Failure(
                f"On ice the jet should slide at least {LEAST_SLIDE} pixels once the key is "
                f"let go. Yours slides {slide:.0f}.",
                LETS_GO + 15,
            )
        wind_up = next(tick for tick, speed in enumerate(speeds, 1) if speed >= 0.9 * top)
        if wind_up < LEAST_WIND_UP:
            raise Failure(
                f"On ice it should take at least {LEAST_WIND_UP} ticks to get up to speed. "
                f"Yours takes {wind_up}: it slides, but it sets off just as briskly. "
                "Is the clamp doing the work that the acceleration should?",
                wind_up,
            )
    return (
        f"Your jet tops out at {top:.2f} pixels a tick, as before, and slides {slide:.0f} pixels."
    )


def moves(jet: Jet, controls: Controls, ticks: int) -> list[float]:
    """How far the jet goes on each tick, in the direction in which it was last steered."""
    way, found = controls.sideways or (1 if jet.x > 0 else -1), []
    for _ in range(ticks):
        before = jet.x
        steer(jet, controls)
        found.append(way * (jet.x - before))
    return found
