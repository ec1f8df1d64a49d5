"""Plays any tick of a run again, for an observer. Nothing that the run itself keeps is changed."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TypeVar

from snippets.inside.canvases import CanvasWatch
from snippets.inside.shapes import Shape
from snippets.inside.tree import Roots, children
from snippets.runtime.adapter import Moment
from snippets.runtime.runners import Observer, Runner
from snippets.runtime.timeline import Timeline

Value = TypeVar("Value")


class Replayer(ABC):
    """Each of these may raise OutOfTime, and then goes on from there when it is next called."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self.ghost: Timeline | None = None  # that is drawn over it
        self.left = 0  # of its part of the picture

    @abstractmethod
    def read(self, tick: int, look: Callable[[Roots], Value]) -> Value:
        """Look at the state at the end of a tick."""

    @abstractmethod
    def play(self, tick: int, observers: Callable[[], Observer]) -> None:
        """Its rules, and then its picture. It may start over, and then takes a new observer."""

    @abstractmethod
    def shapes(self, tick: int) -> list[Shape]:
        """Of its picture, from back to front."""

    @abstractmethod
    def roots(self) -> Roots:
        """The state as `play` has just left it, even if the tick failed."""


class TimelineReplayer(Replayer):
    """For a state that the timeline itself can go back to."""

    def read(self, tick: int, look: Callable[[Roots], Value]) -> Value:
        return self.timeline.ask(tick, lambda runner: look(roots_of(runner)))

    def play(self, tick: int, observers: Callable[[], Observer]) -> None:
        timeline = self.timeline
        ghost = self.ghost.moment(tick, 1) if self.ghost else None

        def again(_: Runner) -> None:
            keys = timeline.keys_for(tick) if tick else None
            timeline.cursor = timeline.cursor if tick else None  # which may have drawn already
            self.runner = runner = timeline.cursor_at(max(0, tick - 1))
            observer, timeline.cursor = observers(), None  # in case it fails half-way
            if keys is not None:
                runner.advance(keys, observer)
            moment = Moment(runner.scene, runner.state, tick, 1, timeline.trace, ghost)
            self.picture, timeline.cursor = runner.draw(moment, observer), runner
            runner.copy.printed.take()

        timeline.with_runner(max(0, tick - 1), again)

    def shapes(self, tick: int) -> list[Shape]:
        watches: list[CanvasWatch] = []
        self.play(tick, kept_in(watches, lambda: CanvasWatch(self.timeline.copy.files)))
        return watches[-1].shapes(self.picture)

    def roots(self) -> Roots:
        return roots_of(self.runner)


def roots_of(runner: Runner) -> Roots:
    parts = children(runner.state)
    named = parts and all(step.startswith(".") for step in parts)
    return {step[1:]: part for step, part in parts.items()} if named else {"state": runner.state}


def kept_in(made: list[Value], make: Callable[[], Value]) -> Callable[[], Value]:
    """For `play`, whose last observer is the one that saw it all."""

    def another() -> Value:
        made.append(make())
        return made[-1]

    return another
