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
        "evenly spaced": written("return [scroll % 8 + row * 8 for row in range(-4, 84)]"),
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

CLOUD_ROWS = "snippets/exercises/sampling/clouds.py:cloud_rows"
NUMBERED = """
moved = scroll * CLOUD_SPEED
first = floor((moved - MARGIN) / CLOUD_GAP)
last = ceil((moved + HEIGHT + MARGIN) / CLOUD_GAP)
numbers = range(first, last + 1)
return {n: HEIGHT + moved - n * CLOUD_GAP for n in numbers}
"""


def clouds(old: str = "", new: str = "") -> Answer:
    return (Body(CLOUD_ROWS, NUMBERED.replace(old, new)),)


SECOND = Exercise(
    editors=(CLOUD_ROWS,),
    check="check_clouds",
    starter=(),
    solution=clouds(),
    also_right=(
        Body(
            CLOUD_ROWS,
            """
            gone, offset = divmod(scroll * 1.5, 180)
            return {int(gone) + n: 640 + offset - n * 180 for n in range(6)}
            """,
        ),
    ),
    wrong={
        "a neighbour's number": clouds("CLOUD_SPEED", "CLOUD_SPEED % CLOUD_GAP"),
        "keep pace with the land": clouds(" * CLOUD_SPEED", ""),
        "pop into sight": clouds("ceil((moved + HEIGHT + MARGIN)", "floor((moved + HEIGHT)"),
        "vanish while": clouds("floor((moved - MARGIN)", "ceil(moved"),
        "grows for ever": clouds("range(first,", "range(0,"),
        "a dictionary": clouds("{n: HEIGHT + moved - n * CLOUD_GAP for n in numbers}", "numbers"),
    },
)
