from itertools import pairwise

from game.sim.space import HEIGHT
from game.view import terrain
from snippets.exercise import Attempt, Failure
from snippets.exercises.sampling.scene import Bench
from snippets.runtime import guard
from snippets.scenes.shimmer.banks import START
from snippets.scenes.shimmer.wobble import ROUNDING, step_of

STEPS = 48, 8, 43, 4  # the scene's, the game's, an awkward one, and the least on the slider
SCROLLS = [0.0, *(START + 2.7 * tick for tick in range(40)), 250_000.3]
MOST_SPARE_ROWS = 12
NUDGE = 1.3  # less than half of any step, so that it is plain which row went where


def check(attempt: Attempt) -> str:
    for judge in judge_spacing, judge_motion, judge_reach:
        for step in STEPS:
            with step_of(step):
                for scroll in SCROLLS:
                    judge(step, scroll)
    return (
        f"At each of {len(STEPS)} steps your rows cover the screen and keep to their places "
        "on the river, to within a millionth of a pixel."
    )


def rows_at(scroll: float) -> list[float]:
    guard.refill()
    rows = terrain.sample_rows(scroll)
    if not (isinstance(rows, list | tuple | range) and len(rows) > 1):
        raise Failure(
            "`sample_rows` should return a list of numbers, one for each row. "
            f"Yours returns {'too few' if isinstance(rows, list) else type(rows).__name__}."
        )
    return sorted(rows) if rows[0] > rows[-1] else list(rows)


def judge_spacing(step: int, scroll: float) -> None:
    for above, below in pairwise(rows_at(scroll)):
        if abs(below - above - step) > ROUNDING:
            raise Failure(
                f"The rows should be in order and one step apart. With `SAMPLE_STEP` at {step}, "
                f"yours go from {above:.1f} to {below:.1f}."
            )


def judge_motion(step: int, scroll: float) -> None:
    moved = (rows_at(scroll + NUDGE)[0] - rows_at(scroll)[0] + step / 2) % step - step / 2
    if abs(moved - NUDGE) < ROUNDING:
        return
    if abs(moved) < ROUNDING:
        fault = "Yours stand still, so the river slides under them."
    elif abs(moved + NUDGE) < ROUNDING:
        fault = "Yours move as far, but the wrong way: up the screen."
    else:
        fault = (
            f"With `SAMPLE_STEP` at {step}, yours move {moved:.2f}. Is something rounding "
            "`scroll`, scaling it, or wrapping it at another step?"
        )
    raise Failure(
        f"When `scroll` grows by {NUDGE}, the land moves {NUDGE} pixels down the screen, "
        f"and so should the rows. {fault}",
        Bench.poster_tick,
    )


def judge_reach(step: int, scroll: float) -> None:
    rows, top, bottom = rows_at(scroll), -terrain.OVERFILL, HEIGHT + terrain.OVERFILL
    when = f"With a step of {step} and `scroll` at {scroll:,.1f}"
    if rows[0] > top + ROUNDING:
        raise Failure(
            f"The first row should be at {top} or less. {when}, yours is at {rows[0]:.1f}, "
            "which can leave a bare strip at the top."
        )
    if rows[-1] < bottom - ROUNDING:
        raise Failure(
            f"The last row should be at {bottom} or more. {when}, yours is at {rows[-1]:.1f}, "
            "which can leave a bare strip at the bottom."
        )
    if (spare := sum(not top <= row <= bottom for row in rows)) > MOST_SPARE_ROWS:
        raise Failure(
            f"A few spare rows are fine, up to {MOST_SPARE_ROWS}. {when}, you ask for {spare} "
            "that are never seen, and each one costs time on every frame."
        )
