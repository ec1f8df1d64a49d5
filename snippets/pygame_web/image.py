"""pygame.image."""

from typing import Any

from pygame import constants

from snippets.protocol import SurfaceOpcode as Opcode
from snippets.pygame_web import media
from snippets.pygame_web.missing import lacking
from snippets.pygame_web.shapes import packed
from snippets.pygame_web.surface import Surface

__getattr__ = lacking("pygame.image")


def load(file: Any, namehint: str = "") -> Surface:
    name = media.name_among(media.pictures, file)
    made = Surface(media.pictures[name][:2], constants.SRCALPHA)
    made._cover([packed(Opcode.PICTURE, list(media.pictures).index(name))])
    return made


def get_extended() -> bool:
    return True
