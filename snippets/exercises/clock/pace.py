from game.engine.clock import MAX_BACKLOG_TICKS, TICK_RATE, Clock, ticks_due  # noqa: F401


def ticks_at(clock: Clock, elapsed_seconds: float, pace: float) -> int:
    """The ticks to run, if game time passes `pace` times as fast."""
    return int(ticks_due(clock, elapsed_seconds) * pace)
