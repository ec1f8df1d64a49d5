from snippets.exercise import Answer, Exercise
from snippets.variant import Body, Change

RAMPS = "game/sim/difficulty.py"
SHARE, SPEED, GAP = (f"{RAMPS}:{name}" for name in ("helicopter_share", "enemy_speed", "spawn_gap"))


def gap(formula: str) -> Answer:
    return (Body(GAP, f"return {formula}"),)


def speed(formula: str) -> Answer:
    return (Body(SPEED, f"return {formula}"),)


EXERCISE = Exercise(
    editors=(f"{RAMPS}:MOST_HELICOPTERS..spawn_gap",),
    starter=(
        Change(f"{RAMPS}:MOST_HELICOPTERS..MOST_CROWDING", "# Your ceilings can go here.\n"),
        Body(SHARE, "return 0.28 + 0.05 * level"),
        *speed("1 + 0.5 * level + 0.8 * roll"),
        *gap("120 + 120 * roll - 10 * level"),
    ),
    solution=(),
    also_right=(
        Body(SHARE, "return 0.8 - 0.52 / (1 + level / 10)"),
        *speed("1 + 1.4 * level / (level + 3) + 0.8 * roll"),
        *gap("max(120 + 120 * roll - 10 * level, 70)"),
    ),
    wrong={
        "leaves too few ships": (
            Body(SHARE, "from math import log\nreturn 0.28 + 0.05 * log(1 + level)"),
        ),
        "cannot outrun it": speed("1 + min(0.5 * level, 2) + 0.8 * roll"),
        "things overlap": gap("max(120 + 120 * roll - 10 * level, 0)"),
        "should start where it did": gap("min(120 + 120 * roll - 10 * level, 80)"),
        "should still get harder": speed("1 + 0.8 * roll"),
        "should never get easier": gap("120 + 120 * roll - 10 * level % 50"),
        "should return a number": (Body(SHARE, "min(0.28 + 0.05 * level, 0.6)"),),
    },
)

LEVEL_AT = f"{RAMPS}:level_at"
RESTED = """
usual = scroll / LEVEL_DISTANCE
if scroll < 2400:
    return usual
past_bridge = scroll % 2400
return usual * min(1, past_bridge / 800)
"""


def rested(old: str = "", new: str = "") -> Answer:
    return (Body(LEVEL_AT, RESTED.replace(old, new)),)


SECOND = Exercise(
    editors=(LEVEL_AT,),
    check="check_rest",
    starter=(),
    solution=rested(),
    also_right=(
        Body(
            LEVEL_AT,
            """
            bridges, past = divmod(scroll, 2400)
            if bridges and past < 800:
                return (bridges * 2400 + 800) / 900 * (past / 800) ** 2
            return scroll / 900
            """,
        ),
    ),
    wrong={
        "mouth is not a bridge": rested("scroll < 2400", "False"),
        "the second bridge": rested("scroll % 2400", "scroll - 2400"),
        "not caught up": rested("usual * min(1, past_bridge / 800)", "past_bridge / 900"),
        "needs a ceiling": rested("min(1, past_bridge / 800)", "past_bridge / 800"),
        "all at once": rested("/ 800", "// 800"),
        "never fall": rested("past_bridge / 800", "past_bridge % 400 / 400 + past_bridge // 800"),
    },
)
