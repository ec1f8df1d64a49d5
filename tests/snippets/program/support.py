from pathlib import Path
from textwrap import dedent

import pygame

from snippets.core.protocol import Edit
from snippets.kinds.program import pygame_web
from snippets.kinds.program.building import shelved
from snippets.kinds.program.running.desktop import real_pygame
from snippets.kinds.program.running.program import Program
from tests.support import Conversation

EXAMPLES = Path(pygame.__file__).parent / "examples"
OPENING = "import pygame\npygame.init()\nscreen = pygame.display.set_mode((80, 60))\n"


def ran(source, ticks=0, real=False, **modules):
    """The program after so many ticks. It starts with a window open, as `screen`."""
    files = {f"{name}.py": dedent(text) for name, text in modules.items()}
    files["main.py"] = OPENING + dedent(source)
    program = Program(files, "main.py", 1, real_pygame() if real else pygame_web)
    for _ in range(ticks + 1):
        program.advance()
    return program


given = shelved


def digest_of(source):
    """The digest of the course's own run of a program."""
    edit = Edit(typed={"program/river.py": source}, stopped={})
    return Conversation("course.scene.Course").settle(edit)["digest"]
