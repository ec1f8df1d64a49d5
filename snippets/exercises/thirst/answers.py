from snippets.exercise import Answer, Exercise
from snippets.variant import Body, Change

BURN_FUEL = "game/sim/fuel.py:burn_fuel"


def burning(share: str) -> Answer:
    return (Change(BURN_FUEL, share, old="0.7 + 0.5 * world.speed / CRUISE"),)


SQUARED = burning("0.6 + 0.6 * (world.speed / CRUISE) ** 2")

EXERCISE = Exercise(
    editors=("game/sim/fuel.py:BURN..burn_fuel",),
    starter=(),
    solution=SQUARED,
    also_right=(
        Body(
            BURN_FUEL,
            """
            afterburner = 0.03 * max(0, world.speed - CRUISE)
            world.jet.fuel = max(0.0, world.jet.fuel - 0.048 - afterburner)
            if world.jet.fuel <= 0:
                crash(world, "empty tank")
            """,
        ),
    ),
    wrong={
        "runs out too soon": burning("0.7 + 1.5 * (world.speed / CRUISE) ** 2"),
        "lasts too long": burning("0.5 * (world.speed / CRUISE) ** 2"),
        "just the same as": burning("1.2 * world.speed / CRUISE"),
        "nearly free": burning("2.8 * world.speed / CRUISE - 1.6"),
        "flies on": (Body(BURN_FUEL, "world.jet.fuel -= 0.048 * (world.speed / CRUISE) ** 2"),),
        "fuel left": (
            *SQUARED,
            Change(BURN_FUEL, "world.jet.fuel >= 0", old="world.jet.fuel == 0"),
        ),
    },
)
