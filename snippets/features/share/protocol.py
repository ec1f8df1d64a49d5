"""The commands that take work away, as a link, a download or a recording, and bring it back."""

from typing import TypedDict

from snippets.core.command import Command, GameCommand, Texts
from snippets.core.messages import Controls, Memory


class Origin(TypedDict):
    """The game that a remix was made from, as far as the two differ."""

    id: str
    texts: dict[str, str | None]  # None for a file that it lacked
    media: list[str]  # the paths of those that have been added, changed or removed


class Enclosures(TypedDict):
    """What a link of either kind may hold beside its code."""

    author: str
    media: Texts  # in Base64, by path
    origin: Origin | None


class MakeLink(GameCommand[str]):
    """Replies with the link's fragment."""

    edits: Texts
    editors: Texts  # what each one opens on
    enclosures: Enclosures | None = None


class Outdated(TypedDict):
    """The site's own text has changed since a link was made from it."""

    base: str  # as it was then
    source: str  # as it is now


class Remix(TypedDict):
    """What a link says has changed since the game that it was made from. Nothing vouches for it."""

    origin: Origin
    texts: dict[str, str | None]  # those same files, as the link has them
    diffs: dict[str, list[str]]


class Changes(TypedDict):
    """What a link's author changed."""

    edits: Texts  # as the author had them
    diffs: dict[str, list[str]]
    outdated: dict[str, Outdated]
    lost: dict[str, list[str]]  # as diffs: its changes to texts that this site has never had
    author: str  # whatever name they gave
    media: Texts  # in Base64, by path
    remix: Remix | None


class Whole(TypedDict):
    run: str  # what the workbench runs to show its code
    title: str


class SharedRun(TypedDict):
    changes: Changes
    harmless: bool  # do only numbers differ?
    game: int
    memory: Memory | None  # a play link has no run
    switch: str
    beside: bool
    whole: Whole | None  # only a play link holds a whole game


class ReadLink(Command[SharedRun]):
    """What a link of either kind holds, with none of it run."""

    fragment: str
    editors: Texts  # what each one opens on
    switches: list[str]


class Standalone(TypedDict):
    """All that the player needs in order to play a game, but for its pictures and sounds."""

    kind: str
    name: str  # among that kind's games
    scene: str
    run: str  # what the workbench runs to show its code
    title: str
    files: Texts  # those that are not as released


class Extracted(TypedDict):
    standalone: Standalone
    imports: list[str]  # the modules that it may need
    unavailable: list[str]  # those that the page cannot give it
    has_original: bool  # does it build on the released game?
    origins: Texts  # what an import needs beside its files
    left_out: list[str]  # edited files that are no part of it
    controls: Controls | None  # unless it has the usual ones


class Extract(GameCommand[Extracted]):
    """Gives the whole game that a scene is showing, with the reader's edits."""

    as_typed: bool
    called: str  # what the reader calls it, in case it shows no title


class ListImports(GameCommand[list[str]]):
    """Names the modules that a game's files may need, and runs none of them."""

    files: Texts


class MakePlayLink(Command[str]):
    standalone: Standalone
    enclosures: Enclosures | None = None


class PlayLink(TypedDict):
    game: Standalone
    changes: Changes


class ReadPlayLink(Command[PlayLink]):
    fragment: str


class DesktopProject(TypedDict):
    """The game as a folder that runs on the desktop, but for its pictures and sounds."""

    title: str  # which its zip is named after
    files: Texts
    guide: str  # the one of them that says how to start it
    tracked: bool  # does it hold the id, so that an import can tell what is new in it?
    left_out: list[str]  # edited files that are no part of it


class MakeProject(GameCommand[DesktopProject]):
    as_typed: bool  # or else with the last text that worked, for an edit that does not
    id: str
    media: list[str]  # the paths of the files that the page will add
    called: str  # what the reader calls it, in case it shows no title


class MakeRecording(GameCommand[str]):
    """Replies with the text of a recording of the run."""


class PlayRecording(GameCommand[str]):
    """Replies with the digest that the run should end in."""

    text: str


class ImportedFile(TypedDict):
    """A file that has been brought here. Neither text has its last line break."""

    text: str
    base: str | None  # the site's text that it was made from, if that is known


class Imported(TypedDict):
    files: dict[str, ImportedFile]  # by reference
    download: str  # the id of its `DesktopProject`, if it says
    fingerprint: str  # of a zip's game. One file by itself has none
    passed_over: dict[str, list[str]]  # names, under the reason


class ImportFile(Command[Imported]):
    """Finds the place on the page of one file that the reader has picked."""

    name: str
    text: str
    showing: str  # the reference of the editor that is open
    editors: list[str]  # all of the page's
    on_the_workbench: bool  # where they are of whole files, and there may be more


class Spliced(TypedDict):
    files: dict[str, ImportedFile]
    run: str  # what the workbench runs to show them


class SpliceFiles(Command[Spliced]):
    """Gives the whole of each file of the game that these editors show, with their edits."""

    editors: list[str]
