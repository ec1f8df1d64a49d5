"""A colour is one number, 0xRRGGBB: its red, green and blue."""

import re
from itertools import pairwise

Colour = int


def channels(colour: Colour) -> tuple[int, int, int]:
    """Its red, green and blue, each from 0 to 255."""
    try:
        return colour >> 16, colour >> 8 & 255, colour & 255
    except TypeError:
        check_colour(colour)
        raise


def mix(start: Colour, end: Colour, t: float) -> Colour:
    """The colour a share t of the way from start to end."""
    red, green, blue = (
        round(a + (b - a) * t)
        for a, b in zip(channels(start), channels(end), strict=True)
    )
    return red << 16 | green << 8 | blue


def ramp(*stops: Colour) -> tuple[Colour, ...]:
    """These colours, with three shades between each and the next."""
    shades = [
        mix(start, end, step / 4)
        for start, end in pairwise(stops)
        for step in range(4)
    ]
    return *shades, stops[-1]


def check_colour(colour: object) -> None:
    """Raise a helpful error for a colour given as text or a tuple."""
    match colour:
        case [int(red), int(green), int(blue), *_]:
            remedy = f"0x{red:02X}{green:02X}{blue:02X}"
        case str() if re.fullmatch("(#|0x)?[0-9a-fA-F]{6}", colour):
            remedy = f"0x{colour[-6:].upper()}, with no quotes"
        case str() | tuple() | list():
            remedy = "it as 0xRRGGBB, such as 0xFF0000 for red"
        case _:
            return
    raise TypeError(
        f"a colour here is one number, not {colour!r}. Write {remedy}"
    ) from None
