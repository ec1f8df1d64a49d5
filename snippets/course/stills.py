"""Has real pygame-ce play a program, for a picture of one moment in it."""

from functools import cache
from io import BytesIO

from snippets.course.scene import Course
from snippets.course.stages import stage
from snippets.kinds.program.running.desktop import real_pygame
from snippets.kinds.program.running.program import Program

STILL_TICK = 110


@cache
def picture_of(step: int) -> bytes:
    return still(stage(step), STILL_TICK)


def still(source: str, ticks: int) -> bytes:
    """Gives a JPEG of the window after so many ticks of the course's own run."""
    program = Program({Course.main: source}, Course.main, Course.seed, real_pygame())
    stretches = map(str.split, Course.keys.split(","))
    script = [[], *(held for count, *held in stretches for _ in range(int(count)))]
    for held in script[: ticks + 1]:
        program.advance(held)
    file = BytesIO()
    real_pygame().image.save(program.machine.shown, file, "jpg")
    return file.getvalue()
