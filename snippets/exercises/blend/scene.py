from snippets.scenes.river.board import Board


class Stretch(Board):
    knobs = []
