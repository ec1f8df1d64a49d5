"""The reader's cabinet by itself, as far as it has been written."""

from snippets.scenes.kit.yours import so_far
from snippets.scenes.play import Alone


class Yours(Alone):
    cabinet = so_far()
    size = cabinet.size
