"""A run is where a game starts and what is held on each tick. A game has two or three."""

from dataclasses import dataclass, field
from typing import Any

from snippets.runtime.adapter import Adapter

LONGEST_FLIGHT_TICKS = 108_000  # half an hour


@dataclass
class Run:
    """The keys play first, one byte a tick. The pilot flies whatever ticks are left."""

    seed: int
    start: int
    ticks: int
    keys: bytearray = field(default_factory=bytearray)
    title: bool = False
    events: dict[int, list[str]] = field(default_factory=dict)  # by tick: see `Adapter.hear`


def scripted(adapter: type[Adapter[Any]], seed: int, start: int, words: str, ticks: int) -> Run:
    """The run that a scene or a check spells as "40 left fire, 12", at least this long."""
    keys = bytearray()
    for count, *held in map(str.split, filter(None, words.split(","))):
        keys += bytes([adapter.keys(held)]) * int(count)
    return Run(seed, start, max(ticks, len(keys)), keys)
