"""Other ways to die: two rival designs, and changes to the table of transitions."""

from snippets.variant import Body, Change, Variant

CRASH, FLY = "game/sim/phases.py:crash", "game/sim/step.py:fly"
TABLE = "game/engine/phases.py:TRANSITIONS"

AN_EVENT = Variant(
    "Death is an event",
    (
        Body(
            CRASH,
            """
            from game.sim.launch import respawn

            world.lives -= 1
            world.cause_of_death = cause
            report(world, "crash", cause)
            if world.lives > 0:
                respawn(world)
            else:
                world.phase = Phase.OVER
            """,
        ),
    ),
    measure="ticks of wreck seen",
)

A_FLAG = Variant(
    "Death is a flag",
    (
        Change(
            "game/sim/state.py:World.lives",
            "    lives: int\n    dead: bool = False\n    dead_ticks: int = 0\n",
        ),
        Body(
            CRASH,
            """
            world.dead, world.dead_ticks = True, 0
            world.lives -= 1
            world.cause_of_death = cause
            report(world, "crash", cause)
            """,
        ),
        Change(
            FLY,
            old="    steer(world.jet, controls)\n    throttle(world, controls)\n",
            new="    if not world.dead:\n"
            "        steer(world.jet, controls)\n"
            "        throttle(world, controls)\n",
        ),
        Change(
            FLY,
            old="    hit_banks(world)\n    hit_things(world)\n    burn_fuel(world)\n",
            new="    if not world.dead:\n"
            "        hit_banks(world)\n"
            "        hit_things(world)\n"
            "        burn_fuel(world)\n"
            "    elif world.dead_ticks < DYING_TICKS:\n"
            "        world.dead_ticks += 1\n"
            "    else:\n"
            "        world.dead = False\n"
            "        respawn(world)\n"
            "        if world.lives <= 0:\n"
            "            world.phase = Phase.OVER\n",
        ),
        Change(
            "game/view/player.py:draw_jet",
            old="world.phase in (Phase.DYING, Phase.OVER)",
            new="world.dead or world.phase == Phase.OVER",
        ),
    ),
    measure="score",
)


def row_change(title: str, old: str, new: str) -> Variant:
    return Variant(title, (Change(TABLE, old=old, new=new),))


DYING_ROW = "[Phase.PLAYING, Phase.OVER]"
DIE_TWICE = row_change("Dying may begin again", DYING_ROW, DYING_ROW[:-1] + ", Phase.DYING]")
PAUSE_A_WRECK = row_change("Dying may be paused", DYING_ROW, DYING_ROW[:-1] + ", Phase.PAUSED]")
NEVER_DIE = row_change("Nothing leads to dying", "[Phase.PAUSED, Phase.DYING]", "[Phase.PAUSED]")
REAL_TABLE = row_change("The table as it was", DYING_ROW, DYING_ROW)
