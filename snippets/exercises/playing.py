"""Plays a scene tick by tick, for a check to watch."""

from collections.abc import Iterator

from game.engine.recording import script
from snippets.runtime import guard
from snippets.scene import Scene, State


def played(kind: type[Scene[State]]) -> Iterator[tuple[int, State]]:
    """Each tick of the scene's own run, from 0, with the one state that changes as it goes."""
    scene = kind({knob.name: knob.default for knob in kind.knobs})
    keys, state = script(kind.keys), scene.begin(kind.seed, kind.start)
    yield 0, state
    for tick in range(max(len(keys), kind.ticks)):
        guard.refill()
        scene.update(state, keys[tick] if tick < len(keys) else scene.pilot(state))
        yield tick + 1, state
    guard.refill(guard.TURNS_AT_IMPORT)
