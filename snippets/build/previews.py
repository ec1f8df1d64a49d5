"""What a search engine or a chat app shows of a page: a description, and a card."""

import re
from collections.abc import Mapping
from html import escape, unescape
from io import BytesIO

import pygame

from game.view import palette
from snippets.build.look import BOLD, TEXT
from snippets.build.project import ASSETS

PREVIEWS = "previews/"  # within the site
WIDTH, HEIGHT, MARGIN = 1200, 630, 64
PICTURE = pygame.Rect(700, 0, 500, HEIGHT).inflate(-MARGIN, -MARGIN)
LONGEST_DESCRIPTION = 200


def description_of(html: str) -> str:
    """As many sentences of the opening paragraph as fit, and at least one."""
    paragraph = re.search(r"<p>(.*?)</p>", html, re.DOTALL)
    text = unescape(re.sub(r"<[^>]*>", "", paragraph[1])) if paragraph else ""
    description, *others = re.split(r"(?<=[.?!]) ", " ".join(text.split()))
    for sentence in others:
        if len(description) + len(sentence) >= LONGEST_DESCRIPTION:
            break
        description += f" {sentence}"
    return description


def picture_in(html: str, assets: Mapping[str, bytes]) -> pygame.Surface | None:
    """The first poster or still that is not blank, as the reader's own program is."""
    for path in re.findall(rf"{ASSETS}/posters/\w+\.jpg", html):
        picture = pygame.image.load(BytesIO(assets[path]))
        if any(pygame.transform.average_color(picture)[:3]):
            return picture
    return None


def card(heading: str, title: str, picture: pygame.Surface | None) -> bytes:
    pygame.font.init()
    surface = pygame.Surface((WIDTH, HEIGHT))
    surface.fill(palette.SHADOW)
    if picture:
        place = picture.get_rect().fit(PICTURE)
        surface.blit(pygame.transform.smoothscale(picture, place.size), place)

    def written(text: str, font: pygame.Font, colour: int) -> pygame.Surface:
        return font.render(text, True, f"#{colour:06x}", wraplength=PICTURE.left - 2 * MARGIN)

    words = written(title, pygame.Font(BOLD, 76), palette.TEXT)
    surface.blit(words, words.get_rect(midleft=(MARGIN, HEIGHT // 2)))
    surface.blit(written(heading, pygame.Font(BOLD, 36), palette.PLAYER), (MARGIN, MARGIN))
    words = written("Learn to make games in Python", pygame.Font(TEXT, 32), palette.FOAM)
    surface.blit(words, words.get_rect(bottomleft=(MARGIN, HEIGHT - MARGIN)))
    pygame.image.save(surface, file := BytesIO(), "jpg")
    return file.getvalue()


def card_path(address: str) -> str:
    return f"{PREVIEWS}{address.strip('/') or 'index'}.jpg"


def preview_tags(address: str, title: str, description: str, site_url: str | None) -> str:
    """Addresses are absolute if the site's own is known. Most chat apps need them to be."""
    root = site_url or "../" * address.count("/")
    names = {"description": description, "twitter:card": "summary_large_image"}
    properties = {
        "type": "website",
        "site_name": "Upriver",
        "title": title,
        "description": description,
        "image": root + card_path(address),
        "image:width": str(WIDTH),
        "image:height": str(HEIGHT),
    }
    tags = [("name", name, content) for name, content in names.items()]
    tags += [("property", f"og:{name}", content) for name, content in properties.items()]
    return "".join(f'<meta {kind}="{name}" content="{escape(text)}">' for kind, name, text in tags)
