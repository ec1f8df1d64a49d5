import pickle
from array import array
from collections import Counter, OrderedDict, defaultdict, deque
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from enum import Enum, Flag
from fractions import Fraction
from functools import partial
from itertools import count
from math import cos, sin
from types import SimpleNamespace

import pytest

from game.engine.digest import digest, plain
from game.engine.phases import BaseWorld, Phase

Mood = Enum("Mood", "CALM CROSS")
Armed = Flag("Armed", "GUN LASER")


@dataclass(slots=True)
class Slotted:
    x: int


@dataclass(slots=True)
class SlottedWorld(BaseWorld):
    x: int


class Linked:
    def __init__(self, x):
        self.x, self.friends = x, set()


def friends(x):
    one, other = Linked(x), Linked(0)
    one.friends.add(other)
    other.friends.add(one)
    return one


KINDS = {
    "deque": lambda n: deque([1, n], maxlen=5),
    "bytes": lambda n: bytes([n]),
    "bytearray": lambda n: bytearray([n]),
    "array": lambda n: array("d", [n]),
    "range": lambda n: range(n, 10**12),
    "frozenset": lambda n: frozenset({"a", n}),
    "mixed set": lambda n: {"a", None, (n, 1)},
    "set of objects": lambda n: {Linked(n), Linked(7)},
    "enum": lambda n: list(Mood)[n],
    "flag": lambda n: Armed(n) | Armed.LASER,
    "slots": Slotted,
    "slots and a base": lambda n: SlottedWorld(n, seed=1, phase=Phase.PLAYING),
    "tuple keys": lambda n: {(0, n): "wall"},
    "enum keys": lambda n: {Mood.CALM: n, Mood.CROSS: 1},
    "mixed keys": lambda n: OrderedDict({1: n, "a": 2, None: 3}),
    "counter": lambda n: Counter({(n, 0): 2}),
    "defaultdict": lambda n: defaultdict(list, {(1, 2): [n]}),
    "fraction": lambda n: Fraction(n, 3),
    "decimal": Decimal,
    "complex": lambda n: complex(n, 1),
    "timedelta": timedelta,
    "function": lambda n: (sin, cos)[n],
    "class": lambda n: (Slotted, Linked)[n],
    "counting": count,
    "objects that refer to each other": friends,
}


def world_with(part):
    return SimpleNamespace(score=0, part=part)


@pytest.mark.parametrize("make", KINDS.values(), ids=KINDS)
def test_equal_worlds_have_one_digest_and_others_another_whatever_they_hold(make):
    world, twin, other = (world_with(make(n)) for n in (0, 0, 1))
    assert digest(world) == digest(twin) == digest(pickle.loads(pickle.dumps(world)))
    assert digest(world) != digest(other)


@pytest.mark.parametrize(
    "make", [object, lambda: lambda: 0, lambda: partial(sin, 1), lambda: (n for n in [1]), [].copy]
)
def test_where_a_thing_is_in_memory_is_no_part_of_the_digest(make):
    world, twin = world_with([make(), b""]), world_with([make(), b""])
    assert digest(world) == digest(twin)


def test_what_could_always_be_written_is_written_as_it_was():
    world = world_with([{10: "a", 9: "b"}, {10, 9}, Counter("aa"), friends, Phase.OVER])
    assert plain(world) == (
        '{"part": [{"9": "b", "10": "a"}, [9, 10], {"a": 2}, {}, "over"], "score": 0}'
    )
