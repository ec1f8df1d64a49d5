"""What one program has in place of a computer: a clock, a queue of events and a window.

Its time passes only when the program waits, so a run is the same however fast it is played.
"""

from collections import Counter
from math import inf
from typing import Any

from snippets.core.faults import UnplayableResult

REFRESH_MS = 1000 / 60
NO_CAPTION = "pygame window"
# A loop that does these over and over, and never waits, is made to.
BEFORE_A_WAIT = {"flip": 4, "events": 100, "ticks": 5000}
# Many games flip after each thing that they draw, and one frame is all between two looks at events.
FLIPS_A_FRAME = 12
MOST_PAUSES_MISSED = 600
OUT_OF_REACH = (
    "The page cannot pause a loop that is in a class's own body, or is started from there, by a "
    "generator, by `exec` or by a library. Put it in a plain function, and call that."
)


class error(RuntimeError):
    """pygame's own."""


class Tally:
    """The size of those of a run's pictures that anything still refers to."""

    bytes = 0


class Machine:
    def __init__(self) -> None:
        self.now = 0.0  # milliseconds
        self.started: set[str] = set()  # the modules that have been initialised
        self.hurried: Counter[str] = Counter()  # what it has done since it last waited
        self.last_read = -inf  # what the `time` module last said, in seconds
        self.until = inf  # when this tick ends
        self.pauses_missed = 0  # in this tick
        self.pausing = False

        self.events: list[Any] = []
        self.blocks_all = False
        self.excepted: set[int] = set()  # the types of event for which that is reversed
        self.timers: dict[object, tuple[float, int, int, Any]] = {}  # due, every, loops, event
        self.next_event_type = 0
        self.unheard: list[tuple[int, str]] = []  # the devices' lines that wait, with their ticks
        self.last_heard = -1  # a tick
        # Presses and releases, each a type of event with its key or button:
        self.arrived: set[tuple[int, int]] = set()  # since the program last looked at its events
        self.pumped: set[tuple[int, int]] = set()  # those that it found then

        self.keys: dict[str, dict[str, Any]] = {}  # each that is down, as its event described it
        self.layout: dict[str, str] = {}  # what each key has been seen to type without Shift
        self.mods = 0
        self.key_repeat = 0, 0
        self.takes_text = True

        self.pointer = self.real_pointer = self.moved = 0, 0
        self.pointer_set_at = -inf
        self.buttons: set[int] = set()
        self.pointer_shows, self.grabbed, self.relative = True, False, False
        self.cursor: tuple[tuple[Any, ...], str] = (0,), "default"  # as given, and its look

        self.screen: Any = None
        self.fills_screen = False
        self.caption = NO_CAPTION
        self.shown: Any = None  # the screen, as it was at the last flip
        self.printed = ""  # lately, if it ever calls `input`
        self.flips = 0
        self.flips_at_a_look: int | None = None  # when the program last looked at its events
        self.tally = Tally()
        self.mixer: Any = None  # once it is first wanted

    def need(self, module: str) -> None:
        if module not in self.started:
            advice = "Call `pygame.init()` first, and `pygame.quit()` only at the very end."
            raise error(f"{module} not initialized. {advice}")

    def just(self, type: int) -> set[int]:
        self.need("video system")
        return {number for each, number in self.pumped if each == type}

    def go_on(self, milliseconds: float) -> None:
        """Moves the clock on, and stops a program that keeps running past the end of its tick."""
        self.pauses_missed += self.now > self.until
        if self.pauses_missed > MOST_PAUSES_MISSED:
            raise UnplayableResult(OUT_OF_REACH)
        self.now += milliseconds

    def wait(self, milliseconds: float) -> None:
        if milliseconds > 0:
            self.go_on(milliseconds)
            self.hurried.clear()

    def hurry(self, doing: str) -> None:
        """Counts something that is done with no wait, and moves the clock on after too many."""
        self.hurried[doing] += 1
        if self.hurried[doing] > BEFORE_A_WAIT[doing]:
            if doing == "ticks":
                self.now += 1
            elif doing == "events" or self.flip_starts_a_frame():
                self.go_on(REFRESH_MS)
        if doing == "flip":
            self.hurried["events"] = self.hurried["ticks"] = 0
        elif doing == "events":
            self.flips_at_a_look = self.flips

    def flip_starts_a_frame(self) -> bool:
        looked = self.flips_at_a_look
        return looked is None or (self.flips - looked) % FLIPS_A_FRAME == 1


current = Machine()  # that of the program that is running
