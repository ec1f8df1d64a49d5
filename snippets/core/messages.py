"""One turn: the page sends a `Request`, and Python gives an `Answer`.

Both are JSON. Beside the answer goes a buffer for each game whose picture has changed.
"""

from typing import Any, Literal, TypedDict

from snippets.core.instruments import Handle, Plot, Setting, Tone

PlayState = Literal["ready", "playing", "paused"]


class Opening(TypedDict):
    scenes: list[str]
    figures: list[str]
    upcoming: list[str]  # the next page's scenes, to import when all else is done


class PictureRequest(TypedDict):
    """Asks one game to play on by some seconds, and to draw."""

    game: int
    elapsed: float  # seconds
    devices: list[list[str]]  # the inputs that each one holds
    events: list[str]  # what else they have done, for `Adapter.hear`


class Request(TypedDict):
    opening: Opening | None  # of a new page
    commands: list[dict[str, Any]]  # each has a `command`, which is its `Command.full_name`
    pictures: list[PictureRequest]  # for the games that are in sight
    calm: bool
    muted: bool


class Controls(TypedDict):
    """What a game reads, for its touch pad, a gamepad and its help line."""

    crosses: list[list[str]]  # each has keys for left, right, up and down, or "" for none
    keys: list[str]  # the rest, with the most needed first
    typing: bool  # does it need a whole keyboard?
    mouse: bool


class Position(TypedDict):
    state: PlayState
    flying: bool
    pinned: bool  # has the reader chosen this tick?
    looping: bool  # is it going round by itself?
    speed: float
    tick: int
    ticks: int
    own_run: bool
    run_put_by: bool
    switch: str
    beside: bool
    settings: dict[str, Any]
    notice: str
    stale: bool  # is the picture that the page has out of date?
    unreported: bool  # are its plots and its verdict?
    progress: float  # the share that is done of the replay that the next one waits for


class Picture(TypedDict):
    width: int
    height: int
    summary: str
    columns: list[str]
    halved: bool  # are its two halves to be labelled with those names?
    watched: list[list[str]]  # a name, and its value in each column
    values: dict[str, Setting]
    handles: list[Handle]
    printed: list[str]
    failed: bool  # has an error ended the run with nothing drawn?


class Mark(TypedDict):
    tick: int
    label: str
    tone: Tone


class SavedFile(TypedDict):
    content: str | None  # in Base64, or None if the game has deleted it
    over: str  # the fingerprint of the game's own file that it took the place of, if any


Saves = dict[str, SavedFile]  # by path. A folder's ends in a slash
MOST_SAVED_FILES, MOST_SAVED_BYTES = 200, 1_000_000


class Memory(TypedDict):
    """A run and its settings: all that another worker needs in order to show the same."""

    seed: int
    start: int
    ticks: int
    keys: str  # in hexadecimal
    title: bool
    events: dict[str, list[str]]  # by tick
    date: int
    saves: Saves  # that it starts with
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


class Runs(TypedDict):
    memory: Memory  # of the one on show
    put_by: Memory | None  # the reader's own run, while another is on show


class Flown(TypedDict):
    """What a flight has added to its `Memory`."""

    keys: str
    events: dict[str, list[str]]


class Bookmark(Runs):
    """All that it takes to open a game again as it was."""

    position: Position


class Voice(TypedDict):
    """A sound file that is playing."""

    number: int  # the same for as long as it plays
    key: str  # two files with the same one have the same bytes
    file: str  # its path among the reader's media, or else...
    content: str  # ...its bytes in Base64, unless the last voices had its key too
    length: float  # in seconds
    passes: int | None  # how many times it plays, if not for ever
    seconds: float  # how far it has got, through all of them
    left: float  # its volumes
    right: float


class News(TypedDict):
    position: Position
    picture: Picture | None
    report: Report | None
    runs: Runs | None  # if they are others than those that the page has
    flown: Flown | None  # or else what the one on show has gained, if anything
    sounds: list[int]  # the slots of those that start now
    voices: list[Voice]  # those that are to be playing now, if the game keeps track
    saved: dict[str, SavedFile | None]  # the changes that are to be kept, from a live play


class Problem(TypedDict):
    line: int  # of the editor's text, from 1
    message: str


class FailedTick(TypedDict):
    """When an edit failed, if that was in the course of a run."""

    reference: str
    game: int
    tick: int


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
    withdrawn: list[str]  # those of them that have given way to an earlier text
    failure: FailedTick | None
    good: dict[str, list[str]] | None  # each edit's latest texts that worked, if that is news
    samples: list[Samples]
    alerts: list[str]  # the features that have news to fetch
    needs: str  # a piece of the standard library, to be fetched before the next turn
    only_numbers: bool  # do the edits in force change nothing else?
    busy: bool


class Spot(TypedDict):
    """A line of an edit."""

    reference: str
    first: int  # the line of its file on which the edit starts
    line: int  # of the editor's text, from 1


class Beat(TypedDict):
    """This is sent four times a second during a long turn, ahead of the answer."""

    fresh: bool  # has another tick, picture or import begun since the last?
    same_sum: bool  # has one operator been at work since then?
    spot: Spot | None


class Fault(TypedDict):
    """This is sent in place of an answer when Upriver's own code has failed."""

    fault: str  # the traceback
