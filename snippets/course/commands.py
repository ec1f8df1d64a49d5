"""Carries out the commands behind Check a class."""

from snippets.core.command import Refused, Table
from snippets.core.page import Page
from snippets.course.likeness import likeness
from snippets.course.protocol import Describe, Description, ReadHandIn
from snippets.course.scene import main_of
from snippets.features.share.links import diffs, fragments
from snippets.features.share.packer import standalone
from snippets.features.share.protocol import Changes
from snippets.kinds.program import KIND, MAIN, PROGRAM, resolver_of


def table(_: Page) -> Table:
    return ReadHandIn.handled_by(read_hand_in) | Describe.handled_by(describe)


def read_hand_in(command: ReadHandIn) -> Changes | str:
    try:
        return diffs.placed(fragments.unpacked(command.fragment), {})
    except Refused as refusal:  # as a reply, so that the page can tell it from a failed download
        return str(refusal)


def describe(command: Describe) -> Description:
    files = {path: text for path, text in command.edits.items() if KIND.may_hold(path)}
    if (main := main_of(files)) not in files:
        return Description(game=None, ours=None)
    reached = resolver_of(files, main).reached(main)
    data = {path: text for path, text in files.items() if not path.endswith(".py")}
    modules = {path: files[path].removesuffix("\n") + "\n" for path in reached if path in files}
    own = data | modules | {MAIN: main.removeprefix(PROGRAM)}
    game = standalone(KIND, KIND.games[0], "", own)
    return Description(game=game, ours=likeness(files[main]))
