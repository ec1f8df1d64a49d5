"""Synthesises each sound once, and hands the page its samples the first time it is needed."""

from base64 import b64encode
from typing import Any

from snippets.runtime import guard
from snippets.runtime.game_copy import GameCopy

SYNTH = "game/engine/synth.py", "game/engine/maths.py", "game/engine/rng.py"
MOST_KEPT = 200  # after that, the oldest gives up its slot


class Voices:
    def __init__(self) -> None:
        self.muted = True
        self.slots: dict[tuple[str, ...], int] = {}
        self.fresh: dict[int, tuple[int, str]] = {}

    def keys(self, copy: GameCopy, sounds: list[Any]) -> list[int]:
        """The slots, on the page, of the samples to play."""
        return [] if self.muted else sorted({self.slot(copy, sound) for sound in sounds})

    def rehearse(self, copy: GameCopy, sounds: list[Any]) -> bool:
        """Make one of these that has not been made, and say whether they all had been."""
        unmade = [sound for sound in sounds if recipe(copy, sound) not in self.slots]
        return not self.keys(copy, unmade[:1])

    def slot(self, copy: GameCopy, sound: Any) -> int:
        key = recipe(copy, sound)
        if key not in self.slots:
            synth = copy.module("game.engine.synth")
            guard.refill(guard.TURNS_AT_IMPORT)
            samples = b64encode(synth.samples(sound).tobytes()).decode()
            full = len(self.slots) == MOST_KEPT
            self.slots[key] = self.slots.pop(next(iter(self.slots))) if full else len(self.slots)
            self.fresh[self.slots[key]] = synth.SAMPLE_RATE, samples
        return self.slots[key]

    def take_fresh(self) -> dict[int, tuple[int, str]]:
        """The rate and samples for each slot that has been filled since the last call."""
        fresh, self.fresh = self.fresh, {}
        return fresh


def recipe(copy: GameCopy, sound: Any) -> tuple[str, ...]:
    """All that the samples depend on, so that other edits do not have them made again."""
    return repr(sound), *(copy.files[path] for path in SYNTH)
