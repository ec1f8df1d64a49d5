"""Makes a link from a game on the page, and fits a link to the page that it opens on."""

from math import inf
from typing import Any

from game.engine import recording
from snippets.protocol import Knob, Memory, ReadLink, Refused, SharedRun, Texts
from snippets.runtime import status
from snippets.runtime.copies import Copies
from snippets.runtime.experiment import Experiment
from snippets.runtime.faults import CopyFailed
from snippets.runtime.playback import Playback
from snippets.runtime.runs import LONGEST_FLIGHT_TICKS, Run
from snippets.sharing import links
from snippets.sharing.recordings import controls_of, keys_of


def link_to(playback: Playback, edits: Texts) -> str:
    experiment, run = playback.experiment, playback.run
    controls = recording.spelled(controls_of(playback, run.keys))
    settings = {name: value for name, value in experiment.settings.items() if name != "calm"}
    shown = edits, experiment.name, experiment.switch, experiment.beside, settings
    return links.packed(links.Link(*shown, run.seed, run.start, run.title, controls, run.ticks))


def read(playbacks: list[Playback], command: ReadLink) -> SharedRun:
    link, editors = links.unpacked(command.fragment), command.editors
    before = {reference: editors.get(reference, "") for reference in link.edits}
    harmless = all(
        reference in editors
        and reference.partition(":")[0].endswith(".py")
        and links.only_numbers_differ(before[reference], text)
        for reference, text in link.edits.items()
    )
    names = [playback.experiment.name for playback in playbacks]
    scene = namesake(link.scene, names)
    game = names.index(scene) if scene else 0
    return {
        "edits": link.edits,
        "harmless": harmless,
        "diffs": {ref: links.differences(before[ref], text) for ref, text in link.edits.items()},
        "game": game,
        "memory": tried(link if scene else link._replace(settings={}), playbacks[game]),
        "switch": namesake(link.switch, command.switches),
        "beside": link.beside,
    }


def tried(link: links.Link, playback: Playback) -> Memory:
    """The link's run and settings, once they have been seen to suit the unedited scene."""
    copies = Copies(playback.experiment.copies.original.files)
    try:
        trial = Experiment(copies, playback.experiment.name)
        keys = keys_of(playback, recording.script(link.controls))
        trial.settings |= link.settings
        trial.run = Run(link.seed, link.start, link.ticks, keys, link.title)
        limits = [
            (link.seed, recording.MAX_SEED),
            (link.start, recording.MAX_START),
            (link.ticks, LONGEST_FLIGHT_TICKS),
            (len(keys), link.ticks),
        ]
        in_range = all(0 <= number <= most for number, most in limits)
        if not (in_range and all(suits(k, trial.settings[k.name]) for k in trial.scene.knobs)):
            raise Refused(links.DAMAGED)
        trial.catch_up(1, inf)
        trial.comparison.picture(0, 1, False)
    except (recording.RecordingError, CopyFailed):
        raise Refused(links.DAMAGED) from None
    finally:
        copies.close()
    return status.memory(trial, trial.run)


def namesake(name: str, known: list[str]) -> str:
    """Goes by the last part of a dotted name, so that a link outlives a move between modules."""
    return next((other for other in known if other.split(".")[-1] == name.split(".")[-1]), "")


def suits(knob: Knob, value: Any) -> bool:
    if knob.choices:
        return value in knob.choices
    if isinstance(knob.default, bool | str):
        return isinstance(value, type(knob.default))
    return isinstance(value, int | float) and knob.low <= value <= knob.high
