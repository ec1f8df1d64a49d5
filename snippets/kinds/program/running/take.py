"""A run of a program, with a film of it."""

from collections.abc import Iterable

from snippets.core.faults import Attributed
from snippets.core.replay.adapter import Ending
from snippets.kinds.program.pygame_web import mouse
from snippets.kinds.program.pygame_web.pictures import Picture, Size
from snippets.kinds.program.running.film import Film, Frame, Window
from snippets.kinds.program.running.program import Program

NO_WINDOW = "No window is open."
ENDED = "The program has ended."
FAILED = "An error has ended this play."


class Take:
    def __init__(self, program: Program, size: Size, budget: int) -> None:
        """The `size` is for when no window is open, and the `budget` is the film's, if any."""
        self.program, self.size = program, size
        program.close_after(self)
        self.film = Film(program.machine.tally, budget)
        self.ending: Ending | None = None
        self.frame = Frame(None, self.window())  # the latest

    def play(self, held: Iterable[str], events: Iterable[str]) -> None:
        try:
            self.program.advance(held, events)
        except Attributed:
            raise
        except BaseException as error:
            self.ending = Ending(self.program.tick, error)
        picture, window = picture_of(self.program), self.window()
        last_picture, last_window = self.frame
        if picture and last_picture and picture.name == last_picture.name:
            picture = last_picture  # so that it is neither kept nor sent twice
        self.frame = Frame(picture, last_window if window == last_window else window)
        if self.film.budget:
            self.film.add(self.frame)

    def frame_at(self, tick: int) -> Frame | None:
        return self.frame if tick == self.program.tick else self.film.get(tick)

    def window(self) -> Window:
        host, ended = self.program.machine, self.program.ended
        status = NO_WINDOW if not host.shown else ENDED if ended else ""
        size = host.shown.get_size() if host.shown else self.size
        pointer = "default" if ended else mouse._look(host)
        return Window(size, host.caption, pointer, FAILED if self.ending else status)


def picture_of(program: Program) -> Picture | None:
    shown = program.machine.shown
    return shown._picture_() if shown else None
