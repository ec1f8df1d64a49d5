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
        return self.right - self.left


def merged(devices: Iterable[set[str]]) -> Controls:
    """A control is held while any device holds it."""
    held: set[str] = set()
    for device in devices:
        held |= device
    return Controls(**dict.fromkeys(held, True))


def names(controls: Controls) -> list[str]:
    """The names of the controls that are held."""
    return [name for name, on in controls._asdict().items() if on]


@dataclass
class Latch:
    """Gives each press and each release a tick, however brief."""

    held: set[str] = field(default_factory=set)
    # For each control, the presses and releases that wait their turn
    unread: dict[str, int] = field(default_factory=dict)


MOST_UNREAD = 4  # a double tap; more would leave the player waiting


def hold(latch: Latch, devices: list[set[str]]) -> None:
    """Note what each device holds now."""
    held = set[str]().union(*devices)
    for name in held ^ latch.held:
        count = latch.unread.get(name, 0) + 1
        latch.unread[name] = count - 2 if count > MOST_UNREAD else count
    latch.held = held


def next_held(latch: Latch) -> set[str]:
    """What is held for a tick: each moves on by one change at most."""
    latch.unread = {
        name: count - 1 for name, count in latch.unread.items() if count
    }
    behind = {name for name, count in latch.unread.items() if count % 2}
    return latch.held ^ behind


def read(latch: Latch) -> Controls:
    """The controls for the next tick."""
    return merged([next_held(latch)])
