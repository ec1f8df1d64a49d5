from snippets.scenes.particles.flood import Flood


class Convoy(Flood):
    poster_tick = 44
    shown = ["particles"]
