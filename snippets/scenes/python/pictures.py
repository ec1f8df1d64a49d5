"""A still picture for each example, on water that is ruled like graph paper."""

from collections.abc import Callable

from game.engine.canvas import Canvas
from game.engine.controls import Controls
from game.view import palette
from snippets.scene import Moment
from snippets.scenes.kit.exhibit import Exhibit
from snippets.scenes.python import examples
from snippets.variant import Change, Variant

WIDTH, HEIGHT, SQUARE = 480, 200, 100


class Example(Exhibit[None]):
    size = WIDTH, HEIGHT
    ticks = 1
    ghosted = False
    example: Callable[[Canvas], None]

    def begin(self, seed: int, start: int) -> None:
        """A still picture has no state."""

    def update(self, state: None, controls: Controls) -> None:
        """Nothing moves."""

    def summary(self, state: None) -> str:
        return "as it began"

    def draw(self, canvas: Canvas, moment: Moment[None]) -> None:
        canvas.rect(0, 0, WIDTH, HEIGHT, palette.DEEPS)
        for x in range(SQUARE, WIDTH, SQUARE):
            canvas.line((x, 0, x, HEIGHT), palette.FOAM, 1, 0.2)
            canvas.text(f"x={x}", x + 5, HEIGHT - 16, 10, palette.FOAM)
        canvas.line((0, SQUARE, WIDTH, SQUARE), palette.FOAM, 1, 0.2)
        canvas.text(f"y={SQUARE}", 5, SQUARE - 15, 10, palette.FOAM)
        self.example(canvas)


class Dataclasses(Example):
    description = "Two ships, each labelled with its fields."
    example = staticmethod(examples.two_ships)


class Annotations(Example):
    description = "A jet midway between two fuel depots."
    example = staticmethod(examples.between_depots)


class Unpacking(Example):
    description = "A helicopter, a depot and three ships in a row, and a jet below the helicopter."
    example = staticmethod(examples.convoy)


class Match(Example):
    description = "A ship, a helicopter, a depot and a jet, in a row."
    example = staticmethod(examples.parade)


class Functions(Example):
    description = "Two lines of jets, one level and one sloping."
    example = staticmethod(examples.formation)


def changed(title: str, function: str, old: str, new: str) -> Variant:
    return Variant(title, (Change(f"snippets/scenes/python/examples.py:{function}", new, old),))


ARMED = changed("Add a field", "Ship", "speed: int = 0", "speed: int = 0\n    guns: int = 1")
SWAPPED = changed("Swap two names", "convoy", "x, y = place", "y, x = place")
TOO_FAR = changed("Fail the condition", "sprite_for", "x < 350", "x < 250")
A_VEE = changed("Use a lambda", "formation", "slope", "lambda x: 160 - abs(x - 225) / 2")
