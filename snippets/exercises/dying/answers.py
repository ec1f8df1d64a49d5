from snippets.exercise import Exercise
from snippets.variant import Body, Change

CRASH, DYING = "game/sim/phases.py:crash", "game/sim/step.py:dying"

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
        "is still dying": (Body(DYING, "advance(world, 1)\nmove_things(world)"),),
        "did not start from 0": (
            Change(
                CRASH,
                old="if enter(world, Phase.DYING):",
                new="if world.phase == Phase.PLAYING:\n        world.phase = Phase.DYING",
            ),
        ),
        "no explosion": (Change(CRASH, old='        report(world, "crash", cause)\n', new=""),),
        "should drift": (Change(DYING, old="max(0.6, 0.45 * world.speed)", new="0"),),
        "enemies should keep moving": (Change(DYING, old="    move_things(world)\n", new=""),),
        "A wreck should not": (
            Change(
                DYING,
                old="move_things(world)",
                new="move_things(world)\n    shoot(world, controls)",
            ),
        ),
        "Call `respawn`": (Change(DYING, old="        respawn(world)\n", new=""),),
        "no lives left": (Change(DYING, old="world.lives > 0", new="world.lives >= 0"),),
        "name the cause": (Change(CRASH, old='"crash", cause', new='"crash"'),),
    },
)
