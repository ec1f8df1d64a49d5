from itertools import pairwise

from game.engine.controls import Controls
from game.sim.enemies import KINDS
from game.sim.launch import new_world
from game.sim.river import banks_at
from game.sim.step import step
from snippets.exercise import Attempt, Failure
from snippets.exercises.new_kinds import judge_harm, need_kind
from snippets.exercises.weaver.scene import NAME, Audition, release
from snippets.scenes.randomness.ledger import dealt_ahead

DEALS, LEAST_SHARE, MOST_SHARE = 200, 0.05, 0.4
WATCHED_TICKS = 360
LEAST_SWING, MOST_SPEED = 40, 8
SMOOTH = 0.3  # the share of its top speed that it may gain or lose in a tick
NARROWS = 6750  # where the river is narrowest, and far from the middle of the screen


def check(attempt: Attempt) -> str:
    need_kind(NAME)
    swings = [weaves(start, side) for start in (0, NARROWS) for side in (1, -1)]
    if not KINDS[NAME].points:
        raise Failure("A weaver should be worth points. Bullets pass through what is worth none.")
    judge_harm(NAME)
    count = sum(dealt.kind == NAME for dealt in dealt_ahead(1, NARROWS, DEALS))
    if not count:
        raise Failure("It weaves, but the spawner never deals one. Give it a share in `targets`.")
    if not LEAST_SHARE <= count / DEALS <= MOST_SHARE:
        raise Failure(
            f"From {LEAST_SHARE:.0%} to {MOST_SHARE:.0%} of the things on the river should be "
            f"weavers. Of {DEALS} things, {count} were."
        )
    return (
        f"Your weaver swings across {swings[0]:.0f} pixels, and is {count} of every {DEALS} things."
    )


def weaves(start: int, side: int) -> float:
    """Watch one weaver go by, and return the width of its swing."""
    world = new_world(Audition.seed, start)
    weaver, xs = release(world, side), []
    left, right = banks_at(world.river.nodes, weaver.distance)

    def failure(message: str, tick: int) -> Failure:
        run = (Audition.seed, start, "") if start else None
        return Failure(message, tick, run) if side > 0 else Failure(message)

    for tick in range(1, WATCHED_TICKS + 1):
        world.things, world.jet.timers["shield"] = [weaver], 2
        step(world, Controls(slower=True))
        xs.append(weaver.x)
        if not left < weaver.x < right:
            raise failure(
                f"A weaver should stay between the banks, here {left:.0f} and {right:.0f}. "
                f"On tick {tick} yours runs aground, at {weaver.x:.0f}. It may start "
                "beside a bank, and the river wanders, so swing it about the middle of the banks.",
                tick,
            )
    speeds = [b - a for a, b in pairwise(xs)]
    swing, top = max(xs) - min(xs), max(map(abs, speeds))
    if swing < LEAST_SWING:
        raise failure(
            f"A weaver should swing across {LEAST_SWING} pixels or more. Yours hardly moves: "
            f"it covers {swing:.0f}.",
            Audition.poster_tick,
        )
    if top > MOST_SPEED:
        raise failure(
            f"A weaver should move at most {MOST_SPEED} pixels a tick. At {top:.0f}, yours is a "
            "blur. A sine goes right round in an angle of 6.28, so divide the age by something.",
            Audition.poster_tick,
        )
    for tick, (before, after) in enumerate(pairwise(speeds), 3):
        if abs(after - before) > SMOOTH * top:
            raise failure(
                "A weaver should slow down into each turn, as a sine does. Yours bounces: its "
                f"speed goes from {before:z.1f} to {after:z.1f} in one tick.",
                tick,
            )
    ways = [speed > 0 for speed in speeds if speed]
    if (turns := sum(a != b for a, b in pairwise(ways))) < 2:
        raise failure(
            f"A weaver should turn at least twice in six seconds. Your count of turns is {turns}.",
            WATCHED_TICKS,
        )
    return swing
