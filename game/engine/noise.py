"""Noise: random numbers that drift smoothly instead of jumping."""

from bisect import bisect

from game.engine.maths import clamp, lerp
from game.engine.rng import Stream, between


def slope(seed: int, post: int) -> float:
    """The noise's random slope at the whole number `post`."""
    return between(Stream(seed + 7919 * post), -1, 1)


def perlin(seed: int, x: float) -> float:
    """Smooth noise, which stays between 0 and 1."""
    post, t = int(x // 1), x % 1
    leaving = slope(seed, post) * t
    arriving = slope(seed, post + 1) * (t - 1)
    fade = t * t * t * (t * (6 * t - 15) + 10)
    return 0.5 + lerp(leaving, arriving, fade)


# Measured: a twentieth of the values of `perlin` fall between each
# of these numbers and the next.
# fmt: off
QUANTILES = (
    0.000, 0.257, 0.323, 0.364, 0.395, 0.420, 0.442,
    0.461, 0.477, 0.491, 0.500, 0.509, 0.523, 0.539,
    0.558, 0.580, 0.605, 0.636, 0.677, 0.743, 1.000,
)
# fmt: on


def evened(value: float) -> float:
    """Spread the noise, which bunches near 0.5, evenly from 0 to 1."""
    steps = len(QUANTILES) - 1
    step = int(clamp(bisect(QUANTILES, value) - 1, 0, steps - 1))
    low, high = QUANTILES[step], QUANTILES[step + 1]
    return (step + (value - low) / (high - low)) / steps
