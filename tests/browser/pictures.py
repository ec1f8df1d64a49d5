"""Compares a page's picture with one of pygame-ce's, loosely: their edges and text differ."""

from base64 import b64decode
from io import BytesIO

import pygame


def unlikeness(data_url, file):
    """The mean and the greatest difference, out of 255, once both are an eighth of the size."""
    page, real = (
        pygame.image.load(BytesIO(each)) for each in (b64decode(data_url.partition(",")[2]), file)
    )
    page = pygame.transform.scale(page, real.size)  # or each is rounded differently as it shrinks
    small = [
        pygame.image.tobytes(
            pygame.transform.smoothscale(each, pygame.Vector2(real.size) // 8), "RGB"
        )
        for each in (page, real)
    ]
    assert max(small[1]) > 50
    errors = [abs(a - b) for a, b in zip(*small, strict=True)]
    return sum(errors) / len(errors), max(errors)
