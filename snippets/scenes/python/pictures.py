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


def scene_of(drawing: Callable[[Canvas], None], words: str) -> type[Example]:
    class Picture(Example):
        description = words
        example = staticmethod(drawing)

    return Picture


Dataclasses = scene_of(examples.two_ships, "Two ships, each labelled with its fields.")
Annotations = scene_of(examples.between_depots, "A jet midway between two fuel depots.")
Unpacking = scene_of(
    examples.convoy,
    "A helicopter, a depot and three ships in a row, and a jet below the helicopter.",
)
Comprehensions = scene_of(examples.fleet, "A row of four ships, and the last two again below.")
Walrus = scene_of(examples.pit_stop, "Three jets. The first and the last have a depot ahead.")
Match = scene_of(examples.parade, "A ship, a helicopter, a depot and a jet, in a row.")
Functions = scene_of(examples.formation, "Two lines of jets, one level and one sloping.")


def changed(title: str, function: str, old: str, new: str) -> Variant:
    return Variant(title, (Change(f"snippets/scenes/python/examples.py:{function}", new, old),))


ARMED = changed("Add a field", "Ship", "speed: int = 0", "speed: int = 0\n    guns: int = 1")
SWAPPED = changed("Swap two names", "convoy", "x, y = place", "y, x = place")
ALL_BUT_ONE = changed("Keep other ships", "fleet", "x > 250", "x != 200")
THIRSTY = changed("Drain the full tank", "pit_stop", "fuel=100", "fuel=90")
TOO_FAR = changed("Fail the condition", "sprite_for", "x < 350", "x < 250")
A_VEE = changed("Use a lambda", "formation", "slope", "lambda x: 160 - abs(x - 225) / 2")
