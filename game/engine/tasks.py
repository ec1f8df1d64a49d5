"""Lists of jobs for a show: some run every tick, some in turn."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic

from game.engine.phases import World
from game.engine.show import Show

Task = Callable[[Show, World], None]


@dataclass
class Tasks(Generic[Show, World]):
    """Functions to call every tick, and a queue to call one a tick."""

    every_tick: list[Task[Show, World]] = field(default_factory=list)
    staged: list[Task[Show, World]] = field(default_factory=list)


def run_tasks(
    tasks: Tasks[Show, World], show: Show, world: World
) -> None:
    """Run every `every_tick` task, then the next `staged` one."""
    for task in tasks.every_tick:
        task(show, world)
    if tasks.staged:
        task = tasks.staged.pop(0)
        task(show, world)


def wait(ticks: int) -> list[Callable[[object, object], None]]:
    """A pause in a queue of tasks: that many that do nothing."""
    return [idle] * ticks


def idle(show: object, world: object) -> None:
    """Use up one tick."""
