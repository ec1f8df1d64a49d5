"""The timelines behind one game on a page, and the picture that they make together."""

from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from snippets.runtime import guard
from snippets.runtime.game_copy import GameCopy
from snippets.runtime.timeline import Run, Timeline
from snippets.scene import Settings

GUTTER = 16  # between two pictures side by side


class SwitchFailed(Exception):
    """A variant broke on the reader's edits, which work without it."""


class Comparison:
    """A run under the `shown` copy and, if there is one to compare with, the `rival` copy."""

    def __init__(
        self,
        scene: str,
        settings: Settings,
        run: Run,
        shown: GameCopy,
        rival: Timeline | None,
        switched: bool,
    ) -> None:
        self.rival, self.switched = rival, switched
        with self.blaming():
            self.main = Timeline(shown, scene, settings, run)
        self.main.leader = rival if switched else None

    @contextmanager
    def blaming(self) -> Iterator[None]:
        """The rival always goes first, so a failure in here is the variant's own."""
        try:
            yield
        except BaseException as error:
            if self.switched:
                raise SwitchFailed from error
            raise

    @property
    def timelines(self) -> list[Timeline]:
        return [self.rival, self.main] if self.rival else [self.main]

    def reach(self, tick: int) -> None:
        if self.rival:
            self.rival.reach(tick)
        if not self.switched:
            return self.main.reach(tick)
        with self.blaming():
            return self.main.reach(tick)

    def size(self, beside: bool) -> tuple[int, int]:
        width, height = self.main.scene.size
        return (2 * width + GUTTER if beside else width), height

    def picture(self, tick: int, blend: float, beside: bool) -> "array[float]":
        """The drawing calls for a tick: the rival as a ghost, or else on the right."""
        self.reach(tick)
        ghost = self.rival.moment(tick, blend) if self.rival else None
        canvas: Any = self.main.copy.module("game.engine.canvas").Canvas()
        width, height = self.main.scene.size
        guard.refill()
        if beside and ghost:
            with canvas.moved(width + GUTTER, 0), canvas.clipped(0, 0, width, height):
                ghost.scene.draw(canvas, ghost)
        with self.blaming(), canvas.clipped(0, 0, width, height):
            moment = self.main.moment(tick, blend, None if beside else ghost)
            self.main.scene.draw(canvas, moment)
        return array("d", canvas.calls)
