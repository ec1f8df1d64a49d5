"""A run is where a game starts and what is held on each tick. A game has two or three."""

from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from snippets.core.messages import Memory
from snippets.core.replay.adapter import LONGEST_FLIGHT_TICKS, Adapter, BaseScene, Outset

MOST_START, MOST_SEED = 1_000_000, 2**32 - 1
# Even an unrecorded run keeps these, since a module that has to be fetched starts it again.
OPENING_TICKS = 3600


@dataclass
class Run:
    """The keys play first, one byte a tick. The pilot flies whatever ticks are left."""

    seed: int
    start: int
    ticks: int
    keys: bytearray = field(default_factory=bytearray)
    title: bool = False
    events: dict[int, list[str]] = field(default_factory=dict)  # by tick: see `Adapter.hear`
    outset: Outset = field(default_factory=Outset)

    @property
    def replayable(self) -> bool:
        return self.outset.recorded or self.ticks <= OPENING_TICKS


def scripted(adapter: type[Adapter[Any]], seed: int, start: int, words: str, ticks: int) -> Run:
    """Makes the run that is spelled as "40 left fire, 12", at least this long.

    It raises a ValueError for other words, or for more ticks than a flight may have.
    """
    keys = bytearray()
    for count, *held in map(str.split, filter(None, words.split(","))):
        if not 0 <= int(count) <= LONGEST_FLIGHT_TICKS - len(keys):
            raise ValueError(f"a run cannot go on for {count} ticks more")
        keys += bytes([adapter.keys(held)]) * int(count)
    return Run(seed, start, max(ticks, len(keys)), keys)


def own_run(adapter: type[Adapter[Any]], scene: type[BaseScene[Any]]) -> Run:
    run = scripted(adapter, scene.seed, scene.start, scene.keys, scene.ticks)
    run.title = scene.title
    for tick, *words in map(str.split, filter(None, scene.events.split(","))):
        run.events.setdefault(int(tick), []).append(" ".join(words))
    return run


def remembered(memory: Memory) -> Run:
    keys = bytearray.fromhex(memory["keys"])
    events = {int(tick): lines for tick, lines in memory["events"].items()}
    numbers = memory["seed"], memory["start"], memory["ticks"]
    return Run(*numbers, keys, memory["title"], events, Outset(memory["date"], memory["saves"]))


def spelled(adapter: type[Adapter[Any]], keys: bytearray) -> str:
    """Gives the words that `scripted` reads."""
    stretches = ((len(list(ticks)), adapter.held(each)) for each, ticks in groupby(keys))
    return ", ".join(" ".join([str(count), *sorted(held)]) for count, held in stretches)
