"""Arithmetic that gives exactly the same answers on every machine."""

TAU = 6.283185307179586  # one full turn, in radians


def clamp(value: float, low: float, high: float) -> float:
    """The nearest number to value between low and high."""
    return low if value < low else high if value > high else value


def lerp(start: float, end: float, t: float) -> float:
    """The number a share t of the way from start to end."""
    return start + (end - start) * t


def sin(angle: float) -> float:
    """A sine for the rules, within 0.002 of the true one.

    The last digits of math.sin differ between machines, which is
    enough to spoil a replay.
    """
    t = 1 - 2 * (angle / TAU % 1)
    arch = 4 * t * (1 - abs(t))
    return arch * (0.775 + 0.225 * abs(arch))
