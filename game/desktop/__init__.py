"""The desktop host: the only part of the game that knows pygame."""

import os

from game.desktop import importing

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_RENDER_SCALE_QUALITY", "linear")
importing.install()
