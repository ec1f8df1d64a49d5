"""All that the page and Python say to each other.

The page sends a `Request` and gets an `Answer`, both as JSON, with the pictures in one buffer
beside it. snippets/build/typescript.py writes the page's types from this file.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, ClassVar, Generic, Literal, Self, TypedDict, TypeVar, dataclass_transform

Tone = Literal["warm", "cool", "red", "violet", "grey"]
PlayState = Literal["ready", "playing", "paused"]
Setting = float | str | bool
Texts = dict[str, str]  # by reference or by path


class Opcode(IntEnum):
    """A picture is a flat list of calls: each an opcode, a count, and that many numbers.

    All are 64-bit floats.
    """

    POLYGON = 0  # colour, alpha, x, y, x, y...
    CIRCLE = 1  # colour, alpha, x, y, radius, the width of a ring or 0
    LINE = 2  # colour, alpha, width, x, y, x, y...
    GLOW = 3  # colour, alpha, x, y, radius
    MOVE = 4  # x, y, turn, scale across, scale down
    CLIP = 5  # x, y, width, height
    RESTORE = 6  # undoes the last MOVE or CLIP


class SurfaceOpcode(IntEnum):
    """The same for a pygame program, whose shapes replace pixels rather than blend with them.

    All but the last two start with a colour, and an alpha from 0 to 255. The floats are of 32
    bits, since every tick's picture is kept.
    """

    FILL = 0  # x, y, width, height
    BOX = 1  # x, y, width, height, the width of its outline or 0, four radii
    ELLIPSE = 2  # x, y, width, height, the width of its outline or 0
    ARC = 3  # x, y, width, height, its own width, from and to in radians
    POLYGON = 4  # x, y, x, y...
    LINES = 5  # width, x, y, x, y...
    TEXT = 6  # size, bold, italic, baseline, width, a number for each character
    PICTURE = 7  # which of those that the reader has added
    # Another surface: two numbers of checksum, width, height, alpha, colour key or -1, blend
    # (plain, add, multiply), smooth, the part to show (x, y, width, height), a matrix of six,
    # and then its own calls.
    BLIT = 8


# Instruments, which scenes make


@dataclass(frozen=True)
class Knob:
    """A setting of the experiment, rather than of the game.

    With `choices` it is a row of options, with a bool for a default a tick box, else a slider.
    With "" for a default it is a list, which `BaseScene.choices` fills.
    """

    name: str
    label: str
    default: Setting
    low: float = 0
    high: float = 1
    step: float = 1
    unit: str = ""
    choices: tuple[str, ...] = ()
    reruns: bool = True  # False if only `draw` reads it
    at_start: bool = False  # True if it changes how a run begins, which no recording can hold


@dataclass(frozen=True)
class Handle:
    """A point on the picture that can be dragged, by pointer, touch or arrow keys."""

    name: str
    x: float
    y: float
    reruns: bool = True  # False if only `draw` reads what dragging it sets


@dataclass(frozen=True)
class Series:
    label: str
    values: Sequence[float | None]
    tone: Tone = "warm"
    ghost: bool = False  # set by the runtime, on the lines of the run that is compared with


@dataclass(frozen=True)
class Plot:
    title: str
    x: Sequence[float]
    series: Sequence[Series]
    guides: Mapping[str, float] = field(default_factory=dict)  # labelled level lines
    cursor: str = "tick"  # the watched value that places the playhead on x; "" for none
    x_label: str = "tick"
    knob: str = ""  # the knob that dragging across the plot sets to x


class Setup(TypedDict):
    """What the build tells a <live-game> about its scene."""

    knobs: Sequence[Knob]
    playable: bool
    key_help: str
    audible: bool
    bare: bool
    still: bool  # is it one picture, with no run to play?
    pointer: str
    recordable: bool
    program: bool  # is it a plain pygame program, which has no pilot and no distance?
    seed: int
    start: int
    upcoming: list[str]  # the next page's scenes


# What Python says of a game


class Position(TypedDict):
    state: PlayState
    flying: bool
    tick: int
    ticks: int
    own_run: bool
    run_put_by: bool
    switch: str
    beside: bool
    notice: str
    stale: bool  # is the picture that the page has out of date?


class Picture(TypedDict):
    start: int  # where its calls lie in the buffer, in bytes
    end: int
    width: int
    height: int
    summary: str
    columns: list[str]
    watched: list[list[str]]  # a name, and its value in each column
    values: dict[str, Setting]
    handles: list[Handle]
    printed: list[str]


class Mark(TypedDict):
    tick: int
    label: str
    tone: Tone


class Memory(TypedDict):
    """A run and its settings: all that another worker needs in order to show the same."""

    seed: int
    start: int
    ticks: int
    keys: str  # in hexadecimal
    title: bool
    events: dict[str, list[str]]  # by tick
    settings: dict[str, Any]


class Report(TypedDict):
    """What there is to say about the whole run, once it has been worked out."""

    digest: str
    run_digest: str
    verdict: str
    marks: list[Mark]
    rival: str
    plots: list[Plot]
    choices: dict[str, list[str]]  # by knob
    memory: Memory


class Voice(TypedDict):
    number: int  # the same for as long as it plays
    slot: int
    seconds: float  # since it began
    volume: float
    loop: bool


class News(TypedDict):
    position: Position
    picture: Picture | None
    report: Report | None
    sounds: list[int]  # the slots of those that start now
    voices: list[Voice]  # those that are to be playing now, if the game keeps track


# A turn


class Opening(TypedDict):
    scenes: list[str]
    figures: list[str]
    upcoming: list[str]  # the next page's scenes, to import when all else is done


class Frame(TypedDict):
    game: int
    elapsed: float  # seconds
    devices: list[list[str]]  # the inputs that each one holds
    events: list[str]  # what else they have done: see snippets/program/devices.py


class Request(TypedDict):
    opening: Opening | None  # of a new page
    commands: list[dict[str, Any]]  # each has a `command`, which is its class's name
    frames: list[Frame]  # for the games that are in sight
    calm: bool
    muted: bool


class Problem(TypedDict):
    line: int  # of the editor's text, from 1
    message: str


class FailedTick(TypedDict):
    """When an edit failed, if that was in the course of a run."""

    reference: str
    game: int
    tick: int


class Place(TypedDict):
    """A line of source. snippets/places.py makes these, and web/editor/places.ts goes to them."""

    path: str
    line: int
    editor: str  # the reference of the page's editor that holds it, or ""
    editor_line: int
    function: str  # that it is in, or ""
    excerpt: str  # the definition that it is in
    excerpt_line: int  # of the file, on which that starts


class Samples(TypedDict):
    slot: int
    rate: int
    levels: str  # 16 bits each, in Base64


class Result(TypedDict):
    reply: Any
    refusal: str  # if there is no reply: why, for the reader


class Answer(TypedDict):
    results: list[Result]  # a command with none yet is to be sent again
    games: list[News]
    figures: dict[str, str]
    problems: dict[str, Problem]  # by the reference of the edit
    failure: FailedTick | None
    good: dict[str, list[str]] | None  # each edit's latest texts that worked, if that is news
    samples: list[Samples]
    alerts: list[str]  # the features that have news to fetch
    needs: str  # a piece of the standard library, to be fetched before the next turn
    busy: bool


class Fault(TypedDict):
    """Sent in place of an answer, when Upriver's own code has failed."""

    fault: str  # the traceback


