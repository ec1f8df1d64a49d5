from snippets.exercise import Answer, Exercise
from snippets.variant import Body, Change

SHAKE, SETTLE = "game/engine/effects.py:shake", "game/engine/effects.py:settle"
SETTLING = """\
    reach = effects.shake * SHAKE_KEPT
    effects.shake = reach = reach if reach > SHAKE_CUT else 0.0
    effects.offset = (
        between(rng, -reach, reach),
        between(rng, -reach, reach),
    )
"""


def changed(reference: str, old: str, new: str) -> Answer:
    return (Change(reference, new, old=old),)


EXERCISE = Exercise(
    editors=(
        "game/engine/effects.py:MOST_SHAKE..shake",
        "game/engine/effects.py:SHAKE_KEPT..settle",
    ),
    starter=(
        Body(SHAKE, "effects.shake = pixels"),
        Change(SETTLE, "    effects.offset = (effects.shake, effects.shake)\n\n", old=SETTLING),
    ),
    solution=(),
    also_right=(
        Body(
            SHAKE,
            """
            if "shake" in effects.off:
                return
            effects.shake += pixels
            if effects.shake > MOST_SHAKE:
                effects.shake = MOST_SHAKE
            """,
        ),
        Change(
            SETTLE,
            "    x, y = (effects.shake * between(rng, -1, 1) for _ in range(2))\n"
            "    effects.offset = x, y\n"
            "    effects.shake *= SHAKE_KEPT\n"
            "    if effects.shake < SHAKE_CUT:\n"
            "        effects.shake = 0\n",
            old=SETTLING,
        ),
    ),
    wrong={
        "should add up": changed(SHAKE, "effects.shake + pixels", "max(effects.shake, pixels)"),
        "should become exactly 0": changed(SETTLE, "reach > SHAKE_CUT", "reach > 0.01"),
        "should stop at": changed(
            SHAKE, "min(effects.shake + pixels, MOST_SHAKE)", "effects.shake + pixels"
        ),
        "turned shaking off": changed(SHAKE, '"shake" not in effects.off', "pixels"),
        "should keep": changed(SETTLE, "effects.shake * SHAKE_KEPT", "effects.shake - SHAKE_KEPT"),
        "all four ways": changed(
            SETTLE,
            "        between(rng, -reach, reach),\n" * 2,
            "        between(rng, 0, reach),\n" * 2,
        ),
        "still askew": changed(SETTLE, "effects.offset = (", "if reach: effects.offset = ("),
        "A shake of 2 should throw": changed(
            SETTLE, "else 0.0\n", "else 0.0\n    reach = 6 if reach else 0\n"
        ),
        "only the flashes": changed(SHAKE, '"shake" not in effects.off', "not effects.off"),
    },
)
