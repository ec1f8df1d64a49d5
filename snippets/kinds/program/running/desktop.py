"""Real pygame-ce for a `Program`: its own pixels, on the run's clock and with the run's input."""

import os
from functools import cache
from types import ModuleType
from typing import Any

from game.engine.stand_ins import changed
from snippets.kinds.program import pygame_web
from snippets.kinds.program.pygame_web import machine

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame
import pygame.freetype
import pygame.gfxdraw
import pygame.locals


@cache
def real_pygame() -> ModuleType:
    """Gives a pygame-ce that opens no window, and makes no sound."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

    def init() -> tuple[int, int]:
        pygame_web.display.init()
        return pygame.init()

    def set_mode(size: Any = (0, 0), flags: int = 0, *given: Any, **named: Any) -> pygame.Surface:
        screen = machine.current.screen = pygame.display.set_mode(size, flags, *given, **named)
        pygame_web.display._open(flags)
        machine.current.shown = screen.copy()
        return screen

    ours = pygame_web.display
    taken = {name: getattr(ours, name) for name in ("flip", "update", "set_caption", "get_caption")}
    taken["toggle_fullscreen"] = ours.toggle_fullscreen
    cursors = {"set_cursor": pygame.Cursor, "get_cursor": pygame.Cursor}  # with no window to set
    names = "time", "event", "key", "Clock", "Event", "quit"
    return changed(
        pygame,
        init=init,
        mouse=changed(pygame_web.mouse, **cursors),
        display=changed(pygame.display, set_mode=set_mode, **taken),
        **{name: getattr(pygame_web, name) for name in names},
    )
