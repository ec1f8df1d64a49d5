from snippets.scenes.kit.flight import Flight


class Maiden(Flight):
    description = "The whole game, flown by the pilot on the code in this page's editors."
    seed = 7
    ticks = 600
    poster_tick = 200
    shown = ["score", "lives"]
