from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from game.sim import difficulty
from snippets.exercise import Attempt, Failure
from snippets.scenes.difficulty.dial import LAST_SECOND, level_after

LEVELS = [tenth / 10 for tenth in range(300)] + [30, 50, 100, 300, 1000, 1e4, 1e30]
ROLLS = 0, 0.5, 1
SLACK = 1e-6


@dataclass(frozen=True)
class Ramp:
    name: str
    start: Callable[[float], float]  # its value at level 0, for a roll
    harder: int  # 1 if more is harder, -1 if less is
    least_change: float  # by level 30
    limit: float
    harm: str  # of passing the limit
    rolled: bool = True


RAMPS = [
    Ramp("helicopter_share", lambda _: 0.28, 1, 0.05, 0.9, "that leaves too few ships", False),
    Ramp("enemy_speed", lambda roll: 1 + 0.8 * roll, 1, 0.2, 3.255, "the jet cannot outrun it"),
    Ramp("spawn_gap", lambda roll: 120 + 120 * roll, -1, 10, 64, "things overlap"),
]


def check(attempt: Attempt) -> str:
    for ramp in RAMPS:
        for rule in starts_as_before, keeps_its_limit, gets_harder:
            rule(ramp)
    share, speed, gap = (value(ramp, LEVELS[-1], max(0, ramp.harder)) for ramp in RAMPS)
    return (
        f"Your river gets harder and then holds: {share:.0%} helicopters, "
        f"speeds of up to {speed:.3g}, and gaps of {gap:.0f} or more."
    )


def starts_as_before(ramp: Ramp) -> None:
    for roll in ROLLS:
        wanted, found = ramp.start(roll), value(ramp, 0, roll)
        if abs(found - wanted) > 0.01 * wanted:
            raise Failure(
                f"Each ramp should start where it did. `{call(ramp, 0, roll)}` was {wanted:.3g}, "
                f"and yours is {found:.3g}. Are `min` and `max` the right way round?"
            )


def keeps_its_limit(ramp: Ramp) -> None:
    def excess(level: float, roll: float) -> float:
        return ramp.harder * (value(ramp, level, roll) - ramp.limit)

    for level in LEVELS:
        for roll in ROLLS:
            if excess(level, roll) > SLACK:
                bound = "at most" if ramp.harder > 0 else "at least"
                seconds = level / level_after(1)
                where = f" On the plot, that is {seconds:.0f} seconds in."
                raise Failure(
                    f"`{ramp.name}` should be {bound} {ramp.limit:g}, but "
                    f"`{call(ramp, level, roll)}` is {value(ramp, level, roll):.4g}, and "
                    f"{ramp.harm}.{where if seconds <= LAST_SECOND else ''}"
                )


def gets_harder(ramp: Ramp) -> None:
    for roll in ROLLS:
        for earlier, later in pairwise(LEVELS):
            before, after = value(ramp, earlier, roll), value(ramp, later, roll)
            if ramp.harder * (after - before) < -SLACK:
                raise Failure(
                    f"A ramp should never get easier, but `{call(ramp, earlier, roll)}` is "
                    f"{before:.4g} and `{call(ramp, later, roll)}` is {after:.4g}."
                )
    first, last = value(ramp, 0, 0.5), value(ramp, 30, 0.5)
    if ramp.harder * (last - first) < ramp.least_change - SLACK:
        raise Failure(
            f"The game should still get harder. By level 30, `{ramp.name}` should have moved by "
            f"{ramp.least_change:g} or more, and yours goes from {first:.3g} to {last:.3g}."
        )


def value(ramp: Ramp, level: float, roll: float) -> float:
    found = getattr(difficulty, ramp.name)(*([level, roll] if ramp.rolled else [level]))
    if not isinstance(found, int | float) or found != found:
        raise Failure(f"`{call(ramp, level, roll)}` should return a number. Yours gives `{found}`.")
    return found


def call(ramp: Ramp, level: float, roll: float) -> str:
    return f"{ramp.name}(level={level:g}{f', roll={roll:g}' if ramp.rolled else ''})"
