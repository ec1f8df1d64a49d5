from snippets.exercise import Answer, Exercise
from snippets.variant import Body, Value


def tuned(acceleration: str, friction: str, top_speed: str = "5.4") -> Answer:
    return (
        Value("game/sim/jet.py:ACCELERATION", acceleration),
        Value("game/sim/jet.py:FRICTION", friction),
        Value("game/sim/jet.py:TOP_SPEED", top_speed),
    )


EXERCISE = Exercise(
    editors=("game/sim/jet.py:ACCELERATION..steer",),
    starter=(),
    solution=tuned("0.171", "0.95"),
    also_right=(
        Body(
            "game/sim/jet.py:steer",
            """
            jet.vx += (3.255 * controls.sideways - jet.vx) * 0.04
            jet.x += jet.vx
            """,
        ),
    ),
    wrong={
        "faster than before": tuned("0.62", "0.95"),
        "slower than before": tuned("0.1", "0.95"),
        "just as briskly": tuned("0.62", "0.95", "3.255"),
        "never comes to rest": tuned("0.1", "1", "3.255"),
    },
)
