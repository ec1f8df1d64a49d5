"""What a finished game earns, and how to tell the player of it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from game.arcade.cabinets import CABINETS
from game.arcade.records import Records, best, merged
from game.cabinets.dodger.driving import ramp
from game.engine.phases import BaseWorld


@dataclass(frozen=True)
class Achievement:
    name: str  # in a save, so it never changes
    title: str
    goal: str
    cabinet: str = ""  # if one game on one cabinet can earn it
    met: Callable[[Any], bool] = bool  # tests the game's last world
    wakes: bool = False  # does it wake the lander?


# fmt: off
ACHIEVEMENTS = (
    Achievement(
        "bridge", "Demolition", "Bring down a bridge in Upriver.",
        "upriver", lambda world: world.checkpoint > 0),
    Achievement(
        "river-score", "Up the creek", "Score 3,000 in Upriver.",
        "upriver", lambda world: world.score >= 3000, wakes=True),
    Achievement(
        "road-score", "Rush hour", "Score 1,500 in Dodger.",
        "dodger", lambda world: world.score >= 1500, wakes=True),
    Achievement(
        "top-speed", "Flat out", "Reach top speed in Dodger.",
        "dodger", lambda world: ramp(world.ticks) == 1),
    Achievement(
        "landings", "Moon hopper", "Land three times in one game.",
        "lander", lambda world: world.landings >= 3),
    Achievement("tour", "Grand tour", "Score on all three cabinets."),
)
# fmt: on


def earned(cabinet: str, world: BaseWorld, so_far: Records) -> Records:
    """The score and achievements that one finished game earns."""
    score = int(world.score)  # your own cabinet may count in fractions
    scores = [*so_far.scores.get(cabinet, []), score]
    feats = [
        feat
        for feat in ACHIEVEMENTS
        if feat.cabinet == cabinet and feat.met(world)
    ]
    return Records(
        scores={cabinet: scores} if score > 0 else {},
        achieved=frozenset(feat.name for feat in feats),
        awake=any(feat.wakes for feat in feats),
    )


def credited(records: Records, more: Records) -> Records:
    """Merge two sets of records, adding the grand tour if it is due."""
    records = merged(records, more)
    if all(best(records, cabinet) for cabinet in CABINETS):
        return replace(records, achieved=records.achieved | {"tour"})
    return records


def news(before: Records, after: Records) -> list[str]:
    scores = [
        f"New high score: {best(after, cabinet):,}"
        for cabinet in after.scores
        if best(after, cabinet) > best(before, cabinet)
    ]
    return scores + [
        f"Achievement: {feat.title}"
        for feat in ACHIEVEMENTS
        if feat.name in after.achieved - before.achieved
    ]
