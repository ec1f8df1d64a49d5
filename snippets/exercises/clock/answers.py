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

TICKS_AT = "snippets/exercises/clock/pace.py:ticks_at"
BANKED = """
real = min(elapsed_seconds * TICK_RATE, MAX_BACKLOG_TICKS)
clock.backlog += real * pace
ticks = int(clock.backlog)
clock.backlog -= ticks
return ticks
"""


def paced(body: str) -> Answer:
    return (Body(TICKS_AT, body),)


SECOND = Exercise(
    editors=(TICKS_AT,),
    check="check_pace",
    starter=(),
    solution=paced(BANKED),
    also_right=paced(
        """
        seconds = min(elapsed_seconds, MAX_BACKLOG_TICKS / TICK_RATE)
        return sum(ticks_due(clock, seconds * pace / 8) for _ in range(8))
        """
    ),
    wrong={
        "whole number": paced("return ticks_due(clock, elapsed_seconds) * pace"),
        "part of a tick is lost": paced("return int(elapsed_seconds * TICK_RATE * pace)"),
        "wrong way round": paced("return ticks_due(clock, elapsed_seconds / pace)"),
        "mistakes fast forward": paced("return ticks_due(clock, elapsed_seconds * pace)"),
        "hidden tab": paced(BANKED.replace("MAX_BACKLOG_TICKS", "1e9")),
        "would jump": paced(
            BANKED.replace("+= real * pace", "= pace and clock.backlog + real * pace")
        ),
    },
)