# Commands

Reply = TypeVar("Reply")
Table = dict[type["Command[Any]"], Callable[[Any], object]]
COMMANDS: dict[str, type["Command[Any]"]] = {}


class Refused(Exception):
    """Says, for the reader, why a command cannot be carried out. Nothing has been changed."""


@dataclass_transform(kw_only_default=True)
class Command(Generic[Reply]):
    """A subclass lists its arguments as a dataclass would, at none of the cost to the start."""

    feature: ClassVar[str]  # the package whose commands.py handles it

    def __init__(self, **arguments: object) -> None:
        vars(self).update(arguments)

    def __init_subclass__(cls, feature: str = "runtime") -> None:
        super().__init_subclass__()
        cls.feature = feature
        COMMANDS[cls.__name__] = cls

    @classmethod
    def handled_by(cls, handler: Callable[[Self], Reply]) -> Table:
        """A row of a table, in which mypy checks the handler's argument and its reply."""
        return {cls: handler}


class Edit(Command[None]):
    """Put these edits in force, with every playhead left where it is."""

    typed: Texts  # the most recently changed comes last
    stopped: Texts  # those that are not to be run, each with its reason


class Remember(Command[None]):
    """Take over the last texts that worked."""

    good: dict[str, list[str]]


class Play(Command[None]):
    """Give the reader the controls of a new run."""

    game: int


class TakeOver(Command[None]):
    """Give the reader the controls from this tick on."""

    game: int


class HandOver(Command[None]):
    """Give the pilot the controls from this tick on."""

    game: int


class Jump(Command[None]):
    game: int
    start: int
    seed: int


class Script(TypedDict):
    seed: int
    start: int
    keys: str  # such as "40 left fire, 12"


