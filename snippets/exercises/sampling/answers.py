from snippets.exercise import Answer, Exercise
from snippets.variant import Body

SAMPLE_ROWS = "game/view/terrain.py:sample_rows"


def written(body: str) -> Answer:
    return (Body(SAMPLE_ROWS, body),)


def with_offset(offset: str, rows: str) -> Answer:
    return written(f"return [{offset} + row * SAMPLE_STEP for row in range({rows})]")


EXERCISE = Exercise(
    editors=(SAMPLE_ROWS,),
    starter=written("return list(range(0, HEIGHT, SAMPLE_STEP))"),
    solution=(),
    also_right=written(
        """
        top = distance_at(-OVERFILL, scroll)
        distance = ceil(top / SAMPLE_STEP) * SAMPLE_STEP
        rows = [screen_y_at(distance, scroll)]
        while rows[-1] < HEIGHT + OVERFILL:
            distance -= SAMPLE_STEP
            rows.append(screen_y_at(distance, scroll))
        return rows
        """
    ),
    wrong={
        "the wrong way": with_offset("-scroll % SAMPLE_STEP", "-4, HEIGHT // SAMPLE_STEP + 4"),
        "bare strip at the top": with_offset(
            "scroll % SAMPLE_STEP", "-4, HEIGHT // SAMPLE_STEP + 5"
        ),
        "bare strip at the bottom": with_offset(
            "scroll % SAMPLE_STEP", "-4, HEIGHT // SAMPLE_STEP"
        ),
        "rounding": with_offset("int(scroll) % SAMPLE_STEP", "-4, HEIGHT // SAMPLE_STEP + 4"),
        "one step apart": written("return [scroll % 8 + row * 8 for row in range(-4, 84)]"),
        "never seen": written(
            """
            top = ceil((scroll + HEIGHT + OVERFILL) / SAMPLE_STEP)
            steps = range(top, -20, -1)
            return [screen_y_at(n * SAMPLE_STEP, scroll) for n in steps]
            """
        ),
        "a list of numbers": written("rows = range(0, HEIGHT, SAMPLE_STEP)"),
    },
)
