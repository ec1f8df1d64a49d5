from snippets.scenes.death.machine import Machine


class TwoLives(Machine):
    description = (
        "With two lives, the jet clips two ships at once, and later steers into the bank. "
        "The state diagram above it shows the phase."
    )
    lives = 2
    keys = "90, 40 left fire, 40, 200 left"
    poster_tick = 90
    shown = ["lives", "ticks in this phase"]

    def ships(self) -> int:
        return 2


class LatePause(Machine):
    description = (
        "The jet hits a ship, and the player presses pause during the explosion. "
        "The state diagram above it shows the phase."
    )
    keys = "110, 3 pause, 110"
    poster_tick = 115
    shown = ["lives", "ticks in this phase"]
