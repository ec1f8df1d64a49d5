"""Paints a scene's opening picture with pygame-ce, for the page to show until Python is ready."""

from io import BytesIO
from math import inf

from game.desktop.painter import painted
from snippets.runtime.playback import Playback

import pygame  # isort: skip  (after game.desktop, which silences its greeting)

WIDTH = 480


def poster(playback: Playback) -> bytes:
    width, height = playback.comparison.size(playback.experiment.beside)
    playback.experiment.catch_up(playback.playhead.tick + playback.scene.foresight, inf)
    calls = playback.picture()
    file = BytesIO()
    pygame.image.save(painted(calls, width, (WIDTH, round(WIDTH * height / width))), file, "jpg")
    return file.getvalue()
