"""What the player asks for, whichever device they ask with."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple


class Controls(NamedTuple):
    """What is held down during one tick."""

    left: bool = False
    right: bool = False
    faster: bool = False
    slower: bool = False
    fire: bool = False
    pause: bool = False

    @property
    def sideways(self) -> int:
        """-1 for left, 1 for right, 0 for neither or both."""
        return int(self.right) - int(self.left)


def merged(devices: Iterable[set[str]]) -> Controls:
    """A control is held while any device holds it."""
    held: set[str] = set()
    for device in devices:
        held.update(device)
    return Controls(**dict.fromkeys(held, True))


def names(controls: Controls) -> list[str]:
    """The names of the controls that are held."""
    every_name = controls._fields  # "left", "right" and so on
    return [name for name in every_name if getattr(controls, name)]


@dataclass
class Latch:
    """Keeps each press and release until a tick has seen it.

    Without it, a quick tap between two ticks would be lost.
    """

    held: set[str] = field(default_factory=set)  # at this moment
    # A queue for each control, such as "fire": ["press", "release"]
    unread: dict[str, list[str]] = field(default_factory=dict)


MOST_UNREAD = 4  # a double tap; more would leave the player waiting


def queue_up(latch: Latch, name: str, change: str) -> None:
    """Put a press or a release at the back of a control's queue."""
    queue = latch.unread.setdefault(name, [])
    queue.append(change)
    if len(queue) > MOST_UNREAD:
        del queue[-2:]  # one press and one release


def hold(latch: Latch, devices: list[set[str]]) -> None:
    """Note what has been pressed or released since the last call."""
    held = {name for device in devices for name in device}
    for name in held - latch.held:
        queue_up(latch, name, "press")
    for name in latch.held - held:
        queue_up(latch, name, "release")
    latch.held = held


def next_held(latch: Latch) -> set[str]:
    """What is held for one tick. It takes one from each queue."""
    held = set(latch.held)
    for name, queue in latch.unread.items():
        if queue:
            change = queue.pop(0)
            if change == "press":
                held.add(name)
            else:
                held.discard(name)
    return held


def read(latch: Latch) -> Controls:
    """The controls for the next tick."""
    return merged([next_held(latch)])
