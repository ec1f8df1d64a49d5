from snippets.exercise import Answer, Exercise
from snippets.variant import Body, Change

LETTERBOX = "game/engine/viewport.py:letterbox"
SCALE = "min(window[0] / field[0], window[1] / field[1])"


def changed(old: str, new: str) -> Answer:
    return (Change(LETTERBOX, new, old),)


EXERCISE = Exercise(
    editors=("game/engine/viewport.py:Size..letterbox",),
    starter=(Body(LETTERBOX, "return Viewport(0, 0, window[0], window[1])"),),
    solution=(),
    also_right=(
        Body(
            LETTERBOX,
            """
            width, height = window
            if width * field[1] > height * field[0]:
                width = height * field[0] // field[1] or 1
            else:
                height = width * field[1] // field[0] or 1
            spare_x, spare_y = window[0] - width, window[1] - height
            return Viewport(spare_x // 2, spare_y // 2, width, height)
            """,
        ),
    ),
    wrong={
        "spills over": changed("scale = min(", "scale = max("),
        "is not centred": changed("Viewport(left, top,", "Viewport(0, 0,"),
        "could be bigger": changed(SCALE, f"min(1, {SCALE})"),
        "whole numbers": changed("(window[0] - width) // 2", "(window[0] - width) / 2 + 0.25"),
        "at least 1 pixel": changed("max(1, round(field[0] * scale))", "round(field[0] * scale)"),
        "four numbers": changed("top, width, height)", "top, field, window)"),
    },
)
