from snippets.exercise import Answer, Exercise
from snippets.variant import Body, Change

CRASH, DYING = "game/sim/phases.py:crash", "game/sim/step.py:dying"
MOVE = "    move_things(world)\n"

EXERCISE = Exercise(
    editors=(CRASH, DYING),
    starter=(Body(CRASH, "pass"), Body(DYING, "pass")),
    solution=(),
    also_right=(
        Body(
            CRASH,
            """
            if world.phase != Phase.PLAYING:
                return
            report(world, "crash", cause)
            world.lives, world.cause_of_death = world.lives - 1, cause
            enter(world, Phase.DYING)
            """,
        ),
        Body(
            DYING,
            """
            move_things(world)
            advance(world, 1)
            if world.phase_ticks == DYING_TICKS:
                enter(world, Phase.PLAYING if world.lives else Phase.OVER)
                if world.lives:
                    respawn(world)
            """,
        ),
    ),
    wrong={
        "should cost one life": (
            Change(
                CRASH,
                old="if enter(world, Phase.DYING):",
                new="if enter(world, Phase.DYING) or True:",
            ),
        ),
        "is still dying": (Change(DYING, old="< DYING_TICKS", new="<= DYING_TICKS"),),
        "did not start from 0": (
            Change(
                CRASH,
                old="if enter(world, Phase.DYING):",
                new="if world.phase == Phase.PLAYING:\n        world.phase = Phase.DYING",
            ),
        ),
        "no explosion": (Change(CRASH, old='        report(world, "crash", cause)\n', new=""),),
        "should drift": (Change(DYING, old="max(0.6, 0.45 * world.speed)", new="0"),),
        "enemies should keep moving": (Change(DYING, old=MOVE, new=""),),
        "A wreck should not": (
            Change(
                DYING,
                old="move_things(world)",
                new="move_things(world)\n    shoot(world, controls)",
            ),
        ),
        "Call `respawn`": (Change(DYING, old="        respawn(world)\n", new=""),),
        "no lives left": (Change(DYING, old="world.lives > 0", new="world.lives >= 0"),),
        "starts the count again": (
            Change(DYING, old="enter(world, Phase.OVER)", new="world.phase = Phase.OVER"),
        ),
        "stay by the wreck": (Change(DYING, old="else:", new="else:\n        respawn(world)"),),
        "once a tick": (Change(DYING, old=MOVE, new=MOVE * 2),),
        "keys should do nothing": (
            Change(DYING, old=MOVE, new=MOVE + "    throttle(world, controls)\n"),
        ),
        "touch nothing": (Change(DYING, old=MOVE, new=MOVE + "    hit_things(world)\n"),),
        "with `advance`": (Change(DYING, old="advance(world, ", new="world.scroll += ("),),
        "keep the score": (Change(DYING, old=MOVE, new=MOVE + "    world.score = 0\n"),),
        "from DYING to DYING": (
            Change(
                CRASH,
                old="    if enter(",
                new="    if world.phase == Phase.DYING:\n        world.cause_of_death = cause\n"
                "    if enter(",
            ),
        ),
        "name the cause": (Change(CRASH, old='"crash", cause', new='"crash"'),),
    },
)

WORLD, BUTTONS = "game/engine/phases.py:BaseWorld", "game/engine/phases.py:answer_buttons"
FIELD = Change(WORLD, old="    score:", new="    pause_wanted: bool = False\n    score:")
KEPT = """\
    if world.phase == Phase.DYING:
        world.pause_wanted = world.pause_wanted or pause
    else:
        pause = pause or world.pause_wanted
        world.pause_wanted = False
"""


def before_match(lines: str) -> Answer:
    return FIELD, Change(
        BUTTONS, old="    match world.phase:", new=f"{lines}    match world.phase:"
    )


SECOND = Exercise(
    editors=(WORLD, BUTTONS),
    check="check_pause",
    starter=(),
    solution=before_match(KEPT),
    also_right=before_match(
        "    if world.pause_wanted and world.phase != Phase.DYING:\n"
        "        world.pause_wanted = False\n"
        "        enter(world, Phase.PAUSED)\n"
        "        return\n"
        "    world.pause_wanted |= pause and world.phase == Phase.DYING\n"
    ),
    wrong={
        "has been forgotten": before_match(KEPT.replace("world.pause_wanted or pause", "pause")),
        "used only once": before_match(KEPT.replace("        world.pause_wanted = False\n", "")),
        "the next game": before_match(KEPT.replace("else:", "elif world.phase == Phase.PLAYING:")),
        "play out": before_match(
            "    if pause:\n        world.phase = Phase.PAUSED\n        return\n"
        ),
        "nobody asked": before_match(KEPT.replace("world.pause_wanted or pause", "True")),
        "as it did before": before_match(KEPT.replace("pause or world", "world")),
        "outside the world": (
            Change(BUTTONS, old="def answer", new="wanted = False\n\n\ndef answer"),
            *before_match("    global wanted\n" + KEPT.replace("world.pause_wanted", "wanted")),
        ),
    },
)
