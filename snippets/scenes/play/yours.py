"""The reader's cabinet by itself, as far as it has been written."""

from game.arcade.unfinished import so_far
from snippets.scenes.play import Alone


class Yours(Alone):
    cabinet = so_far()
    size = cabinet.size


class InTheArcade(Yours):
    description = "The cabinet that you have written."
    cabinet_name = "yours"
    title, sets_records, keeps_jump = True, True, False
    keys, poster_tick = "60", 60
