from game.engine.canvas import Canvas
from game.engine.signs import label
from game.view import palette
from snippets.exercises.sampling.clouds import cloud_rows
from snippets.scene import Moment
from snippets.scenes.kit.flight import EmptyRiver, Game
from snippets.scenes.kit.overlay import above_the_gauge, frame_at
from snippets.scenes.shimmer.banks import Banks

PUFFS = (-44, 8, 26), (-14, -10, 34), (20, 4, 32), (50, 10, 22)  # x, y and radius
MOST_CLOUDS = 40  # to draw, whatever is asked for


class Bench(Banks):
    description = (
        "A river scrolls by, drawn from your rows, with the sampled points dotted and one "
        "bend magnified."
    )
    opens_beside = None


class Clouds(EmptyRiver):
    description = "Numbered clouds pass over the river, on the rows that your function gives."
    ticks = 240
    poster_tick = 60
    ghosted = False

    def draw(self, canvas: Canvas, moment: Moment[Game]) -> None:
        super().draw(canvas, moment)
        rows = dict(cloud_rows(frame_at(moment).scroll))
        with above_the_gauge(canvas):
            for number, row in list(rows.items())[-MOST_CLOUDS:]:
                x = 80 + number * 197 % 320
                for across, down, radius in PUFFS:
                    canvas.glow(x + across, row + down, 1.7 * radius, palette.STEEL, 0.3)
                label(canvas, str(number), x, row - 8, 16)
