"""The game on each of the course's pages: the reader's own file."""

from snippets.kinds.program import MAIN, PROGRAM
from snippets.kinds.program.playing import ProgramScene
from snippets.source import Files


class Course(ProgramScene):
    description = "Your own game, as your river.py draws it."
    main = "river.py"
    keys = "1, 2 fire, 3, 16 left, 28, 30 right fire, 20 fire, 18 left fire, 62"


def main_of(files: Files) -> str:
    """Gives the reference of the file to run. A hand-in may name another than the course's."""
    return PROGRAM + (files.get(MAIN) or Course.main)