class ShowRun(Command[None]):
    """Show one tick of a run that a check has flown."""

    game: int
    run: Script
    tick: int


class ShowScenesRun(Command[None]):
    game: int


class SwapRuns(Command[None]):
    """From the reader's run to the scene's, or back again."""

    game: int


class Recall(Command[None]):
    game: int
    memory: Memory


class Replay(Command[None]):
    game: int


class Rewind(Command[None]):
    """Replay after a change. A tick that the reader has paused on stays, unless we `insist`."""

    game: int
    insist: bool


class Resume(Command[None]):
    game: int


class Pause(Command[None]):
    game: int
    pinned: bool  # has the reader chosen this tick?


class Seek(Command[None]):
    game: int
    tick: int


class StepBy(Command[None]):
    game: int
    ticks: int


class SetSpeed(Command[None]):
    game: int
    speed: float


class SetSwitch(Command[None]):
    game: int
    switch: str
    beside: bool


class SetKnob(Command[None]):
    game: int
    knob: str
    value: Setting


class Drag(Command[None]):
    game: int
    handle: str
    x: float
    y: float


# Exercises


class Outcome(TypedDict):
    passed: bool
    message: str
    tick: int | None  # that shows the fault
    run: Script | None  # if that tick is not of the scene's own run


class Check(Command[Outcome], feature="checking"):
    exercise: str
    typed: Texts


class CheckStep(Command[Outcome], feature="course"):
    step: int
    files: Texts  # the reader's program


# Programs


class Pixels(TypedDict):
    name: str
    width: int
    height: int
    pixels: str  # red, green, blue and alpha, in Base64


class SetMedia(Command[None], feature="program"):
    """The pictures and sounds that the reader has added, as the browser has decoded them."""

    pictures: list[Pixels]
    sounds: Texts  # 22,050 samples of 16 bits a second, in Base64
    fonts: list[str]


# Seeing inside. Each of these is about the tick that the game is paused on. A reply of None
# says that the tick has yet to be reached: ask again.


class LineValue(TypedDict):
    first: int  # of the editor's lines that the statement fills
    line: int  # the last of them
    text: str  # short, to stand beside the line
    detail: str  # with names, more digits, and what the line read
    times: int  # that it ran in this call


class Calls(TypedDict):
    """Of one function on one tick."""

    function: str  # by which to pick a call
    first: int  # its lines in the editor
    heading: int  # the one on which its `def` ends
    last: int
    number: int  # of the call that is shown, from 1
    count: int
    caller: str
    cached: bool  # can it answer without running?


class Values(TypedDict):
    lines: list[LineValue]
    idle: list[int]  # the lines that did not run
    calls: list[Calls]


class Row(TypedDict):
    path: list[str]  # such as ["world", ".things", "[0]"]
    text: str
    changed: bool  # on this tick
    number: bool
    branch: bool


class Sight(TypedDict):
    tick: int
    editors: dict[str, Values]
    rows: list[Row]
    broken: bool  # is it the tick on which an edit failed, as that edit played it?


class Look(Command[Sight | None], feature="inside"):
    game: int
    editors: list[str]
    calls: dict[str, int]  # the reader's picks
    opened: list[list[str]] | None  # the branches of the tree, or None for no tree


class Drawing(TypedDict):
    """What one line has drawn at a point."""

    stack: list[Place]  # the line, and then its callers
    calls: dict[str, int]
    outlines: list[list[float]]  # x, y, x, y...
    layers: int  # how many lines have drawn there


class PointAt(Command[Drawing | None], feature="inside"):
    game: int
    x: float
    y: float
    reach: float  # by which a line or a speck may be missed
    layer: int  # 0 for the frontmost
    editors: list[str]


class OutlineLine(Command[list[list[float]] | None], feature="inside"):
    game: int
    editor: str
    line: int


class Search(TypedDict):
    found: bool
    tick: int  # that was found, or else from which to go on
    calls: dict[str, int]  # the one in which the line ran


class FindChange(Command[Search], feature="inside"):
    """Looks at as many ticks from `first` as there is time for. So do the next two."""

    game: int
    path: list[str]
    first: int


class FindLine(Command[Search], feature="inside"):
    game: int
    editor: str
    line: int
    first: int


class ReadNumbers(Command[list[float | None]], feature="inside"):
    game: int
    path: list[str]
    first: int


class ShowFailure(Command[bool | None], feature="inside"):
    """Pause on the tick of the answer's `failure`, as the edit that failed played it."""


# The arcade


