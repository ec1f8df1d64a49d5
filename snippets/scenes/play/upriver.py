"""Upriver, by itself."""

from game.upriver import UPRIVER
from snippets.scenes.play import Alone


class Upriver(Alone):
    cabinet, size = UPRIVER, UPRIVER.size
