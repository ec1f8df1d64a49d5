from snippets.scenes.kit.set_piece import Placed, SetPiece


class Minefield(SetPiece):
    description = "The game at its slowest. Once there is a kind called barge, one is up the river."
    placed = (Placed("barge", 20, 520, 1.5),)
    keys = "300 slower"
    poster_tick = 150
