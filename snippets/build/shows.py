"""`@show`: the line of a page at which some of its game's instruments arrive."""

from functools import lru_cache
from math import ceil
from typing import Literal, NamedTuple

from snippets.build.pieces import builders
from snippets.core.replay.playback import Playback
from snippets.source import SourceError

READINGS_ACROSS = 3


class Instrument(NamedTuple):
    sort: Literal["knob", "plot", "reading"]
    name: str

    def answers_to(self, name: str) -> bool:
        return self.name.startswith(name) if self.sort == "plot" else self.name == name


@lru_cache(maxsize=1)
def instruments_of(playback: Playback) -> list[Instrument]:
    scene = playback.scene
    plots = builders()[scene.kind].plots(playback)
    return [
        *(Instrument("knob", knob.name) for knob in scene.knobs),
        *(Instrument("plot", plot.title) for plot in plots),
        *(Instrument("reading", name) for name in scene.shown),
    ]


def named(playback: Playback, names: list[str]) -> list[Instrument]:
    known = instruments_of(playback)
    for name in names:
        if not (name and any(each.answers_to(name) for each in known)):
            listed = ", ".join(f"“{each.name}”" for each in known) or "none"
            scene = playback.experiment.name
            raise SourceError(f"@show: {scene} has no instrument named “{name}”. It has {listed}")
    return [each for each in known if any(map(each.answers_to, names))]


def room_for(instruments: list[Instrument]) -> str:
    """Gives the style that keeps room for the instruments that a game opens with."""
    sorts = [each.sort for each in instruments]
    rows = ceil(sorts.count("reading") / READINGS_ACROSS)
    return f"--knobs: {sorts.count('knob')}; --plots: {sorts.count('plot')}; --readings: {rows}"
