"""What a player does at the window, as generators for the `sit` fixture."""

import pygame
import pytest

from game.engine.phases import Phase


def post(kind, name):
    key = getattr(pygame, f"K_{name}", None) or getattr(pygame, f"K_{name.lower()}")
    pygame.event.post(pygame.Event(kind, key=key, scancode=getattr(pygame, f"KSCAN_{name}")))


def press(name, frames=0):
    post(pygame.KEYDOWN, name)
    yield from range(frames)
    post(pygame.KEYUP, name)
    yield


def to_game_over(seat):
    seat.window.size = 60, 80  # quick to paint
    yield from press("SPACE")
    for _ in range(600):
        if seat.sitting.world.phase == Phase.OVER:
            return
        yield
    pytest.fail("The game never ended.")


def leave(seat):
    yield
