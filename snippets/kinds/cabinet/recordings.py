"""Turns a game's run into a file that the desktop can play, and back."""

from functools import cache

from game.engine import recording
from game.engine.controls import merged, names
from snippets.core.command import Refused
from snippets.core.replay.adapter import LONGEST_FLIGHT_TICKS
from snippets.core.replay.playback import Playback
from snippets.core.replay.runs import Run


def staged(playback: Playback) -> list[str]:
    """The labels of the knobs that make this run begin as the game itself would not."""
    settings, knobs = playback.experiment.settings, playback.scene.knobs
    return [k.label for k in knobs if k.at_start and settings[k.name] != k.default]


def recorded(playback: Playback) -> str:
    """Records the run under the reader's edits, but with no switch, since none is downloaded."""
    if labels := staged(playback):
        raise Refused(f"A recording holds only the keys, so first set “{labels[0]}” to nothing.")
    comparison, run = playback.comparison, playback.run
    timeline = (playback.experiment.switch and comparison.rival) or comparison.main
    timeline.reach(run.ticks)
    opening = playback.scene.whole_game(), run.seed, run.start, run.title
    as_controls = cache(lambda keys: merged([timeline.adapter.held(keys)]))
    controls = list(map(as_controls, timeline.keys))
    return recording.dumps(recording.Recording(*opening, controls, timeline.digest()))


def play(playback: Playback, text: str) -> str:
    """Start a recording's run, and give the digest that it should end in."""
    try:
        run = recording.loads(text.encode())
    except recording.RecordingError as error:
        raise Refused(str(error)) from None
    if run.cabinet != playback.scene.whole_game():
        raise Refused("This recording is of another game. `upriver watch FILE` plays it.")
    if len(run.controls) > LONGEST_FLIGHT_TICKS:
        raise Refused("This recording is over half an hour. `upriver watch FILE` plays it.")
    as_keys = cache(lambda controls: playback.experiment.adapter.keys(names(controls)))
    keys = bytearray(map(as_keys, run.controls))
    playback.adjust({k.name: k.default for k in playback.scene.knobs if k.at_start}, reruns=True)
    playback.load_run(Run(run.seed, run.start, len(keys), keys, run.title))
    return run.digest
