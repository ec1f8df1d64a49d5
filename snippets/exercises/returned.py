"""What the reader's function has returned, if it is the right sort of thing to judge."""

from math import isfinite

from snippets.exercise import Failure


def number(found: object, call: str) -> float:
    if not isinstance(found, int | float) or found != found:  # only NaN differs from itself
        raise Failure(f"`{call}` should return a number. Yours returns `{found!r}`.")
    return found


def pair(found: object, call: str) -> tuple[float, float]:
    match found:
        case [int() | float() as first, int() | float() as second] if isfinite(first + second):
            return first, second
    raise Failure(f"`{call}` should return two numbers. Yours returns `{found!r}`.")
