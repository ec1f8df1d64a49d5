"""The game loop. The page or window calls it once for each frame."""

from collections.abc import Callable

from game.engine.clock import TICK_RATE, Clock, ticks_due


def run_frame(
    clock: Clock,
    elapsed_seconds: float,
    update: Callable[[], None],
    draw: Callable[[float], None],
) -> None:
    """Play as many ticks as are due, then draw one picture."""
    for _ in range(ticks_due(clock, elapsed_seconds)):
        update()
    draw(clock.backlog)  # how far we are towards the next tick


def run_paced_frame(
    clock: Clock,
    elapsed_seconds: float,
    pace: Callable[[], float],
    update: Callable[[], None],
    draw: Callable[[float], None],
) -> None:
    """`run_frame`, for a game whose ticks can slow down the clock.

    When a tick changes the pace, the rest of the frame's time passes at
    the new one. Otherwise a slow screen would skip a short freeze.
    """
    old_pace = new_pace = pace()
    ticks_put_off = 0

    def update_or_put_off() -> None:
        nonlocal new_pace, ticks_put_off
        if new_pace == old_pace:
            update()
            new_pace = pace()
        else:
            ticks_put_off += 1

    def draw_or_go_on(blend: float) -> None:
        if new_pace == old_pace:
            draw(blend)
        else:
            ticks_left, clock.backlog = ticks_put_off + clock.backlog, 0
            seconds_left = ticks_left / TICK_RATE / old_pace
            run_paced_frame(clock, seconds_left, pace, update, draw)

    seconds = elapsed_seconds * old_pace
    run_frame(clock, seconds, update_or_put_off, draw_or_go_on)