class Achievement(TypedDict):
    title: str
    goal: str
    earned: bool


class Board(TypedDict):
    save: str | None  # what to keep in place of what was stored, if that has to change
    fault: str  # what is wrong with what was stored
    news: list[str]
    awake: bool
    scores: dict[str, list[str]]
    achievements: list[Achievement]


class GetBoard(Command[Board], feature="arcade"):
    stored: str | None
    restored: list[str]  # records that have been brought from other browsers


class WatchGames(Command[None], feature="arcade"):
    """From now on, notice which games count."""


class HearKey(Command[None], feature="arcade"):
    key: str


class HearKnock(Command[None], feature="arcade"):
    seconds: float


# Sharing


class MakeLink(Command[str], feature="links"):
    """Replies with the link's fragment."""

    game: int
    edits: Texts
    editors: Texts  # what each one opens on


class Changes(TypedDict):
    """What a link does to this release."""

    edits: Texts
    diffs: dict[str, list[str]]
    lost: dict[str, list[str]]  # as diffs: its changes to lines that are no longer there


class SharedRun(TypedDict):
    changes: Changes
    harmless: bool  # do only numbers differ?
    game: int
    memory: Memory | None  # a play link has no run
    switch: str
    beside: bool


class ReadLink(Command[SharedRun], feature="links"):
    """What a link of either kind holds, with none of it run."""

    fragment: str
    editors: Texts  # what each one opens on
    switches: list[str]


class Standalone(TypedDict):
    """All that the player needs in order to play a game, but for its pictures and sounds."""

    name: str  # a cabinet's, or "program"
    scene: str
    title: str
    files: Texts  # those that are not as released


class Extracted(TypedDict):
    standalone: Standalone
    imports: list[str]  # the modules that it may need
    left_out: list[str]  # edited files that are no part of it


class Extract(Command[Extracted], feature="links"):
    """The whole game that one of the page's is showing, with the reader's edits."""

    game: int
    as_typed: bool
    called: str  # what the reader calls a program, in case it sets no caption


class MakePlayLink(Command[str], feature="links"):
    standalone: Standalone


class PlayLink(TypedDict):
    game: Standalone
    changes: Changes


class ReadPlayLink(Command[PlayLink], feature="links"):
    fragment: str


class Zip(TypedDict):
    name: str
    content: str  # in Base64


class MakeZip(Command[Zip], feature="sharing"):
    game: int
    as_typed: bool  # or else with the last text that worked, for an edit that does not
    id: str  # by which an import will know it
    media: Texts  # a program's, in Base64


class MakeRecording(Command[str], feature="sharing"):
    game: int


class ImportedFile(TypedDict):
    """Neither text has its last line break."""

    text: str
    base: str | None  # the site's text that it was made from, if that is known


class Imported(TypedDict):
    files: dict[str, ImportedFile]  # by reference
    whole: bool  # is it a whole game, in which all other files are as the site has them?
    download: str  # the zip's id
    passed_over: dict[str, list[str]]  # names, under the reason
    digest: str | None  # set for a recording, which the game is now playing


class ImportFile(Command[Imported], feature="sharing"):
    """A file that the reader has picked: a zip, a recording, or one file of the game."""

    game: int
    name: str
    content: str  # in Base64
    showing: str  # the reference of the editor that is open
    editors: list[str]  # all of the page's
    bases: list[str]  # texts of earlier releases that the page still has


class SpliceFiles(Command[dict[str, ImportedFile]], feature="sharing"):
    """Replies with the whole of each file of the game that these editors show, with their edits."""

    editors: list[str]


# Names


class Cursor(TypedDict):
    """Where in which editor, and all the text that bears on it."""

    typed: Texts
    editors: list[str]  # all of the page's
    editor: str
    line: int  # of the editor's text, from 1
    column: int  # in characters, from 0


class Meaning(TypedDict):
    signature: str
    doc: str  # in which `backticks` mark code
    place: Place | None  # of its definition, unless that is in a library


class Signature(TypedDict):
    name: str
    parameters: list[str]
    current: int | None


class Complete(Command[list[str]], feature="names"):
    cursor: Cursor


class Explain(Command[Meaning | None], feature="names"):
    cursor: Cursor


class GetSignature(Command[Signature | None], feature="names"):
    """Of the call whose brackets the cursor is in."""

    cursor: Cursor


class Undefined(TypedDict):
    name: str
    message: str
    place: Place  # where it is used
    editor: str  # the one that holds that place, or else the one that used to define it


class FindUndefined(Command[list[Undefined]], feature="undefined"):
    editors: list[str]  # all of the page's
