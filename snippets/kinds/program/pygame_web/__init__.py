"""pygame, as it runs in a page. A program that imports `pygame` gets this.

docs/manual/pygame.md says what it covers. It is to be deleted when pygame-ce's own WebAssembly
build can be shipped with the site.

A class's private members are named like `_size_`, since a game's subclass may have a `_size`.
"""

from importlib import import_module
from types import ModuleType
from typing import Any

import pygame
from pygame import colordict, constants

from snippets.kinds.program.pygame_web import (
    color,
    display,
    draw,
    event,
    font,
    image,
    joystick,
    key,
    machine,
    math,
    mixer,
    mouse,
    pixelarray,
    rect,
    surface,
    time,
    transform,
)
from snippets.kinds.program.pygame_web.borrowed import BORROWED, borrowed
from snippets.kinds.program.pygame_web.machine import error
from snippets.kinds.program.pygame_web.missing import explain_gaps, missing

CONSTANTS = {name: getattr(constants, name) for name in vars(constants)["__all__"]}
ON_FIRST_USE = "freetype", "gfxdraw", "mask"
# Each of these is looked up in its module when it is wanted.
HOMES = {
    "Channel": "mixer",
    "Cursor": "cursors",
    "Joystick": "joystick",
    "Mask": "mask",
    **dict.fromkeys(("SDL", "rev", "ver", "vernum"), "version"),
}

Color, Rect, FRect, Vector2 = color.Color, rect.Rect, rect.FRect, math.Vector2
Surface, SurfaceType, Font, Sound = surface.Surface, surface.Surface, font.Font, mixer.Sound
Clock, Event, PixelArray, Vector3 = time.Clock, event.Event, pixelarray.PixelArray, math.Vector3
mixer_music, sysfont = mixer.music, font
__version__, get_sdl_version = vars(pygame)["__version__"], pygame.get_sdl_version
locals = ModuleType("pygame.locals")
vars(locals).update(CONSTANTS, Color=Color, Rect=Rect)
globals().update(CONSTANTS)
for _module in display, draw, event, font, image, joystick, key, math, mixer, time, transform:
    explain_gaps(_module, _module.__name__.rpartition(".")[2])
explain_gaps(mixer_music, "mixer.music")

__all__ = [
    "color", "colordict", "constants", "display", "draw", "event", "font", "image", "joystick",
    "key", "mask", "math", "mixer", "mixer_music", "mouse", "rect", "surface", "sysfont",
    "time", "transform", "error", "init", "quit", "get_init", "get_error", "get_sdl_version",
    "Color", "Rect", "FRect", "Vector2", "Surface", "Font", "Sound", "Clock", "Event",
    "PixelArray", "Vector3", "cursors", "sprite", "version",
    *HOMES,
    *CONSTANTS,
]  # fmt: skip


def init() -> tuple[int, int]:
    for module in display, font, mixer, joystick:
        module.init()
    return 5, 0


def get_init() -> bool:
    return display.get_init()


def quit() -> None:
    display.quit()
    font.quit()
    mixer.quit()
    machine.current.timers.clear()
    machine.current.started.clear()


def get_error() -> str:
    return ""


def __getattr__(name: str) -> Any:
    if name in BORROWED:
        globals()[name] = borrowed(name)
    elif name in ON_FIRST_USE:
        explain_gaps(import_module(f"{__name__}.{name}"), name)
    elif name in HOMES:
        return getattr(globals().get(HOMES[name]) or __getattr__(HOMES[name]), name)
    else:
        raise missing("pygame", name)
    return globals()[name]
