"""Random numbers that come out the same for the same seed."""

from dataclasses import dataclass
from zlib import crc32

from game.engine.maths import lerp

SPAN = 1 << 32


@dataclass
class Stream:
    """A sequence of random numbers, and our place in it."""

    place: int


def stream(seed: int, purpose: str) -> Stream:
    """Start a sequence of random numbers, separate for each purpose."""
    return Stream(crc32(f"{purpose} {seed}".encode()))


def roll(rng: Stream) -> float:
    """The stream's next number, from 0 up to but never 1."""
    rng.place = bits = (rng.place + 0x9E3779B9) % SPAN
    bits = (bits ^ bits >> 16) * 0x85EBCA6B % SPAN
    bits = (bits ^ bits >> 13) * 0xC2B2AE35 % SPAN
    return (bits ^ bits >> 16) / SPAN


def between(rng: Stream, low: float, high: float) -> float:
    """A random number from low to high."""
    return lerp(low, high, roll(rng))


def either_way(rng: Stream) -> int:
    """Left or right, -1 or 1, at the toss of a coin."""
    return -1 if roll(rng) < 0.5 else 1
