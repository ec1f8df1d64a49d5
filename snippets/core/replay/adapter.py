"""All that the core knows of a game: a scene's instruments, and an adapter that plays it.

Both are imported inside each copy of the game, so they see that copy's edits.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from time import perf_counter
from typing import Any, Generic, NamedTuple, TypeVar

from snippets.core.instruments import Handle, Knob, Plot, Tone
from snippets.core.messages import Saves, Voice
from snippets.source import Files
from snippets.variant import Variant

State = TypeVar("State")
Watched = dict[str, float | str]
Trace = dict[str, list[Any]]  # each watched value, and "tick", on every tick so far
Settings = dict[str, Any]  # each knob and handle, and "calm" if the reader wants less motion
Keys = int  # the inputs that are held on one tick, a bit each
Drawing = Any  # a picture, in its kind's own form, which is false if there is nothing in it

TICKS_A_SECOND = 60
MOST_TICKS_OWED = 8
LONGEST_FRAME_SECONDS = 0.025  # so that a heavy game slows down, as on a desktop, and does not jerk
LONGEST_FLIGHT_TICKS = 108_000  # half an hour
JITTER = 0.02  # of a tick: a browser rounds the time of each frame


class BaseScene(ABC, Generic[State]):
    """A run to watch or fly, and the instruments around it. Nothing may change a scene."""

    kind: str  # of game: the name of a folder in snippets/kinds/
    description: str  # what the picture shows, for those who cannot see it
    size: tuple[int, int] = (480, 640)
    seed = 1
    start = 0
    title = False  # does the run open on the title screen?
    keys = ""  # the run's controls, such as "40 left fire, 12, 30 right"...
    ticks = 0  # ...after which the pilot flies until this tick
    events = ""  # what else its devices do, each after so many ticks: "9 move 40 60, 12 press 1"
    path = ""  # the one file that it plays, if any, which only a page that has the scene fetches
    poster_tick = 120
    foresight = 0  # how many ticks of trace `draw` wants beyond the present one
    playable = True  # do the controls do anything?
    key_help = "Controls: arrows or WASD, and Space."
    ghosted = True  # False if there is no point in comparing an edited run with the unedited one
    traced = True  # False if nothing needs the watched values of ticks gone by
    audible = False  # True to make sound in a replay too, not only when the reader flies
    only_heard = False  # True to replay after a change under reduced motion too
    bare = False  # True to show the game with no instruments
    goes_round: bool | None = None  # start by itself, and loop? By default, if it opens a chapter
    knobs: Sequence[Knob] = ()
    uncut: Sequence[str] = ()  # the watched texts that are data for the page, however long
    shown: Sequence[str] = ()  # the watched values to display
    in_words: Mapping[str, str] = {}  # what a verdict calls a watched value, if not by its name
    pointer = ""  # the handle that follows a pointer over the picture
    opens_beside: Variant | None = None  # such a scene labels the two halves itself
    keeps_jump = True  # after a jump to another seed or start, does Play begin there too?
    sets_records = False  # do the reader's games count towards the arcade's records?

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    @classmethod
    def whole_game(cls) -> str:
        """Names the game that it plays just as the desktop would, if there is one."""
        return ""

    @abstractmethod
    def summary(self, state: State) -> str:
        """Says how things stand, in words that can follow "It ends"."""

    def watch(self, state: State) -> Watched:
        """Values to trace: the same names every tick. Runs are said to part in the first one
        that differs, so put the most telling first."""
        return {}

    def mark(self, state: State) -> tuple[str, Tone] | None:
        """Gives what to flag on the timeline at this tick, if anything."""
        return None

    def plots(self, trace: Trace) -> list[Plot]:
        return []

    def choices(self) -> dict[str, list[str]]:
        """Gives what each knob that is a list has to offer, under the reader's edits."""
        return {}

    def handles(self, state: State) -> list[Handle]:
        return []

    def dragged(self, state: State, handle: str, x: float, y: float) -> Settings:
        """The settings that follow from dragging a handle to a point of the picture."""
        return {handle: (x, y)}


@dataclass(frozen=True)
class Moment(Generic[State]):
    """What there is to draw."""

    scene: BaseScene[State]
    state: State
    tick: int
    blend: float
    trace: Trace
    ghost: "Moment[State] | None" = None  # the same tick under the unedited code


class Outset(NamedTuple):
    """What a run finds as it starts, beyond its seed."""

    date: int = 0  # seconds since 1970 by the reader's own clock, or 0 for the same in every run
    saves: Saves = {}  # noqa: RUF012
    recorded: bool = True  # can it be gone back over?


class Ending(NamedTuple):
    """An error in the reader's code has ended a run."""

    tick: int
    error: BaseException


