from game.engine.canvas import Canvas
from game.view.frame import Show
from snippets.scene import Moment
from snippets.scenes.juice.blast import SMALLEST, VIEW, Blast

ONE, PAIR, CHAIN = 5, 55, 105  # the tick on which each round of the scene's run begins


class Barrage(Blast):
    description = "One blast on the river, then a big and a small together, then a chain of six."
    size = VIEW
    ticks = 170
    poster_tick = CHAIN + 16
    audible = False
    knobs = []
    shown = ["shake"]

    def salvo(self) -> dict[int, tuple[float, float]]:
        chain = {CHAIN + 3 * link: (26.0 * link - 65, 2.0) for link in range(6)}
        return {ONE: (0, 2), PAIR: (-25, 2), PAIR + 3: (60, SMALLEST), **chain}

    def draw(self, canvas: Canvas, moment: Moment[Show]) -> None:
        self.draw_river(canvas, moment)
