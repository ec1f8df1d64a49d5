from snippets.scenes.difficulty.dial import Dial, time_knob


class LateGame(Dial):
    knobs = [time_knob(92)]
