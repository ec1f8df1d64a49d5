from snippets.exercise import Answer, Exercise
from snippets.variant import Body, Change

TICKS_DUE = "game/engine/clock.py:ticks_due"
CAP = "    clock.backlog = min(clock.backlog, MAX_BACKLOG_TICKS)\n"


def written(body: str) -> Answer:
    return (Body(TICKS_DUE, body),)


def changed(old: str, new: str) -> Answer:
    return (Change(TICKS_DUE, new, old=old),)


EXERCISE = Exercise(
    editors=("game/engine/clock.py:TICK_RATE..ticks_due",),
    starter=written("return 1  # one tick a frame, however long the frame took"),
    solution=(),
    also_right=written(
        """
        owed = clock.backlog + TICK_RATE * elapsed_seconds
        ticks = 0
        while owed >= 1:
            owed, ticks = owed - 1, ticks + 1
        clock.backlog = owed
        return min(ticks, MAX_BACKLOG_TICKS)
        """
    ),
    wrong={
        "gets thrown away": written("return int(elapsed_seconds * TICK_RATE)"),
        "all at once": changed(CAP, ""),
        "more than one tick": changed("int(clock.backlog)", "min(1, int(clock.backlog))"),
        "still paying": written(
            """
            clock.backlog += elapsed_seconds * TICK_RATE
            ticks = min(int(clock.backlog), MAX_BACKLOG_TICKS)
            clock.backlog -= ticks
            return ticks
            """
        ),
        "paid out again": changed("    clock.backlog -= ticks\n", ""),
        "as its blend": changed("int(clock.backlog)", "round(clock.backlog)"),
        "a whole number": changed("int(clock.backlog)", "clock.backlog // 1"),
        "counting seconds": changed("elapsed_seconds * TICK_RATE", "elapsed_seconds"),
    },
)
