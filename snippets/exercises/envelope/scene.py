from snippets.scenes.sound.bench import Bench, knobs_for


class Ending(Bench):
    knobs = knobs_for("gulp", lens=100)
    shown = ["last sample"]