class Adapter(ABC, Generic[State]):
    """Plays one scene. All that changes goes in the state, which must pickle: scrubbing
    restores a copy of it. Only `advance` may change the state. A reader's edit may break all of
    these rules: see runners.py."""

    inputs: Sequence[str]  # eight at most
    pause_input = ""  # the one that ends a pause of the game's own
    sound_files: Sequence[str] = ()  # those whose text decides what `samples` gives
    longest_flight: float = LONGEST_FLIGHT_TICKS
    progress = 1.0  # the share that is done, of a picture that takes several turns to draw
    ending: Ending | None = None  # a kind with no original sets this, and raises nothing
    outset = Outset()  # of its run, from before `begin`

    def __init__(self, scene: BaseScene[State], files: Files) -> None:
        self.scene, self.size = scene, scene.size  # of the latest picture
        self.owed = 0.0  # ticks

    @classmethod
    def forget_page(cls) -> None:
        """Lets go of whatever a page has given this kind, before the next page opens."""

    @classmethod
    def keys(cls, held: Iterable[str]) -> Keys:
        return sum(1 << cls.inputs.index(name) for name in set(held))

    @classmethod
    def held(cls, keys: Keys) -> set[str]:
        return {name for place, name in enumerate(cls.inputs) if keys >> place & 1}

    @abstractmethod
    def begin(self, seed: int, start: int) -> State:
        """The state at tick 0."""

    @abstractmethod
    def advance(self, state: State, keys: Keys) -> None:
        """Move the state on by one tick."""

    @abstractmethod
    def draw(self, moment: Moment[State]) -> Drawing:
        """Gives the picture. If it is the very one that the page has, it is not sent again."""

    def for_the_page(self, picture: Drawing) -> object:
        """Gives a picture as the buffer that this kind's painter reads."""
        return picture

    @abstractmethod
    def facts(self, state: State) -> str:
        """Gives all that decides how the run goes on, as JSON."""

    def digest(self, state: State) -> str:
        return sha256(self.facts(state).encode()).hexdigest()[:16]

    @classmethod
    def state_is_whole(cls, only_numbers_edited: bool) -> bool:
        """Is a copy of the state enough to bring a tick back? An edit may have added globals."""
        return only_numbers_edited

    def can_branch_at(self, tick: int) -> bool:
        """Can the run go on differently from here, without being played again from its start?"""
        return True

    def at_hand(self, tick: int) -> int:
        """Gives the nearest tick that can be drawn without a long replay."""
        return tick

    def side_by_side(self, left: Drawing, right: Drawing, x: int) -> Drawing:
        """Joins two pictures, the second at `x`. Only a scene with a switch needs this."""
        raise NotImplementedError

    def pilot(self, state: State) -> Keys:
        """Gives what to hold when neither the reader nor the script does."""
        return 0

    def hear(self, events: list[str]) -> None:
        """Gives what the page's devices did before the next new tick, beyond holding `inputs`."""

    def saves(self) -> Saves:
        """Gives the files saved so far, in the very same dictionary until they change."""
        return self.outset.saves

    def paused(self, state: State) -> bool:
        """Has the game paused itself? Then a flight waits, with no ticks going by."""
        return False

    def set_clock(self, seed: int, tick: int, purpose: str) -> None:
        """Have the game's stand-ins for `random` and the clock answer for this moment."""

    def play_frame(
        self,
        elapsed: float,
        devices: list[set[str]],
        state: Callable[[], State],
        advance: Callable[[Keys], None],
    ) -> float:
        """Call `advance` for each tick that some seconds are worth, with what the devices hold.
        Then say how far we are towards the next."""
        due = elapsed * TICKS_A_SECOND
        if abs(due - 1) < JITTER:  # or now and then one frame would get no tick, and the next two
            due = 1
        ticks, self.owed = divmod(min(self.owed + due, MOST_TICKS_OWED), 1)
        deadline = perf_counter() + LONGEST_FRAME_SECONDS
        for _ in range(int(ticks)):
            advance(self.keys(name for device in devices for name in device if name in self.inputs))
            if perf_counter() > deadline:
                break
        return self.owed

    def sounds(self, state: State) -> Sequence[object]:
        """Gives those that start on this tick. Two with the same `repr` sound alike."""
        return ()

    def playing(self, state: State) -> Sequence[Voice]:
        """Gives the sounds under way, in place of `sounds`, if the game can stop a sound."""
        return ()

    def usual_sounds(self) -> Sequence[object]:
        """Gives those to synthesise in idle time, so that a first shot does not stall a frame."""
        return ()

    def samples(self, sound: Any) -> tuple[int, bytes]:
        """The sample rate, and the levels at 16 bits each."""
        raise NotImplementedError
