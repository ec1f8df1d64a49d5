"""Finds what a page's card shows: its title, its question, and a part of its first poster."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import Any

import pygame
import yaml  # type: ignore[import-untyped]

from snippets.build.project import DOCS, ROOT

STARTS = "#", "question:", "@scene"  # of the lines that a card is made from


def cards_beside(page: str) -> Iterator[tuple[str, str, str, str]]:
    """Gives the address, title, question and scene of those in a page's section that have them."""
    nav = yaml.load((ROOT / "mkdocs.yml").read_text("utf-8"), yaml.BaseLoader)["nav"]
    for each in next((pages for pages in sections(nav) if page in pages), []):
        text = (DOCS / each).read_text("utf-8")
        title, question, scene = (re.search(rf"(?m)^{start} (.+)", text) for start in STARTS)
        if title and question and scene:
            yield each.removesuffix(".md") + "/", title[1], question[1], scene[1]


def sections(nav: list[Any]) -> Iterator[list[str]]:
    entries = [next(iter(entry.values())) if isinstance(entry, dict) else entry for entry in nav]
    yield [entry for entry in entries if isinstance(entry, str)]
    for entry in entries:
        if isinstance(entry, list):
            yield from sections(entry)


def thumbnail(poster: bytes, size: tuple[int, int]) -> bytes:
    """Crops a poster to its busiest part, which is the one that makes the largest JPEG."""
    picture = pygame.image.load(BytesIO(poster))
    whole = picture.get_rect()
    part = pygame.Rect((0, 0), size).fit(whole)
    crops = []
    for place in "midtop", "center", "midbottom":
        setattr(part, place, getattr(whole, place))
        file = BytesIO()
        pygame.image.save(pygame.transform.smoothscale(picture.subsurface(part), size), file, "jpg")
        crops.append(file.getvalue())
    return max(crops, key=len)
