"""Plays any tick of a run again, for an observer. Nothing that the run itself keeps is changed."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TypeVar

from snippets.core.replay.adapter import Moment
from snippets.core.replay.runners import Observer, Runner
from snippets.core.replay.timeline import Timeline
from snippets.features.inside.shapes import Shape
from snippets.features.inside.tree import Roots, children

Value = TypeVar("Value")


class Replayer(ABC):
    """Each kind has one. A method may raise OutOfTime, and goes on when it is next called."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self.ghost: Timeline | None = None  # that is drawn over it
        self.left = 0  # of its part of the picture

    @abstractmethod
    def read(self, tick: int, look: Callable[[Roots], Value]) -> Value:
        """Look at the state at the end of a tick."""

    @abstractmethod
    def play(self, tick: int, observers: Callable[[], Observer]) -> None:
        """Plays a tick's rules and draws it. If it has to start over, it takes a new observer."""

    def shapes(self, tick: int, holding: bool) -> list[Shape]:
        """Gives its picture's shapes from back to front, and on request what was held for each."""
        return []

    @abstractmethod
    def roots(self) -> Roots:
        """The state as `play` has just left it, even if the tick failed."""


class TimelineReplayer(Replayer):
    """Replays a state that the timeline itself can go back to."""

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

    def roots(self) -> Roots:
        return roots_of(self.runner)


def roots_of(runner: Runner) -> Roots:
    parts = children(runner.state)
    named = parts and all(step.startswith(".") for step in parts)
    return {step[1:]: part for step, part in parts.items()} if named else {"state": runner.state}


def kept_in(made: list[Value], make: Callable[[], Value]) -> Callable[[], Value]:
    """Keeps each observer that `play` asks for. The last is the one that saw it all."""

    def another() -> Value:
        made.append(make())
        return made[-1]

    return another
