"""Dodger, by itself."""

from game.cabinets.dodger.cabinet import DODGER
from snippets.scenes.play import Alone


class Dodger(Alone):
    cabinet, size = DODGER, DODGER.size
