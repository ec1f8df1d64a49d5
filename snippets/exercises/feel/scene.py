from snippets.scenes.handling import Slalom

LETS_GO = 70  # the tick on which the scene's key is let go


class Rink(Slalom):
    description = "The jet steers right, lets go and slides; then does the same to the left."
    keys = f"20 left, {LETS_GO - 20} right, 110, 50 left, 110"
    poster_tick = LETS_GO
