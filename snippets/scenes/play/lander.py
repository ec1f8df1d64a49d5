"""Lander, by itself."""

from game.cabinets.lander.cabinet import LANDER
from snippets.scenes.play import Alone


class Lander(Alone):
    cabinet, size = LANDER, LANDER.size
